import json
import subprocess

import pytest
from support import GOATS_BLOCKED, ROOT, python

ENGINE = f"python '{ROOT / 'docs/examples/bot.py'}'"


def talk(function, commands, flags=""):
    bot = python("-c", f"from baghchal_engine import serve; serve({function}, 'my bot', {flags})")
    said, errors = bot.communicate(commands, timeout=60)
    return said.splitlines(), errors


def test_the_example_passes_every_step_of_the_check():
    command = ["baghchal-match", "check", "--engine", ENGINE, "--margin", "1000", "--json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    assert [step for step in report["steps"] if step["result"] != "ok"] == []
    assert report["passed"]


def test_the_example_keeps_the_rules_of_a_match():
    command = ["baghchal-match", "--engine", ENGINE, "--engine", ENGINE, "--tc", "1:00+1", "--json"]
    rules = ["--repetition", "forbidden", "--blocked-goats", "loss", "--games", "20"]
    result = subprocess.run(command + rules, capture_output=True, check=True, text=True)
    assert [engine["forfeits"] for engine in json.loads(result.stdout)["engines"]] == [0, 0]
    assert "option" not in result.stderr


def test_the_function_gets_the_game_and_its_prints_stay_out_of_the_dialogue():
    said, errors = talk(
        "lambda board: print(board.pop(), board.rules.move_limit) or 'a1b1'",
        "bci\n\nnonsense\nsetoption name Hash value 1\nsetoption name movelimit value 9\r\n"
        "position startpos moves c3\ngo depth 1\nquit\nisready\n",
    )
    assert (said[0], said[-2:]) == ("id name my bot", ["bciok", "bestmove a1b1"])
    assert errors == "c3 9\n"


def test_a_timed_function_gets_its_share_of_the_clock():
    _, errors = talk(
        "lambda board, seconds: print(seconds) or 'c3'",
        "go movetime 250\ngo depth 3\ngo gtime 10000 ttime 5\n",
        "timed=True",
    )
    fixed, endless, share = map(float, errors.split())
    assert (fixed, endless) == (0.25, 1)
    assert 0.1 < share < 2


def test_an_infinite_search_is_answered_at_stop():
    said, _ = talk("lambda board: 'c3'", "go infinite\nisready\nstop\nstop\n")
    assert said == ["readyok", "bestmove c3"]


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        ("position startpos moves a1\ngo depth 1", ["info string error: a1:", "bestmove none"]),
        ("go depth x", ["info string error: depth", "bestmove none"]),
        ("setoption name Repetition value x", ["info string error: Repetition must be"]),
        (f"position fen {GOATS_BLOCKED}\ngo depth 1", ["bestmove none"]),
    ],
)
def test_a_bad_command_gets_an_answer(commands, said):
    lines, _ = talk("lambda board: 'c3'", commands)
    assert [line[: len(start)] for line, start in zip(lines, said, strict=True)] == said


def test_a_wrong_move_ends_the_bot_with_its_cause():
    said, errors = talk("lambda board: None", "go depth 1\nisready\n")
    assert said == []
    assert (
        "move in T3T/5/5/5/T3T g 20 0 is wrong: a move must be of type str or int, not None"
        in errors
    )
