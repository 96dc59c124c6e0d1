import copy
import os
import pickle
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest
from support import DATA, random_boards

from baghchal_engine import Board, Record, Rules, parse_games, read_games

TYPED_GAME = ["c5", "a1b2", "c3", "b2d4", "c1"]
STUDY = "1. b2!? $14 (1. c3?) ({safer} 1. c5! a1b2 {why} (1... e1d2 $2 2. c1)) a1c3 2. c2?? *"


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


def test_marks_and_nested_variations_can_be_read():
    (read,) = parse_games(STUDY)
    for record in read, pickle.loads(pickle.dumps(read)):
        assert record.marks == {1: ["!?", "$14"], 3: ["??"]}
        assert list(record.variations) == [1]
        first, second = record.variations[1]
        assert (first.moves, first.marks, first.variations) == (["c3"], {1: ["?"]}, {})
        assert (second.moves, second.comments) == (["c5", "a1b2"], {0: ["safer"], 2: ["why"]})
        (inner,) = second.variations[2]
        assert (inner.moves, inner.marks) == (["e1d2", "c1"], {1: ["$2"]})
        assert inner.moves[0].to_point == "d2"
        assert pickle.loads(pickle.dumps(second)) == second != first
    assert (Record(Board()).marks, Record(Board()).variations) == ({}, {})


def test_a_variation_gives_its_boards_with_the_game_that_led_there():
    (record,) = parse_games(STUDY, Rules("loss"))
    (inner,) = record.variations[1][1].variations[2]
    inner.board(0).push("a1b1")
    assert inner.board(0).move_stack == ["c5"]
    assert (inner.board().move_stack, inner.board().rules) == (["c5", "e1d2", "c1"], Rules("loss"))
    with pytest.raises(ValueError, match="ply must be a whole number from 0 to 2"):
        inner.board(3)


def test_marks_can_be_changed():
    (record,) = parse_games("1. b2!? a1c3 2. c2?? *")
    del record.marks[1]
    record.marks[2] = ["!", "±"]
    assert "1. b2 a1c3! $16 2. c2?? *" in record.text()
    assert copy.copy(record).marks == {2: ["!", "$16"], 3: ["??"]}


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ({1: ["good"]}, "'good' is not a mark"),
        ({1: ["! a1b1"]}, "is not a mark"),
        ({1: [""]}, "is not a mark"),
        ({1: "?"}, "the marks after a move must be of type list"),
        ({2: ["?"]}, "a mark after move 2, but the game has 1 move"),
    ],
)
def test_a_mark_that_would_spoil_the_record_is_refused(marks, cause):
    record = Record(Board("startpos moves c3"))
    record.marks = marks
    with pytest.raises(ValueError, match=cause):
        record.text()


def test_a_record_that_release_2_pickled_shows_its_marks_and_variations():
    record = pickle.loads((DATA / "release-2/python/objects.pickle").read_bytes())["record"]
    assert (record.marks, record.variations[1][0].moves) == ({1: ["!?"]}, ["c5"])


def write_files(texts):
    for name, text in texts.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def test_a_folder_is_read_as_the_shell_reads_it():
    write_files(
        {
            "club/b.PGN": '1. c5 *\n\n[Source "a book"]\n1. c1 *\n',
            "club/a/खेल.txt": "c3 a1b1",
            "club/empty.pgn": "",
            "club/.hidden.pgn": "b1",
            "club/~$b.csv": "b1",
            "club/photo.jpg": "b1",
            "club/report/.baghchal-report": "",
            "club/report/games.pgn": "b1",
        }
    )
    with pytest.warns(UserWarning, match="club: passed over 1 file of other kinds") as warned:
        records = read_games("club")
    assert (warned[0].message.code, warned[0].filename) == ("files_passed_over", __file__)
    assert [(record.moves, record.tags["Source"]) for record in records] == [
        (["c3", "a1b1"], f"{Path('club/a/खेल.txt')}:1"),
        (["c5"], f"{Path('club/b.PGN')}:1"),
        (["c1"], "a book"),
    ]
    printed = subprocess.check_output(["baghchal", "convert", "club", "--to", "pgn"])
    assert list(map(str, records)) == list(map(str, parse_games(printed.decode())))
    assert "Source" not in read_games("club/b.PGN")[0].tags


def test_the_folder_of_a_match_gives_each_game_once():
    shutil.copytree(DATA / "release-2/match", "match")
    for name in "games.pgn", "games.pgn.1.bak":
        shutil.copy(DATA / "release-2/games/match.pgn", Path("match", name))
    games = [record.moves for record in read_games("match/games.pgn")]
    assert [record.moves for record in read_games(Path("match"))] == games != []


def test_a_bad_game_in_a_folder_is_named_by_its_file():
    write_files({"club/a.pgn": "1. c5 *\n\n1. c5 a1a3 *\n", "club/b.pgn": "1. c1 *\n"})
    with pytest.raises(ValueError, match=r"club.a\.pgn:3: a1a3: no goat"):
        read_games("club")
    with pytest.warns(UserWarning, match=r"club.a\.pgn:3: a1a3: no goat"):
        records = read_games("club", skip_bad=True)
    assert [record.moves for record in records] == [["c5"], ["c1"]]


def test_an_unreadable_file_in_a_folder_can_be_skipped(monkeypatch):
    write_files({"club/a.pgn": "c5", "club/b.pgn": "c1"})
    read_bytes = Path.read_bytes

    def deny_one(path):  # A file's mode would not stop the root user.
        if path.name == "a.pgn":
            raise PermissionError(13, "Permission denied", str(path))
        return read_bytes(path)

    monkeypatch.setattr(Path, "read_bytes", deny_one)
    with pytest.raises(PermissionError, match=r"a\.pgn"):
        read_games("club")
    with pytest.warns(UserWarning, match=r"cannot read club.a\.pgn: Permission denied"):
        assert [record.moves for record in read_games("club", skip_bad=True)] == [["c1"]]


@pytest.mark.parametrize("skip_bad", [False, True])
def test_a_folder_with_no_file_of_games_is_refused(skip_bad):
    os.mkdir("club")
    with pytest.raises(ValueError, match="club has no file of games"):
        read_games("club", skip_bad=skip_bad)
    with pytest.raises(FileNotFoundError):
        read_games("nowhere", skip_bad=skip_bad)
