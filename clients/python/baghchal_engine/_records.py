"""Records of games: reading them in any notation, and writing them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from . import _native
from ._board import Board, game_of
from ._checks import MAX_COUNT, instance, unicode, whole_number
from ._files import replacing
from ._messages import bad_input, path_text, warn
from ._move import MOVES, Move
from ._rules import DEFAULT_RULES, Rules, to_native

Notation = Literal["pgn", "xboard", "fen", "obx", "pypi"]


@dataclass(frozen=True)
class Variation:
    """Moves that could have been played instead. It is a copy: changing it changes no record.

    marks, comments, variations: as in a Record, but the keys count this variation's own moves.
    """

    moves: list[Move]
    marks: dict[int, list[str]]
    comments: dict[int, list[str]]
    variations: dict[int, list[Variation]]
    _start: Board = field(repr=False)

    def board(self, ply: int | None = None) -> Board:
        """A new board with the game up to the variation, and then `ply` of its moves, or all."""
        count = len(self.moves) if ply is None else whole_number("ply", ply, 0, len(self.moves))
        return _after(self._start, self.moves[:count])


def _after(start: Board, moves: list[Move]) -> Board:
    board = start.copy()
    for move in moves:
        board.push(move)
    return board


def _variations_of(
    line: _native.Record | _native.Variation, start: Board, moves: list[Move]
) -> dict[int, list[Variation]]:
    return {
        ply: [_variation(native, _after(start, moves[: ply - 1])) for native in natives]
        for ply, natives in line.variations().items()
    }


def _variation(native: _native.Variation, start: Board) -> Variation:
    moves = [MOVES[action] for action in native.actions()]
    inner = _variations_of(native, start, moves)
    return Variation(moves, native.marks(), native.comments(), inner, start)


class Record:
    """A game with what is written about it.

    tags: PGN's tags. "White" names the goats' player and "Black" the tigers'. "Result" may state a
        result that the board does not show, as after a resignation; with "*" the board decides.
    comments: a list of texts for each number of moves played; 0 is before the first move.
    marks: PGN's glyphs, such as "?" or "$14", with the same keys: marks[1] is of the first move.

    All three may be changed. A line break or a tab in them is written as a space.
    """

    def __init__(self, board: Board, tags: Mapping[str, str] | None = None) -> None:
        self._record = _native.Record(game_of(board))
        self.tags: dict[str, str] = dict(tags or {})
        self.comments: dict[int, list[str]] = {}
        self.marks: dict[int, list[str]] = {}
        native_record(self)

    @staticmethod
    def _holding(native: _native.Record) -> Record:
        record = Record.__new__(Record)
        record._record = native
        record.tags = dict(native.tags(), Result=native.result())
        record.comments = native.comments()
        record.marks = native.marks()
        return record

    @property
    def moves(self) -> list[Move]:
        """In a new list. To change them, see with_main_line()."""
        return self.board().move_stack

    @property
    def variations(self) -> Mapping[int, list[Variation]]:
        """In a new dict, with the keys of `marks`: variations[1] could replace the first move."""
        return _variations_of(self._record, self.board(0), self.moves)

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
            warn(*warning)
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
        native = _native.Reader("the pickle", pgn.encode(), to_native(DEFAULT_RULES), False).next()
        if native is None:
            raise bad_input("pickle_without_game")
        self._record = native
        self.marks = native.marks()


def _one_line(text: object) -> str:
    return unicode("a tag, mark or comment", re.sub(r"[\t\r\n]+", " ", str(text)))


def _by_ply(kind: str, texts_by_ply: dict[int, list[str]]) -> dict[int, list[str]]:
    return {
        whole_number(f"a {kind}'s ply", ply, 0, MAX_COUNT): [
            _one_line(text) for text in instance(f"the {kind}s after a move", texts, list)
        ]
        for ply, texts in texts_by_ply.items()
    }


def native_record(record: Record) -> _native.Record:
    """A copy for the native module, with the tags, marks and comments as they now are."""
    tags = [(_one_line(name), _one_line(value)) for name, value in record.tags.items()]
    marks, comments = _by_ply("mark", record.marks), _by_ply("comment", record.comments)
    return record._record.edited(tags, marks, comments)


def _read(
    name: str, content: bytes, rules: Rules, skip_bad: bool, *, in_folder: bool = False
) -> list[Record]:
    reader = _native.Reader(name, content, to_native(rules), in_folder)
    records: list[Record] = []
    while True:
        try:
            native = reader.next()
        except ValueError as error:
            if not skip_bad:
                raise
            warn(vars(error)["code"], str(error))
            continue
        for note in reader.take_notes():
            warn(*note)
        if native is None:
            reader.finish()
            return records
        records.append(Record._holding(native))


def read_games(
    path: str | os.PathLike[str], rules: Rules = DEFAULT_RULES, *, skip_bad: bool = False
) -> list[Record]:
    """Reads a UTF-8 file in any notation, a spreadsheet saved as CSV, or a folder of such files.

    A folder is read as the shell's commands read it: in name order, with its subfolders, and with
    each game of a match once. Its games get the tag "Source", as "FILE:LINE", unless they have one.

    `rules` apply to games that name none. A bad game raises a ValueError with its file and line, or
    with `skip_bad` gives a warning, as does a folder's unreadable file. Whatever had to be guessed
    gives a warning too.
    """
    if not os.path.isdir(os.fspath(path)):
        return _read(path_text(path), Path(path).read_bytes(), rules, skip_bad)
    files, notes = _native.record_files_in(path, bool(skip_bad))
    for note in notes:
        warn(*note)
    records: list[Record] = []
    for file in files:
        try:
            records += _read(path_text(file), file.read_bytes(), rules, skip_bad, in_folder=True)
        except OSError as error:
            if not skip_bad:
                raise
            warning = bad_input("cannot_read", path=path_text(file), cause=error.strerror)
            warn(vars(warning)["code"], str(warning))
    return records


def parse_games(text: str, rules: Rules = DEFAULT_RULES, *, skip_bad: bool = False) -> list[Record]:
    """The same as read_games(), for the text itself."""
    return _read("the text", instance("the text", text, str).encode(), rules, skip_bad)


def write_games(path: str | os.PathLike[str], games: Iterable[Record | Board]) -> None:
    """Writes them as PGN. An older file is replaced only once the new one is complete."""
    records = (game if isinstance(game, Record) else Record(game) for game in games)
    text = "\n".join(record.text() for record in records)
    with replacing(path) as file:
        file.write(text.encode())
