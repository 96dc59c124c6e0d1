"""The rules on which players differ."""

from dataclasses import dataclass
from typing import Any, Literal

from . import _native
from ._checks import instance

Side = Literal["goats", "tigers"]
BlockedGoats = Literal["draw", "loss"]
Repetition = Literal["draw", "forbidden"]


@dataclass(frozen=True)
class Rules:
    """The variants of the rules.

    blocked_goats: the result for the goats if they cannot move.
    repetition: the third occurrence of a position draws, or the second is forbidden.
    move_limit: this many plies with no placement or capture draw the game; 0 is no limit.
    """

    blocked_goats: BlockedGoats = "draw"
    repetition: Repetition = "draw"
    move_limit: int = 0

    def __post_init__(self) -> None:
        # Rules("LOSS", move_limit="60") becomes equal to Rules("loss", move_limit=60).
        vars(self).update(_fields_of(to_native(self)))


def to_native(rules: Rules) -> _native.Rules:
    instance("rules", rules, Rules)
    return _native.Rules(
        {
            "BlockedGoats": str(rules.blocked_goats),
            "Repetition": str(rules.repetition),
            "MoveLimit": str(rules.move_limit),
        }
    )


def _fields_of(rules: _native.Rules) -> dict[str, Any]:
    options = rules.options()
    return {
        "blocked_goats": options["BlockedGoats"],
        "repetition": options["Repetition"],
        "move_limit": int(options["MoveLimit"]),
    }


def from_native(rules: _native.Rules) -> Rules:
    return Rules(**_fields_of(rules))


DEFAULT_RULES = Rules()

# The rules under which the levels were rated.
RATED_RULES = Rules(move_limit=_native.LADDER_MOVE_LIMIT)
