"""Errors and warnings. Each has a `code`, which says what went wrong and never changes."""

import inspect
import os
import warnings
from pathlib import Path
from typing import TypeVar

E = TypeVar("E", bound=Exception)

_ENGLISH = {
    code: english
    for catalogue in Path(__file__).with_name("messages").glob("*.tsv")
    for code, _, english in (row.split("\t") for row in catalogue.read_text("utf-8").splitlines())
}


def coded(kind: type[E], code: str, /, **arguments: object) -> E:
    """An exception with the English that share/messages/ has for the code."""
    error = kind(_ENGLISH[code].format(**arguments))
    vars(error)["code"] = code
    return error


def bad_input(code: str, /, **arguments: object) -> ValueError:
    return coded(ValueError, code, **arguments)


def path_text(path: str | os.PathLike[str]) -> str:
    """The path as a message shows it. A file's name need not be valid Unicode."""
    return os.fspath(path).encode(errors="replace").decode()


def warn(code: str, english: str) -> None:
    """The warning points to the line of the user's code that called the package."""
    warning = UserWarning(english)
    vars(warning)["code"] = code
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(warning, stacklevel=level)
