"""The engine: playing, analysing, reviewing and growing trees."""

import json
import os
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

from . import _native
from ._board import Board, game_of
from ._checks import MAX_COUNT, MAX_SEED, instance, one_of, seed_or_fresh, whole_number
from ._folders import Folder, optional_tables
from ._limits import ONE_SECOND, Limits
from ._messages import bad_input, warn
from ._move import MOVES, Move
from ._records import Record, native_record
from ._results import Analysis, Review, TreePosition
from ._rules import Side
from ._tasks import holding, run_briefly, run_task

T = TypeVar("T")

Level = int | Literal["easy", "medium", "hard", "max"]


def _seed_option(seed: int | None) -> str:
    """Wraps any seed into the range of BCI's Seed option: 1 to MAX_SEED, or 0 for none."""
    return "0" if seed is None else str((seed_or_fresh(seed) - 1) % MAX_SEED + 1)


def _fields(json_text: str) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(json_text)
    del fields["file"], fields["line"]  # They say where a shell command read the game.
    return fields


class Engine:
    """Searches in this process. Calls release the GIL, and those on one engine take turns.

    tables: a Tables, or its folder; "auto" for the usual one, if it has tables; or None.
        They are looked for once, here.
    threads: how many search together.
    hash: MiB for the transposition table.
    seed: makes varied play repeatable. With None, "max" is deterministic and the other levels
        draw a fresh seed, in a forked process too.
    traps: whether to play for a win in drawn positions.
    weights: a file from baghchal-train, or None for the built-in network.

    A search ends at the first of its limits: `time` in seconds, `depth` in plies, and `nodes`.
    """

    def __init__(
        self,
        tables: Folder | None = "auto",
        *,
        threads: int = 1,
        hash: int = 16,
        seed: int | None = None,
        traps: bool = True,
        weights: str | os.PathLike[str] | None = None,
    ) -> None:
        options = {"Threads": threads, "Hash": hash, "Seed": _seed_option(seed), "Traps": traps}
        self._arguments = (
            {name: str(value) for name, value in options.items()},
            optional_tables(tables),
            None if weights is None else Path(weights).expanduser().absolute(),
        )
        self._start()

    def play(
        self,
        board: Board,
        level: Level = "max",
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
    ) -> Move:
        """Chooses a move, and leaves the board as it is.

        With no limit, "max" thinks for a second. The other levels answer at once, with no tables.
        """
        go = Limits(time, depth, nodes).or_else(ONE_SECOND).go_words()
        work = partial(self._native_engine().play, game_of(board), {"Level": str(level)}, go)
        # The other levels answer sooner than a thread could be started for them.
        return MOVES[self._run(work, is_brief=str(level).lower() != "max")]

    def analyse(
        self,
        board: Board,
        *,
        multipv: int | Literal["all"] = 1,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
    ) -> Analysis:
        """The best `multipv` moves, whatever was searched before. The default limit is a second."""
        go = Limits(time, depth, nodes).or_else(ONE_SECOND).go_words()
        work = partial(self._native_engine().analyse, game_of(board), {"MultiPV": str(multipv)}, go)
        return cast(Analysis, _fields(self._run(work)))

    def tree(
        self,
        board: Board,
        plies: int,
        *,
        repertoire: Side | None = None,
        best: int = 1,
        first_losses: bool = False,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
    ) -> list[TreePosition]:
        """The positions within so many plies, each once up to symmetry, with their moves' values.

        repertoire: this side plays only its `best` best moves, by pressure.
        first_losses: list only the positions that have the earliest losing moves.

        A position that the tables lack takes a search, by default of 10,000 nodes.
        Like new_game(), that restarts the seed.
        """
        if best != 1 and repertoire is None:
            raise bad_input("argument_needs_another", name="best", other="repertoire")
        request = _native.TreeRequest(
            whole_number("plies", plies, 0, _native.MAX_TREE_PLIES),
            one_of("repertoire", repertoire, ("goats", "tigers", None)) or "",
            whole_number("best", best, 1, MAX_COUNT),
            bool(first_losses),
        )
        go = Limits(time, depth, nodes).go_words()
        lines = self._run(partial(self._native_engine().tree, game_of(board), request, go))
        return [json.loads(line) for line in lines]

    def review(
        self,
        game: Board | Record,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
    ) -> Review:
        """The value after each move, and the mistakes with their reasons, in variations too.

        A move that the tables lack takes one or two searches, by default of 200,000 nodes.
        Like new_game(), it restarts the seed.
        """
        record = native_record(game if isinstance(game, Record) else Record(game))
        fields, text, pgn = self._run(
            partial(self._native_engine().review, record, Limits(time, depth, nodes).go_words())
        )
        return cast(Review, _fields(fields) | {"text": text, "annotated_pgn": pgn})

    def new_game(self, seed: int | None = None) -> None:
        """Forgets what was learned, and restarts the seed, or starts this new one."""
        options = {} if seed is None else {"Seed": _seed_option(seed)}
        engine = self._native_engine()
        self._run(lambda _: engine.new_game(options), is_brief=True)
        self._arguments[0].update(options)

    def __getstate__(self) -> object:
        """A copy has the same settings, and has learned nothing."""
        options, folder, weights = self._arguments
        return dict(options), folder, weights

    def __setstate__(self, arguments: tuple[dict[str, str], Path | None, Path | None]) -> None:
        self._arguments = arguments
        self._start()

    def _start(self) -> None:
        self._engine = _native.Engine(*self._arguments)
        self._turn = threading.RLock()
        self._process = os.getpid()

    def _native_engine(self) -> _native.Engine:
        """The native engine, made anew in a forked process. The inherited one would repeat its
        parent's random numbers, and could be locked by a thread that the fork did not copy.
        """
        if self._process != os.getpid():
            self._start()
        return self._engine

    def _run(self, work: Callable[[_native.Task], T], is_brief: bool = False) -> T:
        with holding(self._turn):
            result = run_briefly(work, _native.Task()) if is_brief else run_task(work)
        for note in self._engine.take_notes():
            warn(*note)
        return result


def move_values(engine: Engine, game: _native.Game) -> list[_native.MoveValue]:
    """For Board.svg()."""
    return instance("values", engine, Engine)._run(partial(engine._native_engine().values, game))
