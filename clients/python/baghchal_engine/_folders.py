"""Finding the folder of the tables."""

import os
from pathlib import Path

from . import _native
from ._checks import is_path
from ._messages import bad_input, coded

Folder = str | os.PathLike[str]


def table_folder(folder: Folder) -> Path:
    """The word "auto" stands for the folder that the baghchal program uses too."""
    if not is_path(folder):
        raise bad_input("bad_tables_folder", text=repr(folder))
    found = _native.default_folder() if folder == "auto" else Path(folder).expanduser()
    if found is None:
        raise bad_input("no_default_tables_folder")
    return found.absolute()


def missing_tables(folder: Path) -> FileNotFoundError:
    call = "solve()" if folder == _native.default_folder() else f"solve({str(folder)!r})"
    return coded(FileNotFoundError, "tables_not_solved", folder=folder, call=call)


def optional_tables(tables: Folder | None) -> Path | None:
    """For work that can do without tables. Only a folder that the user names must have them."""
    if tables is None or tables == "none":
        return None
    if tables == "auto":
        return _native.default_folder()
    folder = table_folder(tables)
    if not _native.has_tables(folder):
        raise missing_tables(folder)
    return folder
