import copy
import pickle
import subprocess
import warnings
from pathlib import Path

import pytest
from support import DATA, random_boards

from baghchal_engine import Board, Record, Rules, parse_games, read_games

TYPED_GAME = ["c5", "a1b2", "c3", "b2d4", "c1"]


@pytest.mark.parametrize("notation", ["pgn", "xboard", "obx", "pypi"])
def test_games_come_back_from_each_notation(notation):
    for board in random_boards(seed=4, games=5):
        if board.is_game_over():
            (record,) = parse_games(Record(board).text(notation))
            assert (record.moves, record.result()) == (board.move_stack, board.result())


@pytest.mark.parametrize("notation", ["pgn", "xboard", "obx", "pypi", "fen"])
def test_a_record_is_written_as_the_shell_writes_it(notation):
    path = DATA / "inputs" / "variation.pgn"
    printed = subprocess.check_output(["baghchal", "convert", path, "--to", notation], text=True)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert read_games(path)[0].text(notation).strip() == printed.strip()
    is_lossy = notation not in ("pgn", "xboard")
    assert [warning.message.code for warning in caught] == ["left_out"] * is_lossy


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_is_read_as_people_save_it(encoding):
    Path("खेल.txt").write_bytes('[White "सीता"]\r\n१. c5 a1-b2 २. C3 b2xd4 ३. c1'.encode(encoding))
    (record,) = read_games("खेल.txt")
    assert (record.tags["White"], record.moves) == ("सीता", TYPED_GAME)
    assert record.board(2) == Board("startpos moves c5 a1b2")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding_is_refused(encoding):
    Path("old.pgn").write_bytes('[White "René"]\n1. c5'.encode(encoding))
    with pytest.raises(ValueError, match=r"old\.pgn:1: .*save the file as UTF-8"):
        read_games("old.pgn")


def test_a_board_keeps_the_counters_of_an_xboard_fen_when_it_is_pickled():
    fen = "GGGGG/GGGGG/GGGGG/G4/tttt1[-] w - - 9 30"
    board = pickle.loads(pickle.dumps(Board(fen, Rules(move_limit=10))))
    board.push("a2b2")
    assert "30. a2b2 1/2-1/2" in Record(board).text()


def test_a_bad_game_is_named_and_can_be_skipped():
    text = "1. c5 a1b2 *\n\n1. c5 a1a3 *\n\n1. c1 *\n"
    with pytest.raises(ValueError, match="the text:3: a1a3: no goat"):
        parse_games(text)
    with pytest.warns(UserWarning, match="the text:3: a1a3"):
        records = parse_games(text, skip_bad=True)
    assert [record.moves for record in records] == [["c5", "a1b2"], ["c1"]]


def test_tags_comments_and_rules_stay_what_they_were():
    board = Board("T3T/5/2G2/5/T3T t 19 0 moves a1b2", Rules("loss", move_limit=9))
    record = Record(board, {"White": 'A "B"] [FEN "x', "Result": "1-0"})
    record.comments[1] = ["a } brace"]
    for twin in parse_games(str(record))[0], pickle.loads(pickle.dumps(record)):
        assert twin.tags["White"] == record.tags["White"]
        assert (twin.comments, twin.result(), twin.board()) == (record.comments, "1-0", board)


def test_a_result_that_was_read_is_a_tag_that_can_be_changed():
    (record,) = parse_games("1. b2 a1c3 0-1")
    assert Record(record.board(), record.tags).result() == "0-1"
    copy.copy(record).tags["Result"] = "1-0"
    assert record.result() == "0-1"
    record.tags["Result"] = "*"
    assert record.result() == "*"


def test_line_breaks_are_written_as_spaces():
    record = Record(Board("startpos moves c3"), {"Event": "one\r\ntwo"})
    record.comments[1] = ["one\n\ttwo"]
    (read,) = parse_games(str(record))
    assert (read.tags["Event"], read.comments[1]) == ("one two", ["one two"])


def test_a_new_main_line_loses_nothing():
    (record,) = parse_games("1. b2!? (1. c3) a1c3 2. c2 {bad} 0-1")
    board = record.board(2)
    board.push("c5")
    text = " ".join(record.with_main_line(board).text().split())
    assert text.endswith("1. b2!? (1. c3) 1... a1c3 2. c5 (2. c2 {bad} {0-1}) *")
    for wrong, cause in (record.board(0), "needs a move"), (Board(board.fen()), "start and rules"):
        with pytest.raises(ValueError, match=cause):
            record.with_main_line(wrong)


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ({"My tag": "x"}, "cannot be the name"),
        ({"": "x"}, "cannot be the name"),
        ({"Event": "x", "event": "y"}, "twice"),
        ({"FEN": "T3T/5/2G2/5/T3T t 19 0"}, "contradicts the board"),
        ({"MoveLimit": 5}, "contradicts the board"),
    ],
)
def test_a_tag_that_would_spoil_the_record_is_refused(tags, cause):
    with pytest.raises(ValueError, match=cause):
        Record(Board(), tags)


def test_writing_refuses_or_warns_rather_than_lose_anything():
    record = Record(Board("T3T/5/2G2/5/T3T t 19 0 moves a1b2"))
    with pytest.warns(UserWarning, match="set-up position"):
        record.text("pypi")
    with pytest.raises(ValueError, match="must be pgn or"):
        record.text("sgf")
    record.comments[2] = ["late"]
    with pytest.raises(ValueError, match="after move 2, but the game has 1 move"):
        record.text()
