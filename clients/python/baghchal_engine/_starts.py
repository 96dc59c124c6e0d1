"""The positions from which an environment starts."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import OBSERVATION_SHAPE
from ._board import Board
from ._checks import instance
from ._messages import bad_input
from ._rules import Rules, Side

Start = Board | str | NDArray[Any]
"""A board with its moves, any text that Board() reads, or an observation."""


def board_under(rules: Rules, start: Start) -> Board:
    """A new board. The moves of `start` are played again under these rules."""
    if isinstance(start, Board):
        return Board(start._whole_game(), rules)
    if isinstance(start, np.ndarray):
        return Board.from_observation(start, rules)
    return Board(start, rules)


def boards_under(rules: Rules, starts: Start | Iterable[Start]) -> list[Board]:
    is_observation = isinstance(starts, np.ndarray) and starts.ndim == len(OBSERVATION_SHAPE)
    many: Any = [starts] if is_observation or isinstance(starts, Board | str) else starts
    return [board_under(rules, start) for start in instance("the positions", many, Iterable)]


def check_playable(board: Board, side: Side | None = None) -> Board:
    """The game must go on. If `side` has an opponent, it must also be sure to get a move."""
    if board.is_game_over():
        raise bad_input("start_is_over", fen=board.fen())
    for move in board.legal_moves if side not in (None, board.turn) else []:
        board.push(move)
        is_over = board.is_game_over()
        board.pop()
        if is_over:
            raise bad_input("start_can_end_at_once", fen=board.fen(), move=move, side=side)
    return board
