import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support import IS_WINDOWS, ROOT

import baghchal_engine as bc


def blocks(page):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_examples_of_the_page_work_in_order(tables, monkeypatch):
    """The commands that install are tested by the scripts that set these tests up."""
    monkeypatch.setenv("BAGHCHAL_TABLES", str(tables.folder))
    names = {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for language, code in blocks("docs/python.md") + blocks("docs/learning.md"):
        if language == "pycon":
            examples = doctest.DocTestParser().get_doctest(code, names, "python.md", None, 0)
            assert runner.run(examples, clear_globs=False).failed == 0
            names = examples.globs
        elif language == "python":
            exec(code, names)
        elif language == "sh" and "pip " not in code:
            subprocess.run(shlex.split(code), check=True)
    assert runner.tries > 20

    at_random = tables.score(lambda _, masks: names["rng"].random(masks.shape))
    assert names["score"].rate < 0.6 * at_random.rate
    assert "greedy" in Path("pages/index.html").read_text("utf-8")
    assert len(bc.read_games("self-play.pgn")) > 1000


def test_the_example_of_self_play_learns(tables, monkeypatch):
    if IS_WINDOWS:
        pytest.importorskip("matplotlib", reason="matplotlib is not installed under Wine")
    monkeypatch.setenv("BAGHCHAL_TABLES", str(tables.folder))
    command = [sys.executable, ROOT / "docs/examples/self_play.py", "--rounds=6", "--games=48"]
    printed = subprocess.check_output(command, text=True)
    mistakes = [float(share) for share in re.findall(r"([\d.]+)% mistakes, rated", printed)]
    assert len(mistakes) == 7
    assert mistakes[-1] < mistakes[0] - 4
    assert "Rating without search" in Path("learning.svg").read_text("utf-8")
    assert bc.read_games("games.pgn")


def test_the_authors_page_shows_the_example_bot():
    assert ("python", (ROOT / "docs/examples/bot.py").read_text()) in blocks("docs/bots.md")
