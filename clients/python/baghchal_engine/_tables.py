"""The solved game: making its tables, and reading exact values from them."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, total_ordering
from pathlib import Path
from typing import Literal, get_args
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import ACTION_COUNT, OBSERVATION_SHAPE, as_observations
from ._board import Board, game_of
from ._checks import MAX_COUNT, instance, one_of, seed_or_fresh, whole_number
from ._folders import Folder, missing_tables, table_folder
from ._move import MOVES, Move
from ._players import Player
from ._progress import ProgressBar
from ._rules import BlockedGoats, Rules, to_native
from ._samples import ILLEGAL, PolicyScore, Samples
from ._tasks import run_task

Kind = Literal["games", "critical", "uniform"]

_BYTES_PER_SAMPLE = 600

# All the Tables of a folder share their memory, which is freed with the last of them.
_stores: WeakValueDictionary[str, _native.BlockStore] = WeakValueDictionary()
_loaded: WeakValueDictionary[object, _native.TablesInMemory] = WeakValueDictionary()


@total_ordering
@dataclass(frozen=True)
class Value:
    """The result of perfect play. The greater value is the better: it wins sooner or loses later.

    wdl: 1 for a win, 0 for a draw and -1 for a loss.
    plies: to the end of a won game. None for a draw, and where the tables have no distances.
    """

    wdl: int
    plies: int | None

    def __lt__(self, other: Value) -> bool:
        if not isinstance(other, Value):
            return NotImplemented
        if self.wdl != other.wdl:
            return self.wdl < other.wdl
        return self.wdl * (self.plies or 0) > other.wdl * (other.plies or 0)


class Tables:
    """The tables in a folder that solve() has filled.

    Their values take no account of earlier positions, or of a move limit. Engine.analyse() does.

    It reads the files as it needs them and keeps what it has read, which stays under 1 GB for all
    the Tables of a folder together.

    in_memory: unpack the whole game now, which takes 5.4 GB and some seconds. That changes only
        the speed. Forked workers share this memory. A pickled copy shares it too if its process
        has it, and otherwise reads the files. Raises OSError if the memory is not free.
    """

    def __init__(
        self,
        folder: Folder = "auto",
        blocked_goats: BlockedGoats = "draw",
        *,
        in_memory: bool = False,
    ) -> None:
        self.folder: Path = table_folder(folder)
        self.blocked_goats = blocked_goats
        self.in_memory = False
        rules = to_native(Rules(blocked_goats))
        real_folder = os.path.realpath(self.folder)
        store = _stores.setdefault(real_folder, _native.BlockStore())
        self._tables = _native.Tables(self.folder, rules, store)
        self._last_test: dict[tuple[int, Kind, int], Samples] = {}
        last_hand = self._tables.last_hand()
        if last_hand < 0:
            raise missing_tables(self.folder)
        self._contents = real_folder, blocked_goats, last_hand
        if instance("in_memory", in_memory, bool):
            load = partial(_native.TablesInMemory.load, self.folder, rules, last_hand)
            self._use(_loaded.get(self._contents) or run_task(load))

    def probe(self, board: Board) -> Value:
        """For the side to move."""
        return Value(*self._tables.probe(game_of(board)))

    def probe_moves(self, board: Board) -> dict[Move, Value]:
        """Each legal move's value for the side that makes it, best first. Its plies include it."""
        values = self._tables.probe_moves(game_of(board))
        return {MOVES[action]: Value(*value) for action, value in values}

    def sample(self, count: int, kind: Kind = "games", *, seed: int | None = None) -> Samples:
        """Samples positions in which the game goes on. A seed always gives the same ones.

        "games": those of games between players who now and then go wrong.
        "critical": from such games, those with a mistake that no short tactic punishes. The two
            sides and the three phases get equal shares.
        "uniform": each position is as likely as any other, even if no game reaches it.
        """
        one_of("kind", kind, get_args(Kind))
        count = whole_number("count", count, 0, MAX_COUNT)
        seed = seed_or_fresh(seed)
        _native.check_memory(count * _BYTES_PER_SAMPLE)
        observations = np.empty((count, *OBSERVATION_SHAPE), np.int8)
        run_task(partial(self._tables.sample, kind, seed, observations))
        return self._label(observations)

    def label(self, observations: ArrayLike) -> Samples:
        """Gives a batch of your own positions their values, as from self-play."""
        batch = as_observations(observations)
        _native.check_memory(len(batch) * _BYTES_PER_SAMPLE)
        return self._label(batch.copy())

    def score(
        self, policy: Player, count: int = 3000, kind: Kind = "critical", *, seed: int = 2**32
    ) -> PolicyScore:
        """Samples.score() on a sample, which is kept for the next call.

        The default seed is one that training is unlikely to use.
        """
        test = count, kind, seed_or_fresh(seed)
        samples = self._last_test.get(test) or self.sample(count, kind, seed=test[2])
        self._last_test = {test: samples}
        return samples.score(policy)

    def __reduce__(self) -> tuple[Callable[..., Tables], tuple[Path, BlockedGoats], bool]:
        return Tables, (self.folder, self.blocked_goats), self.in_memory

    def __setstate__(self, was_in_memory: bool) -> None:
        """A copy never loads the tables, or each spawned worker would take 5.4 GB unasked."""
        if was_in_memory and (loaded := _loaded.get(self._contents)):
            self._use(loaded)

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        choice = ", in_memory=True" if self.in_memory else ""
        return f"Tables({str(self.folder)!r}, {self.blocked_goats!r}{choice})"

    def _use(self, loaded: _native.TablesInMemory) -> None:
        _loaded[self._contents] = loaded
        self._tables.use(loaded)
        self.in_memory = True

    def _label(self, observations: NDArray[np.int8]) -> Samples:
        values = np.empty(len(observations), np.int8)
        move_values = np.empty((len(observations), ACTION_COUNT), np.int8)
        run_task(partial(self._tables.label, observations, values, move_values))
        return Samples(observations, move_values != ILLEGAL, values, move_values)


def solve(
    folder: Folder = "auto",
    blocked_goats: BlockedGoats = "draw",
    *,
    sliding_only: bool = False,
    distances: bool = False,
    threads: int | None = None,
    progress: bool = True,
) -> Tables:
    """Makes whichever tables the folder lacks, so it goes on where an earlier call was stopped.

    The whole game takes 1.4 GB of memory and 392 MiB of disk. "auto" is the folder that the
    baghchal program uses too.

    blocked_goats: the tables for "draw" serve both rules, so you can leave it out and open
        Tables(folder, "loss"). "loss" makes a whole set of files for that rule alone.
    sliding_only: only the positions with no goat in hand, which take 7 MiB.
    distances: keep the length of a win while goats are in hand too, for 5.2 GB and 1,892 MiB.
    threads: by default, one for each core.
    progress: whether to show a bar on standard error.
    """
    path = table_folder(folder)
    rules = to_native(Rules(blocked_goats))
    count = 0 if threads is None else whole_number("threads", threads, 1, _native.MAX_THREADS)
    work = partial(_native.solve, path, rules, bool(distances), bool(sliding_only), count)
    layout = "Solving {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left"
    # The delay hides the bar if there is nothing left to solve.
    with ProgressBar(
        total=1000, miniters=1, bar_format=layout, disable=not progress, delay=0.001
    ) as bar:
        run_task(work, lambda done: bar.update(round(1000 * done) - bar.n) if done else None)
    return Tables(path, blocked_goats)
