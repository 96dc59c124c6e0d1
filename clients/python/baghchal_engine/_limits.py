"""The limits of a search, as the text that the native module parses and checks."""

from numbers import Real
from typing import NamedTuple

from ._messages import bad_input

_MAX_SECONDS = 1e9


class Limits(NamedTuple):
    time: float | None = None
    depth: int | None = None
    nodes: int | None = None

    def or_else(self, default: "Limits") -> "Limits":
        return default if all(limit is None for limit in self) else self

    def go_words(self) -> list[str]:
        """The words after BCI's `go`."""
        return [word for pair in self._pairs() for word in pair]

    def settings(self) -> list[str]:
        """The words after an engine's command in baghchal-match."""
        return ["=".join(pair) for pair in self._pairs()]

    def _pairs(self) -> list[tuple[str, str]]:
        time = self.time
        if time is not None and not (isinstance(time, Real) and 0 <= time <= _MAX_SECONDS):
            raise bad_input("bad_seconds", text=repr(time))
        milliseconds = None if time is None else round(time * 1000)
        limits = ("movetime", milliseconds), ("depth", self.depth), ("nodes", self.nodes)
        return [(name, str(limit)) for name, limit in limits if limit is not None]


NO_LIMITS = Limits()
ONE_SECOND = Limits(time=1)
