"""What the environments for Gymnasium and PettingZoo share."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._board import Board
from ._frames import draw_frame
from ._messages import bad_input
from ._move import Move
from ._rules import Rules, Side
from ._starts import board_under

RENDER_MODES = ("ansi", "rgb_array")

_PLANE_MAXIMA = np.array([np.full((5, 5), most) for most in (1, 1, 1, 1, 20, 5)], np.int8)


def observation_space() -> spaces.Box:
    return spaces.Box(0, _PLANE_MAXIMA, dtype=np.int8)


def as_rules(rules: Rules | Mapping[str, Any]) -> Rules:
    """An environment's settings that were stored as JSON come back as a mapping."""
    return Rules(**rules) if isinstance(rules, Mapping) else rules


def start_in(options: Mapping[str, Any] | None, rules: Rules) -> tuple[Board, ValueError | None]:
    """The board that the options of reset() ask for, and an error if they have more in them."""
    rest = dict(options or {})
    board = board_under(rules, rest.pop("position", "startpos"))
    return board, bad_input("unknown_reset_option", text=repr(rest)) if rest else None


def render(board: Board, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode is None:
        return None
    return str(board) if mode == "ansi" else draw_frame(board)


class Episode:
    """One game, which an illegal action loses at once."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.offender: Side | None = None

    def play(self, action: SupportsIndex) -> None:
        move = Move.from_action(action)
        if move in self.board.legal_moves:
            self.board.push(move)
        else:
            self.offender = self.board.turn

    def is_over(self) -> bool:
        return self.offender is not None or self.board.is_game_over()

    def ending(self) -> tuple[bool, bool]:
        """Whether it is terminated, and whether it is truncated. The move limit truncates it, since
        an observation does not show how near that is.
        """
        outcome = self.board.outcome()
        is_truncated = outcome is not None and outcome.status == "draw limit"
        return self.is_over() and not is_truncated, is_truncated

    def reward(self, side: Side) -> float:
        if self.offender:
            return -1.0 if side == self.offender else 1.0
        outcome = self.board.outcome()
        if outcome is None or outcome.winner is None:
            return 0.0
        return 1.0 if side == outcome.winner else -1.0

    def mask(self, side: Side) -> NDArray[np.bool_]:
        """A truncated game keeps its mask, for a learner that values the position by its moves."""
        is_terminated, _ = self.ending()
        return self.board.mask() & (side == self.board.turn and not is_terminated)
