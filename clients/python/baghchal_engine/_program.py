"""An outside engine, which runs as a program and speaks BCI or UGI."""

from __future__ import annotations

import json
import os
import re
import shlex
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from . import _native
from ._board import Board, game_of
from ._checks import instance, unicode, whole_number
from ._limits import ONE_SECOND, Limits
from ._messages import bad_input
from ._move import MOVES, Move
from ._results import ProgramAnalysis
from ._tasks import holding, run_task

if TYPE_CHECKING:
    from typing_extensions import Self

T = TypeVar("T")

Command = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
"""A command line as baghchal-match takes it, a program's path, or a list of words."""

OptionValue = str | int | bool


def _quote_for_windows(word: str) -> str:
    """There a backslash escapes nothing, and a quote within quotes is doubled."""
    return word if re.fullmatch(r"""[^\s"']+""", word) else '"' + word.replace('"', '""') + '"'


def command_line(command: Command) -> str:
    if not isinstance(command, str):
        parts = [command] if isinstance(command, os.PathLike) else command
        quote = _quote_for_windows if os.name == "nt" else shlex.quote
        words = [os.fspath(part) for part in instance("the command", parts, Sequence)]
        command = " ".join(map(quote, words))
    if "\0" in command:
        raise bad_input("bad_command", text=repr(command))
    return unicode("the command", command)


def _as_text(options: Mapping[str, OptionValue]) -> dict[str, str]:
    return {
        unicode("an option's name", name): unicode(
            "an option", str(value).lower() if isinstance(value, bool) else str(value)
        )
        for name, value in instance("options", options, Mapping).items()
    }


class Program:
    """Starts an engine, and asks it for moves and analysis. Use it in a `with`, or call quit().

    options: by their BCI names, as {"Hash": 64}. The rules come from each board.
    folder: the one that it runs in.

    A search ends at the first of its limits, by default after a second. An engine that crashes, or
    is ten seconds past its `time`, raises ChildProcessError. After that, or after Ctrl-C or
    quit(), the next call starts it again. A copy or a forked process starts one of its own.
    """

    def __init__(
        self,
        command: Command,
        options: Mapping[str, OptionValue] | None = None,
        *,
        folder: str | os.PathLike[str] | None = None,
    ) -> None:
        self._start_words = [command_line(command)]
        if folder is not None:
            self._start_words.append(unicode("the folder", f"dir={os.path.abspath(folder)}"))
        self._chosen: dict[str, str] = {}
        self._process: int | None = None
        self.configure({} if options is None else options)

    @property
    def name(self) -> str:
        """What it calls itself."""
        return self._name

    @property
    def options(self) -> dict[str, str]:
        """Every option that it offers, with its value."""
        return dict(self._offered)

    def configure(self, options: Mapping[str, OptionValue]) -> None:
        """Sets options. If the engine refuses one, that raises a ValueError and none is kept."""
        new = _as_text(options)
        # An engine ignores the case of a name, so the new ones must be sent last.
        chosen = {name: value for name, value in self._chosen.items() if name not in new} | new
        words = self._words(chosen)
        self._name, self._offered = self._run(lambda program: partial(program.start, words))
        self._chosen = chosen

    def play(
        self,
        board: Board,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
    ) -> Move:
        """Its move, which is legal. The board is left as it is."""
        return Move(self.analyse(board, time=time, depth=depth, nodes=nodes)["bestmove"])

    def analyse(
        self,
        board: Board,
        *,
        multipv: int = 1,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
    ) -> ProgramAnalysis:
        """Its move, and the last that it said of each of its best `multipv` lines."""
        analysis = self._search(board, Limits(time, depth, nodes), multipv)
        try:
            analysis["bestmove"] = str(board.parse_move(analysis["bestmove"]))
        except ValueError as error:
            raise bad_input("bad_move_of_bot", fen=board.fen(), reason=error) from None
        return analysis

    def quit(self) -> None:
        self._run(lambda program: program.quit)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.quit()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_process": None, "_program": None, "_turn": None}

    def __repr__(self) -> str:
        return f"Program({self._start_words[0]!r})"

    def _words(self, options: Mapping[str, str] | None = None) -> list[str]:
        """As after --engine."""
        chosen = self._chosen if options is None else options
        return [*self._start_words, *(f"option.{name}={value}" for name, value in chosen.items())]

    def _search(
        self, board: Board, limits: Limits, multipv: int = 1, new_seed: int | None = None
    ) -> ProgramAnalysis:
        lines = whole_number("multipv", multipv, 1, len(MOVES))
        offers_lines = "multipv" in map(str.lower, self._offered)
        options = self._chosen | ({"MultiPV": str(lines)} if offers_lines or lines > 1 else {})
        words = self._words(options) + limits.or_else(ONE_SECOND).settings()
        game = game_of(board)
        text = self._run(lambda program: partial(program.search, words, game, lines, new_seed))
        return cast(ProgramAnalysis, json.loads(text))

    def _run(self, work: Callable[[_native.Program], Callable[[_native.Task], T]]) -> T:
        if self._process != os.getpid():
            self._program, self._turn = _native.Program(), threading.RLock()
            self._process = os.getpid()
        with holding(self._turn):
            return run_task(work(self._program))
