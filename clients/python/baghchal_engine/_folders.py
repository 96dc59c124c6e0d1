"""Finding the folder of the tables."""

import os
from pathlib import Path

from . import _native
from ._rules import BlockedGoats

Folder = str | os.PathLike[str]


def table_folder(folder: Folder) -> Path:
    """The word "auto" stands for the folder that the baghchal program uses too."""
    if not isinstance(folder, str | os.PathLike) or folder == "" or "\0" in str(folder):
        raise ValueError(f'the tables\' folder must be a path or "auto", not {folder!r}')
    found = _native.default_folder() if folder == "auto" else Path(folder).expanduser()
    if found is None:
        raise ValueError("name the tables' folder: $BAGHCHAL_TABLES is none, or there is no home")
    return found.absolute()


def describe_absence(folder: Path, blocked_goats: BlockedGoats = "draw") -> str:
    arguments = [] if folder == _native.default_folder() else [repr(str(folder))]
    if blocked_goats != "draw":
        arguments.append(f"blocked_goats={blocked_goats!r}")
    call = f"baghchal_engine.solve({', '.join(arguments)})"
    return f"there are no such tables in {folder}; to make them, call {call}"
