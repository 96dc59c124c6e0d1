import os
import shutil
import sys
from pathlib import Path

import pytest
from support import IS_WINDOWS, ROOT

import baghchal_engine as bc


@pytest.fixture(autouse=True)
def _away_from_the_users_files(monkeypatch, tmp_path):
    """The tests of bots need baghchal-match: in $BAGHCHAL_BUILD, or else in build/."""
    programs = os.environ.get("BAGHCHAL_BUILD", ROOT / "build")
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("BAGHCHAL_TABLES", str(tmp_path / "usual-tables"))
    monkeypatch.setenv("TMP" if IS_WINDOWS else "TMPDIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    """The whole game. $BAGHCHAL_PYTHON_TABLES names a folder that keeps it between runs."""
    kept = os.environ.get("BAGHCHAL_PYTHON_TABLES")
    folder = kept or tmp_path_factory.mktemp("tables")
    yield bc.solve(folder, progress=False)
    if not kept:
        # Windows deletes a file only once it is closed, and pytest still holds these tables.
        shutil.rmtree(folder, ignore_errors=IS_WINDOWS)


@pytest.fixture
def late_tables(tables, tmp_path):
    """A folder with copies of the tables for up to two goats in hand."""
    folder = tmp_path / "late"
    folder.mkdir()
    for file in tables.folder.glob("*-hand-0[02].*"):
        shutil.copy(file, folder)
    return folder
