"""Every error and warning of the package has a code."""

import json
import pickle
import re
import subprocess

import pytest
from support import ROOT

import baghchal_engine as bc
from baghchal_engine.gym import BaghChalEnv


@pytest.mark.parametrize(
    ("call", "kind", "code"),
    [
        (lambda: bc.Board().push("a1"), ValueError, "point_occupied"),
        (lambda: bc.Board().pop(), IndexError, "no_move_played"),
        (lambda: bc.Board(3), ValueError, "bad_type"),
        (lambda: bc.BatchEnv(0), ValueError, "bad_number"),
        (lambda: bc.Engine(threads=0), ValueError, "bad_number"),
        (lambda: bc.Engine(weights="nowhere"), FileNotFoundError, "file_not_found"),
        (lambda: bc.Tables("nowhere"), FileNotFoundError, "tables_not_solved"),
        (lambda: bc.Tables(""), ValueError, "bad_tables_folder"),
        (lambda: bc.serve("c3"), ValueError, "bot_not_callable"),
        (lambda: bc.transform_masks([True], 0), ValueError, "bad_shape"),
        (lambda: BaghChalEnv(side="cows"), ValueError, "bad_choice"),
    ],
)
def test_an_error_has_a_code_that_survives_pickling(call, kind, code):
    with pytest.raises(kind) as raised:
        call()
    assert pickle.loads(pickle.dumps(raised.value)).code == code


def test_a_bad_game_has_the_code_that_the_shell_gives():
    game = "1. c3 a1a3"
    shell = subprocess.run(
        ["baghchal", "review", "-", "--json"], input=game, text=True, capture_output=True
    )
    with pytest.raises(ValueError, match="no goat") as raised:
        bc.parse_games(game)
    with pytest.warns(UserWarning, match="no goat") as warned:
        bc.parse_games(game, skip_bad=True)
    assert raised.value.code == warned[0].message.code == json.loads(shell.stdout)["code"]


def test_each_code_that_python_raises_is_in_a_catalogue():
    package = ROOT / "clients/python/baghchal_engine"
    source = "".join(file.read_text("utf-8") for file in package.glob("*.py"))
    used = set(re.findall(r'(?:bad_input\(|coded\(\s*[\w.]+,)\s*"(\w+)"', source))
    assert {"bad_type", "reset_needed"} <= used <= bc._messages._ENGLISH.keys()
