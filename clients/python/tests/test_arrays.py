import itertools

import numpy as np
import pytest
from support import random_boards

import baghchal_engine as bc

POINTS = [file + rank for rank in "12345" for file in "abcde"]


def plain_observation(board):
    ranks, side, in_hand, captured = board.fen().split()
    letters = ["".join("." * int(c) if c.isdigit() else c for c in r) for r in ranks.split("/")]
    grid = np.array([list(rank) for rank in reversed(letters)])
    counts = [np.full((5, 5), int(number)) for number in (side == "t", in_hand, captured)]
    return np.array([grid == "T", grid == "G", grid == ".", *counts])


def test_the_moves_are_numbered_as_documented():
    def lines(length):
        for start, end in itertools.product(range(25), repeat=2):
            across, up = abs(start % 5 - end % 5), abs(start // 5 - end // 5)
            if {across, up} == {0, length} or (across == up == length and start % 2 == 0):
                yield POINTS[start] + POINTS[end]

    assert list(bc.MOVES) == [*POINTS, *lines(1), *lines(2)]
    assert [move.action for move in bc.MOVES] == list(range(bc.ACTION_COUNT))


def test_observations_and_masks_match_the_board():
    for board in random_boards(seed=2, games=10):
        assert np.array_equal(board.observation(), plain_observation(board))
        assert {bc.MOVES[action] for action in np.flatnonzero(board.mask())} == set(
            board.legal_moves
        )
        assert bc.Board.from_observation(board.observation().astype(np.float32)) == board


@pytest.mark.parametrize("symmetry", bc.SYMMETRIES)
def test_arrays_turn_as_boards_do(symmetry):
    boards = list(random_boards(seed=3, games=2))
    images = [board.transform(symmetry) for board in boards]
    for transform, array_of in (
        (bc.transform_observations, bc.Board.observation),
        (bc.transform_masks, bc.Board.mask),
        (bc.transform_actions, lambda board: board.peek().action if board.ply() else 12),
    ):
        expected = [array_of(image) for image in images]
        assert np.array_equal(transform([array_of(board) for board in boards], symmetry), expected)
        assert np.array_equal(transform(array_of(boards[9]), symmetry), expected[9])


@pytest.mark.parametrize(
    ("where", "number", "cause"),
    [
        ((0, 2, 2), 1, "5 tigers"),
        ((1, 0, 0), 1, "share a point"),
        (4, -3, "0 goats on the board, -3 in hand and 0 captured"),
        ((2, 2, 2), 0, "contradict"),
        ((4, 1, 1), 19, "contradict"),
        (4, 276, "whole numbers"),
        (3, 0.5, "whole numbers"),
        (3, np.nan, "whole numbers"),
    ],
)
def test_an_observation_that_is_no_position_is_refused(where, number, cause):
    observation = bc.Board().observation().astype(float)
    observation[where] = number
    with pytest.raises(ValueError, match=cause):
        bc.Board.from_observation(observation)
