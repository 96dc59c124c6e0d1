"""Moves, their numbers, and their symmetric images."""

from __future__ import annotations

from typing import SupportsIndex

import numpy as np

from . import _native
from ._checks import unicode, whole_number, wrong_type

SYMMETRIES = range(8)
"""Adding 1 mirrors the files, 2 mirrors the ranks, and 4 then swaps files with ranks."""

_FACTS = _native.describe_actions()
ACTION_IMAGES = [_native.images_of_actions(symmetry) for symmetry in SYMMETRIES]


def checked_symmetry(symmetry: SupportsIndex) -> int:
    return whole_number("a symmetry", symmetry, 0, SYMMETRIES[-1])


class Move(str):
    """A move, which is also its own text: "c3" places, "a1b2" slides and "a1c3" jumps.

    Move("A1-B2") == "a1b2". Plain text will do wherever a move is asked for.
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Move:  # noqa: PYI034 - There is one object for each move.
        return MOVES[_native.parse_action(unicode("a move", text))]

    @staticmethod
    def from_action(action: SupportsIndex) -> Move:
        return MOVES[whole_number("an action", action, 0, len(MOVES) - 1)]

    @property
    def action(self) -> int:
        """Its number in arrays, from 0 to 216."""
        return _ACTIONS[self]

    @property
    def from_point(self) -> str | None:
        """None for a placement."""
        return _FACTS[self.action][1]

    @property
    def to_point(self) -> str:
        return _FACTS[self.action][2]

    @property
    def victim(self) -> str | None:
        """The point of the goat that a jump captures, and None for any other move."""
        return _FACTS[self.action][3]

    def transform(self, symmetry: SupportsIndex) -> Move:
        """Its image under one of SYMMETRIES."""
        return MOVES[ACTION_IMAGES[checked_symmetry(symmetry)][self.action]]


MOVES = tuple(str.__new__(Move, facts[0]) for facts in _FACTS)
"""Every move that the board allows, by its action."""

_ACTIONS = {move: action for action, move in enumerate(MOVES)}


def move_text(move: str | SupportsIndex) -> str:
    """The text of a move that is given either as text or as an action's number."""
    if isinstance(move, str):
        return unicode("a move", move)
    # A boolean is an element of a mask that was taken for an action.
    if isinstance(move, bool | np.bool_) or not hasattr(move, "__index__"):
        raise wrong_type("a move", move, "str or int")
    return Move.from_action(move)
