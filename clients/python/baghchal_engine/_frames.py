"""A board as an array of pixels, for videos. Board.svg() is the picture for people to study."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ._board import Board
from ._move import MOVES

Pixels = NDArray[np.float32]
Colour = tuple[int, int, int]
Place = tuple[float, float]  # From the left, and from the top.

_SHAPE = (352, 320)  # Video encoders want multiples of 16.
_SPACING = 64
_MARGIN = 32
_COUNTS_AT = 328

_WOOD, _INK = (240, 217, 168), (58, 40, 20)
_TIGER, _GOAT, _CAPTURED = (230, 112, 20), (255, 255, 255), (190, 30, 30)


def draw_frame(board: Board) -> NDArray[np.uint8]:
    """RGB. Below the board are the goats in hand, from the left, and those captured."""
    pixels = _empty_board().copy()
    for point in board.tigers:
        _draw_disc(pixels, _place_of(point), 24, _TIGER)
    for point in board.goats:
        _draw_disc(pixels, _place_of(point), 17, _GOAT)
    for goat in range(board.in_hand):
        _draw_disc(pixels, (16 + 12 * goat, _COUNTS_AT), 5, _GOAT)
    for goat in range(board.captured):
        _draw_disc(pixels, (_SHAPE[1] - 16 - 12 * goat, _COUNTS_AT), 5, _CAPTURED)
    return np.asarray(pixels.round(), np.uint8)


@cache
def _empty_board() -> Pixels:
    pixels = np.full((*_SHAPE, 3), _WOOD, np.float32)
    for move in MOVES:
        if move.from_point and move.from_point < move.to_point and not move.victim:
            _draw_stroke(pixels, _place_of(move.from_point), _place_of(move.to_point), 1.2, _INK)
    return pixels


def _place_of(point: str) -> Place:
    file, rank = "abcde".index(point[0]), int(point[1])
    return _MARGIN + _SPACING * file, _MARGIN + _SPACING * (5 - rank)


def _draw_disc(pixels: Pixels, centre: Place, radius: float, colour: Colour) -> None:
    _draw_stroke(pixels, centre, centre, radius, _INK)
    _draw_stroke(pixels, centre, centre, radius - 1.5, colour)


def _draw_stroke(pixels: Pixels, start: Place, end: Place, radius: float, colour: Colour) -> None:
    """Paints all that is within `radius` of a line segment, with a smooth edge."""
    left, top = (np.minimum(start, end) - radius - 1).astype(int)
    right, bottom = (np.maximum(start, end) + radius + 2).astype(int)
    x = np.arange(left, right)[np.newaxis] - start[0]
    y = np.arange(top, bottom)[:, np.newaxis] - start[1]
    dx, dy = np.subtract(end, start)
    along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1), 0, 1)
    cover = np.clip(radius + 0.5 - np.hypot(x - along * dx, y - along * dy), 0, 1)
    area = pixels[top:bottom, left:right]
    area += cover[..., np.newaxis] * (np.array(colour) - area)
