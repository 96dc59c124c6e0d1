import doctest
import re
import subprocess
from pathlib import Path

from support import ROOT


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)


def test_the_examples_of_the_page_work_in_order(tables, monkeypatch):
    """A block of Python that starts by naming a file is saved, and any other is run. The commands
    that install are tested by the scripts that install the package for these tests."""
    monkeypatch.setenv("BAGHCHAL_TABLES", str(tables.folder))
    names = {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    printed = ""
    for language, code in blocks("docs/python.md"):
        if language == "pycon":
            examples = doctest.DocTestParser().get_doctest(code, names, "python.md", None, 0)
            assert runner.run(examples, clear_globs=False).failed == 0
            names = examples.globs
        elif file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code)
        elif language == "python":
            exec(code, names)
        elif language == "sh" and "pip " not in code:
            printed += subprocess.check_output(["bash", "-ec", code], text=True)
    assert runner.tries > 20

    at_random = tables.score(lambda _, masks: names["rng"].random(masks.shape))
    assert names["score"].rate < 0.6 * at_random.rate
    assert re.search(r"overall +\d+", printed)


def test_the_authors_page_shows_the_example_bot():
    assert ("python", (ROOT / "docs/examples/bot.py").read_text()) in blocks("docs/bots.md")
