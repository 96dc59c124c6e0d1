import copy
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args, get_origin, get_type_hints, is_typeddict

import pytest
from support import GOATS_BLOCKED, GOATS_WIN_IN_ONE

import baghchal_engine as bc

BLUNDER = '[White "Ram"] 1. b2 a1c3 2. b2 {again} c3a1 3. b2'
GOATS_WINNING = "GGGGG/GG1TG/G1TGG/TGGGT/GGGGG g 0 1"
REPEATED = "b4b3 c3c4 b3b4 c4c3 b4b3 c3c4 b5b4 c4c3 b4b5"


def shell(*arguments, text=""):
    fields = json.loads(subprocess.check_output(["baghchal", *arguments], input=text, text=True))
    return {name: value for name, value in fields.items() if name not in ("file", "line")}


def assert_has_the_keys(value, kind):
    if is_typeddict(kind) and value is not None:
        hints = get_type_hints(kind)
        assert kind.__required_keys__ <= value.keys() <= hints.keys()
        for name in value:
            assert_has_the_keys(value[name], hints[name])
    elif get_origin(kind) in (list, dict):
        for item in value.values() if isinstance(value, dict) else value:
            assert_has_the_keys(item, get_args(kind)[-1])
    else:
        for alternative in filter(is_typeddict, get_args(kind)):
            assert_has_the_keys(value, alternative)


def self_play(engine, level):
    board = bc.Board()
    while board.ply() < 16 and not board.is_game_over():
        board.push(engine.play(board, level, nodes=2000))
    return board.move_stack


@pytest.mark.parametrize("level", [*range(1, 11), "easy", "medium", "hard", "max"])
def test_each_level_plays_and_a_seed_repeats_its_game(level):
    engine = bc.Engine(seed=0)
    game = self_play(engine, level)
    assert self_play(copy.deepcopy(engine), level) == game
    engine.new_game()
    assert self_play(engine, level) == game


def test_levels_and_seeds_differ():
    games = [self_play(bc.Engine(seed=seed), level) for seed in (1, 2**64 - 1) for level in (1, 5)]
    assert len(set(map(tuple, games))) == 4


def test_analysis_is_that_of_the_shell():
    analysis = bc.Engine().analyse(bc.Board("startpos moves c5"), multipv=3, depth=6)
    assert_has_the_keys(analysis, bc.Analysis)
    expected = shell("analyse", "--moves", "c5", "--multipv", "3", "--depth", "6", "--json")
    assert analysis | {"time_ms": 0} == expected | {"time_ms": 0}


def test_a_review_is_that_of_the_shell(tables):
    review = bc.Engine(tables).review(bc.parse_games(BLUNDER)[0])
    assert_has_the_keys(review, bc.Review)
    assert review["moves"][4]["mistake"]["proven"]
    assert "3. b2?" in review.pop("text")
    assert "[%review" in review.pop("annotated_pgn")
    assert review == shell("review", "-", "--tables", tables.folder, "--json", text=BLUNDER)


@pytest.mark.parametrize(
    ("moves", "move_limit", "index", "is_mistake"),
    [
        (REPEATED, 0, 8, True),  # The goats repeat, though c5b5 avoids that and wins.
        (f"{REPEATED} c3c4", 0, 8, False),  # The players ignored the repetition.
        ("a3b3", 0, 0, True),
        ("a3b3", 1, 0, False),  # The move that reaches the move limit is never a mistake.
    ],
)
def test_mistakes_are_counted_as_in_the_shell(tables, moves, move_limit, index, is_mistake):
    record = bc.Record(bc.Board(f"{GOATS_WINNING} moves {moves}", bc.Rules(move_limit=move_limit)))
    review = bc.Engine(tables).review(record)
    assert (review["moves"][index]["mistake"] is not None) == is_mistake
    expected = shell("review", "-", "--tables", tables.folder, "--json", text=record.text())
    assert (review["moves"], review["summary"]) == (expected["moves"], expected["summary"])


def test_the_usual_tables_are_used_unless_none_are_wanted(tables, monkeypatch):
    monkeypatch.setenv("BAGHCHAL_TABLES", str(tables.folder))
    assert bc.Engine().analyse(bc.Board(), depth=1)["proven"] == "draw"
    assert bc.Engine(None).analyse(bc.Board(), depth=1)["proven"] is None


def test_a_damaged_table_gives_a_warning_and_the_search_goes_on(late_tables):
    next(late_tables.glob("*-00.*")).write_bytes(b"nonsense" * 1000)
    with pytest.warns(UserWarning, match="not a table file; searching without"):
        assert bc.Engine(late_tables).play(bc.Board(GOATS_WIN_IN_ONE), depth=2) == "c2c1"


def test_threads_may_share_an_engine():
    engine = bc.Engine()
    with ThreadPoolExecutor(4) as pool:
        nodes = pool.map(lambda _: engine.analyse(bc.Board(), depth=8)["nodes"], range(12))
    assert len(set(nodes)) == 1


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: bc.Engine().play(bc.Board(), 11), ValueError, "from 1 to 10"),
        (lambda: bc.Engine().play(bc.Board(GOATS_BLOCKED)), ValueError, "over.*cannot move"),
        (lambda: bc.Engine().play("startpos"), ValueError, "must be of type Board"),
        (lambda: bc.Engine().play(bc.Board(), time=float("nan")), ValueError, "seconds"),
        (lambda: bc.Engine().analyse(bc.Board(), depth=0), ValueError, "depth"),
        (lambda: bc.Engine(threads=0), ValueError, "Threads"),
        (lambda: bc.Engine(weights=Path(__file__)), ValueError, "test_engine.py"),
        (lambda: bc.Engine("nowhere"), FileNotFoundError, r"solve\('.*nowhere'\)"),
        (lambda: bc.Engine(hash=2**25), OSError, "memory"),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
