"""Records of games: reading them in any notation, and writing them."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import Literal

from . import _native
from ._board import Board, game_of
from ._checks import MAX_COUNT, instance, unicode, whole_number
from ._messages import bad_input, warn
from ._move import Move
from ._rules import DEFAULT_RULES, Rules, to_native

Notation = Literal["pgn", "xboard", "fen", "obx", "pypi"]


class Record:
    """A game with what is written about it. Marks and variations that were read are kept too.

    tags: PGN's tags. "White" names the goats' player and "Black" the tigers'. "Result" may state a
        result that the board does not show, as after a resignation; with "*" the board decides.
    comments: a list of texts for each number of moves played; 0 is before the first move.

    Both may be changed. A line break or a tab in them is written as a space.
    """

    def __init__(self, board: Board, tags: Mapping[str, str] | None = None) -> None:
        self._record = _native.Record(game_of(board))
        self.tags: dict[str, str] = dict(tags or {})
        self.comments: dict[int, list[str]] = {}
        native_record(self)

    @staticmethod
    def _holding(native: _native.Record) -> Record:
        record = Record.__new__(Record)
        record._record = native
        record.tags = dict(native.tags(), Result=native.result())
        record.comments = dict(native.comments())
        return record

    @property
    def moves(self) -> list[Move]:
        """In a new list. To change them, see with_main_line()."""
        return self.board().move_stack

    def board(self, ply: int | None = None) -> Board:
        """A new board after `ply` moves, or else at the end of the game."""
        game = self._record.game()
        if ply is not None:
            game.undo_to(whole_number("ply", ply, 0, game.ply()))
        return Board._holding(game)

    def with_main_line(self, board: Board) -> Record:
        """A new record with the moves of `board`, which has the same start and rules.

        The moves that it leaves out become a variation, with all that was written about them.
        """
        return Record._holding(native_record(self).with_main_line(game_of(board)))

    def result(self) -> str:
        """As in PGN: "1-0" if the goats won, "0-1", "1/2-1/2", or "*"."""
        return native_record(self).result()

    def text(self, notation: Notation = "pgn") -> str:
        """The record as text that ends in one newline. Only "pgn" and "xboard" keep more than the
        moves, and "fen" gives only the last position. It warns of what is left out, and if the
        program that uses the notation could not load the game.
        """
        text, warning = native_record(self).write(str(notation))
        if warning:
            warn(*warning, stacklevel=2)
        return text.rstrip("\n") + "\n"

    def link(self, site: str) -> str:
        """The address that opens the record in the page, which is served at `site`."""
        return native_record(self).link(unicode("the site", site))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Record {self.tags}, {len(self.moves)} plies>"

    def _repr_svg_(self) -> str:
        return self.board().svg()

    def __getstate__(self) -> tuple[str, dict[str, str], dict[int, list[str]]]:
        return self.text(), dict(self.tags), deepcopy(self.comments)

    def __setstate__(self, state: tuple[str, dict[str, str], dict[int, list[str]]]) -> None:
        pgn, self.tags, self.comments = state
        native = _native.Reader("the pickle", pgn.encode(), to_native(DEFAULT_RULES)).next()
        if native is None:
            raise bad_input("pickle_without_game")
        self._record = native


def _one_line(text: object) -> str:
    return unicode("a tag or comment", re.sub(r"[\t\r\n]+", " ", str(text)))


def native_record(record: Record) -> _native.Record:
    """A copy for the native module, with the tags and comments as they now are."""
    tags = [(_one_line(name), _one_line(value)) for name, value in record.tags.items()]
    comments = {
        whole_number("a comment's ply", ply, 0, MAX_COUNT): [
            _one_line(text) for text in instance("the comments after a move", texts, list)
        ]
        for ply, texts in record.comments.items()
    }
    return record._record.edited(tags, comments)


def _read(name: str, content: bytes, rules: Rules, skip_bad: bool) -> list[Record]:
    reader = _native.Reader(name.encode(errors="replace").decode(), content, to_native(rules))
    records: list[Record] = []
    while True:
        try:
            native = reader.next()
        except ValueError as error:
            if not skip_bad:
                raise
            warn(vars(error)["code"], str(error), stacklevel=3)
            continue
        for note in reader.take_notes():
            warn(*note, stacklevel=3)
        if native is None:
            reader.finish()
            return records
        records.append(Record._holding(native))


def read_games(
    path: str | os.PathLike[str], rules: Rules = DEFAULT_RULES, *, skip_bad: bool = False
) -> list[Record]:
    """Reads a UTF-8 file in any notation, or a spreadsheet saved as CSV.

    `rules` apply to games that name none. A bad game raises a ValueError with its line, or with
    `skip_bad` gives a warning. Whatever had to be guessed gives a warning too.
    """
    return _read(os.fspath(path), Path(path).read_bytes(), rules, skip_bad)


def parse_games(text: str, rules: Rules = DEFAULT_RULES, *, skip_bad: bool = False) -> list[Record]:
    """The same as read_games(), for the text itself."""
    return _read("the text", instance("the text", text, str).encode(), rules, skip_bad)
