"""The rules on which players differ."""

from dataclasses import dataclass
from typing import Literal, cast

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
    move_limit: so many plies with no placement or capture draw the game; 0 is no limit.
    """

    blocked_goats: BlockedGoats = "draw"
    repetition: Repetition = "draw"
    move_limit: int = 0

    def __post_init__(self) -> None:
        to_native(self)


def to_native(rules: Rules) -> _native.Rules:
    instance("rules", rules, Rules)
    return _native.Rules(
        {
            "BlockedGoats": str(rules.blocked_goats),
            "Repetition": str(rules.repetition),
            "MoveLimit": str(rules.move_limit),
        }
    )


def from_native(rules: _native.Rules) -> Rules:
    options = rules.options()
    return Rules(
        cast(BlockedGoats, options["BlockedGoats"]),
        cast(Repetition, options["Repetition"]),
        int(options["MoveLimit"]),
    )


DEFAULT_RULES = Rules()
