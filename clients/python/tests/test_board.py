import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from support import GOATS_BLOCKED, GOATS_WIN_IN_ONE, random_boards, rows

from baghchal_engine import MOVES, SYMMETRIES, Board, Move, Outcome, Rules

SLIDING = "T1GGT/GGGGG/GGGGG/GGGGG/T2GT g 0 2"
SHUFFLE = "d1c1 a5b5 c1d1 b5a5"


class Node(Board):
    visits = 0


def perft(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += perft(board, depth - 1)
        assert board.pop() is move
    return total


def test_push_and_pop_give_the_exact_counts_of_perft():
    for fen, counts in rows("perft.tsv"):
        board = Board(fen)
        assert perft(board, 3) == int(counts.split()[2])
        assert board.fen() == fen


def test_a_board_describes_its_game():
    board = Board("startpos moves c5 a1b2 c3 b2d4")
    assert (board.turn, board.in_hand, board.captured, board.ply()) == ("goats", 18, 1, 4)
    assert (board.tigers, board.goats) == (["e1", "d4", "a5", "e5"], ["c5"])
    assert board.move_stack == ["c5", "a1b2", "c3", "b2d4"]
    assert (board.peek().from_point, board.peek().victim, board.peek().to_point) == (
        "b2",
        "c3",
        "d4",
    )
    assert (board.outcome(), board.result()) == (None, "*")
    assert Rules("LOSS", move_limit="60") == Rules("loss", move_limit=60)
    assert board.root() == Board() != board
    assert eval(repr(board)) == board
    assert "5  T - . - G - . - T" in str(board)
    assert ElementTree.fromstring(board._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("text", "rules", "outcome", "result"),
    [
        (f"{GOATS_WIN_IN_ONE} moves c2c1", Rules(), ("goats trapped", "goats"), "1-0"),
        ("TG2T/5/5/5/T3T t 15 4 moves a5c5", Rules(), ("tigers captures", "tigers"), "0-1"),
        (GOATS_BLOCKED, Rules(), ("draw blocked", None), "1/2-1/2"),
        (GOATS_BLOCKED, Rules(blocked_goats="loss"), ("tigers blocked", "tigers"), "0-1"),
        (f"{SLIDING} moves {SHUFFLE} {SHUFFLE}", Rules(), ("draw repetition", None), "1/2-1/2"),
        (f"{SLIDING} moves {SHUFFLE}", Rules(move_limit=4), ("draw limit", None), "1/2-1/2"),
    ],
)
def test_each_ending(text, rules, outcome, result):
    board = Board(text, rules)
    assert board.is_game_over()
    assert (board.outcome(), board.result(), board.rules) == (Outcome(*outcome), result, rules)


def test_a_forbidden_repetition_is_not_legal():
    board = Board(f"{SLIDING} moves d1c1 a5b5 c1d1", Rules(repetition="forbidden"))
    assert "b5a5" not in board.legal_moves
    assert not board.mask()[Move("b5a5").action]
    assert "b5a5" in Board(board.fen()).legal_moves


def test_a_move_is_its_text_and_is_read_in_any_notation():
    assert Move("A1-B2") is Move.from_action(Move("a1b2").action)
    assert {Move("G@c3"): 1}["c3"] == 1
    assert Board("B3B/5/5/5/B3B G 0").parse_move("G13") is Move("c5")


@pytest.mark.parametrize("number", [int, np.int64, np.uint8, np.array])
def test_a_move_may_be_the_number_of_its_action(number):
    board = Board()
    assert board.parse_move(number(12)) is Move("c3")
    board.push(number(12))
    assert board.move_stack == ["c3"]


def test_an_action_is_read_exactly_if_the_mask_allows_it():
    for board in random_boards(seed=2, games=2):
        for action, is_legal in enumerate(board.mask()):
            if is_legal:
                assert board.parse_move(action) is MOVES[action]
            else:
                with pytest.raises(ValueError, match=f"^{MOVES[action]}: "):
                    board.parse_move(action)


@pytest.mark.parametrize(
    "typed", [" A1B1\n", "a1b1!", "a१-b१", "a1\u2013b1", "a1 to b1", "1... a1 b1"]
)
def test_moves_and_positions_may_be_typed_as_in_a_file(typed):
    board = Board("\ufeffT3T/5/2G2/5/T3T t\u00a019 0\r\n")
    board.push(typed)
    assert board.fen() == "T3T/5/2G2/5/1T2T g 19 0"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Board("T3T/5/5/5/T4 g 20 0"), "needs 4 tigers, but has 3"),
        (lambda: Board(None), "fen must be of type str, not None"),
        (lambda: Board("startpos moves c3 c3"), r"\(ply 2\)"),
        (lambda: Board().push("a1"), "a1: .*tiger|occupied|not empty"),
        (lambda: Board().push("c3 a1b1"), "not a move"),
        (lambda: Board().push("\ud800"), "surrogates"),
        (lambda: Board().push(0), "a1 is occupied"),
        (lambda: Board().push(-1), "an action must be a whole number from 0 to 216, not '-1'"),
        (lambda: Board().parse_move(217), "from 0 to 216, not '217'"),
        (lambda: Board().push(True), "a move must be of type str or int, not True"),
        (lambda: Board().push(np.True_), "a move must be of type str or int"),
        (lambda: Board().push(12.0), "a move must be of type str or int, not 12.0"),
        (lambda: Board().push(np.array([12, 13])), "an action must be a whole number"),
        (lambda: Board().transform(8), "symmetry must be a whole number from 0 to 7"),
        (lambda: Move("a1d4"), "no line"),
        (lambda: Move("b1a2"), "no line"),
        (lambda: Move.from_action(-1), "from 0 to 216, not '-1'"),
        (lambda: Rules(blocked_goats="win"), "must be draw or loss, not 'win'"),
        (lambda: Rules(move_limit=-1), "MoveLimit"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_there_is_no_move_to_take_back_at_the_start():
    for call in Board().pop, Board().peek:
        with pytest.raises(IndexError, match="no move"):
            call()


@pytest.mark.parametrize(
    "duplicate", [Board.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_has_the_history_and_the_rules_and_is_independent(duplicate):
    board = Board(f"{SLIDING} moves {SHUFFLE} d1c1 a5b5 c1d1", Rules("loss", move_limit=30))
    twin = duplicate(board)
    assert (twin.move_stack, twin.rules) == (board.move_stack, board.rules)
    twin.push("b5a5")
    assert twin.outcome().status == "draw repetition"
    assert not board.is_game_over()
    node = Node()
    node.visits = 3
    assert (type(duplicate(node)), duplicate(node).visits, duplicate(node)) == (Node, 3, Board())


def test_symmetries_carry_whole_games():
    assert [Move("a1b1").transform(symmetry) for symmetry in SYMMETRIES] == [
        *("a1b1", "e1d1", "a5b5", "e5d5", "a1a2", "a5a4", "e1e2", "e5e4")
    ]
    for board in random_boards(seed=1, games=3):
        for symmetry in SYMMETRIES:
            image = board.transform(symmetry)
            assert image.outcome() == board.outcome()
            assert set(image.legal_moves) == {
                move.transform(symmetry) for move in board.legal_moves
            }


def test_a_key_is_shared_by_the_images_of_a_position_and_by_no_other():
    keys = {}
    for board in random_boards(seed=3, games=20):
        images = [board.transform(symmetry) for symmetry in SYMMETRIES]
        assert {image.key() for image in images} == {board.key()}
        keys[min(image.fen() for image in images)] = board.key()
    assert len(set(keys.values())) == len(keys) > 300
    assert all(type(key) is int and 0 <= key < 2**56 for key in keys.values())


def test_a_key_has_the_turn_and_the_counts_but_not_the_history_or_the_rules():
    states = ["g 19 0", "t 19 0", "g 18 1"]
    assert len({Board(f"T3T/5/2G2/5/T3T {state}").key() for state in states}) == 3
    assert Board(f"{SLIDING} moves {SHUFFLE}", Rules("loss")).key() == Board(SLIDING).key()
