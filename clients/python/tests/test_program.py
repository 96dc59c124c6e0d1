"""An outside engine, asked for moves and analysis."""

import contextlib
import copy
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import GOATS_BLOCKED, GOATS_WIN_IN_ONE

import baghchal_engine as bc

# It says what its arguments tell it to at each `go`, or ends if there are none.
SCRIPTED = """
import sys
for line in sys.stdin:
    word = line.split()[0]
    if word == "quit" or (word == "go" and len(sys.argv) == 1):
        sys.exit("my last words")
    replies = {"bci": ["bciok"], "isready": ["readyok"], "go": sys.argv[1:]}
    print(*replies.get(word, []), sep="\\n", flush=True)
"""


@pytest.fixture
def scripted(tmp_path):
    (tmp_path / "engine.py").write_text(SCRIPTED)
    return lambda *lines: bc.Program([sys.executable, "engine.py", *lines], folder=tmp_path)


def test_it_analyses_as_the_engine_in_this_process_does():
    board = bc.Board("startpos moves c3 a1b1 b2")
    expected = bc.Engine(None, traps=False).analyse(board, multipv=3, depth=6)
    with bc.Program("baghchal", {"Traps": False, "Hash": 16}) as program:
        assert program.name.startswith("baghchal")
        assert program.options["Traps"] == "false"
        analysis = program.analyse(board, multipv=3, depth=6)
        for key in "bestmove", "score", "depth":
            assert analysis[key] == expected[key]
        for line, twin in zip(analysis["lines"], expected["lines"], strict=True):
            assert (line["move"], line["score"]) == (twin["move"], twin["score"])
        mate = program.analyse(bc.Board(GOATS_WIN_IN_ONE), time=0.01)
        assert (mate["score"], len(mate["lines"])) == ({"mate": 1}, 1)
        assert program.play(board, nodes=100) in board.legal_moves
        with pytest.raises(ValueError, match="the game is over"):
            program.play(bc.Board(GOATS_BLOCKED))


def test_the_rules_come_from_each_board():
    fen = "T1GGG/TTGGG/TGGGG/GGGGG/GGGGG t 0 0"
    with bc.Program("baghchal") as program:
        for rule in "loss", "draw", "loss":
            score = program.analyse(bc.Board(fen, bc.Rules(rule)), depth=1)["score"]
            assert (score == {"mate": 1}) == (rule == "loss")


def test_a_refused_option_is_not_kept_and_the_others_go_into_a_match_and_a_copy():
    with bc.Program("baghchal", {"Level": 1}) as program:
        with pytest.raises(ValueError, match="refused an option"):
            program.configure({"Hash": 8, "Level": "best"})
        with pytest.raises(ValueError, match="MoveLimit"):
            program.configure({"MoveLimit": 5})
        for name, size in ("Hash", 4), ("hash", 8), ("Hash", 16):
            program.configure({name: size})
        assert (program.options["Hash"], program.options["Level"]) == ("16", "1")
        with copy.deepcopy(program) as twin:
            assert twin.analyse(bc.Board())["depth"] <= 2
        games = (bc.match(player, 2, 2, nodes=999).games for player in (program, 1))
        ours, theirs = ([game.moves for game in match] for match in games)
        assert ours == theirs


def test_it_keeps_only_what_is_sound_in_an_analysis(scripted):
    said = "info depth 2 score cp 5 pv c3 a1b1 c3 b2", "info depth 3 score cp 9 lowerbound pv b2"
    with scripted(*said, "bestmove c3") as program:
        analysis = program.analyse(bc.Board())
        line = {"move": "c3", "pv": ["c3", "a1b1"], "score": {"cp": 5}, "depth": 2}
        assert (analysis["lines"], analysis["nodes"]) == ([line], None)
        with pytest.raises(ValueError, match="c3"):
            program.play(bc.Board("startpos moves c3 a1b1"))
        with pytest.warns(UserWarning, match="MultiPV"):
            program.analyse(bc.Board(), multipv=2)
        with pytest.warns(UserWarning, match="MoveLimit"):
            program.play(bc.Board(rules=bc.Rules(move_limit=9)))


def test_a_crash_raises_with_the_last_words_and_the_next_call_starts_it_again(scripted):
    program = scripted()
    for _ in range(2):
        with (
            pytest.warns(UserWarning, match="ends with:\n +my last words"),
            pytest.raises(OSError, match=r"before .*bestmove"),
        ):
            program.play(bc.Board())
    with pytest.raises(OSError, match="no-such-engine"):
        bc.Program("no-such-engine")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fork")
def test_a_forked_process_leaves_the_parents_engine_alone():
    script = """
import os, sys
import baghchal_engine as bc
used, unused = bc.Program("baghchal"), bc.Program("baghchal")
if os.fork() == 0:
    used.play(bc.Board(), depth=1)
    sys.exit()
assert os.wait()[1] == 0
used.play(bc.Board(), depth=1)
unused.play(bc.Board(), depth=1)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_no_child_keeps_a_copy_of_this_processs_memory():
    """The watchdog of an engine starts as a fork."""

    def children():
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):  # It may have ended.
                if f"PPid:\t{os.getpid()}\n" in (process / "status").read_text():
                    yield os.readlink(process / "exe")

    with bc.Program("baghchal"):
        for _ in range(200):
            programs = list(children())
            if os.readlink("/proc/self/exe") not in programs:
                break
            time.sleep(0.05)
    assert len(programs) >= 2
    assert os.readlink("/proc/self/exe") not in programs


def test_an_engine_that_ignores_quit_is_killed_in_silence_when_it_is_dropped(tmp_path):
    stubborn = SCRIPTED.replace('"quit"', '"never"') + "import time; time.sleep(600)"
    (tmp_path / "stubborn.py").write_text(stubborn)
    bc.Program([sys.executable, "stubborn.py"])
    assert bc.Engine(None).analyse(bc.Board(), depth=1)["depth"] == 1  # A warning would raise.
