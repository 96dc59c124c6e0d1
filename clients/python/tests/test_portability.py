"""What could differ on Windows, where Python's code page is not UTF-8."""

import sys

import pytest
from support import GOATS_WIN_IN_ONE, IS_WINDOWS, ROOT, python

import baghchal_engine as bc


def test_the_usual_tables_may_be_in_a_devanagari_home(late_tables, monkeypatch, tmp_path):
    home = tmp_path / "सीता"
    for variable in ("BAGHCHAL_TABLES", "LOCALAPPDATA", "XDG_DATA_HOME"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("USERPROFILE" if IS_WINDOWS else "HOME", str(home))
    data = {"win32": "AppData/Local", "darwin": "Library/Application Support"}
    folder = home / data.get(sys.platform, ".local/share") / "baghchal/tables"
    folder.parent.mkdir(parents=True)
    late_tables.rename(folder)
    tables = bc.Tables()
    assert tables.folder == folder
    assert len(tables.sample(3)) == 3


def test_tables_are_solved_into_a_devanagari_folder(tmp_path):
    bc.solve("बाघ चाल", sliding_only=True, progress=False)
    assert [path.name for path in tmp_path.iterdir()] == ["बाघ चाल"]
    assert bc.Engine("बाघ चाल").play(bc.Board(GOATS_WIN_IN_ONE), depth=1) == "c2c1"


def test_weights_are_read_from_a_devanagari_file_and_its_errors_name_it(tmp_path):
    path = tmp_path / "तौल.bin"
    with pytest.raises(FileNotFoundError, match=path.name):
        bc.Engine(weights=path)
    path.write_bytes((ROOT / "engine/eval/weights.bin").read_bytes())
    assert bc.Engine(weights=path).play(bc.Board(GOATS_WIN_IN_ONE), depth=2) == "c2c1"


def test_a_bot_speaks_utf8_with_plain_line_ends_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with python("-c", "from baghchal_engine import serve; serve(print, 'बाघ')") as bot:
        bot.stdin.buffer.write("bci\r\nposition startpos moves खेल\ngo\nquit\n".encode())
        bot.stdin.flush()
        said = bot.stdout.buffer.read().decode()
    assert said.startswith("id name बाघ\n")
    assert "'खेल' is not a move" in said


def test_a_program_gets_each_word_of_its_command_whole():
    words = ["बाघ", 'say "hi"', "'tis", "O'Brien", "C:\\two words\\", '""']
    script = "import sys, baghchal_engine; baghchal_engine.serve(print, repr(sys.argv[1:]))"
    with bc.Program([sys.executable, "-c", script, *words]) as program:
        assert program.name == repr(words)


def test_a_match_keeps_devanagari_in_its_folder_openings_and_engines(tmp_path):
    folder = tmp_path / "मेरो बोट"
    folder.mkdir()
    (folder / "बाघ.py").write_bytes((ROOT / "docs/examples/bot.py").read_bytes())
    (folder / "सुरु.txt").write_text("c5 a1b1\n")
    settings = {"out": folder / "खेल", "openings": folder / "सुरु.txt", "progress": False}
    with bc.Program([sys.executable, "बाघ.py"], folder=folder) as bot:
        first = bc.match(bot, 1, 2, depth=1, tables=None, **settings)
        both = bc.match(bot, 1, 4, depth=1, tables=None, resume=True, **settings)
    assert [game.tags["White"] for game in first.games].count("बाघ") == 1
    assert [game.moves[:2] for game in both.games] == [["c5", "a1b1"]] * 4
    assert sorted(path.name for path in folder.iterdir()) == ["खेल", "बाघ.py", "सुरु.txt"]
