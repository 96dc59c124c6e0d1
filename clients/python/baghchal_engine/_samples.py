"""Positions with exact values, and scoring a player on them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, SupportsIndex, get_args

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import (
    IN_HAND_PLANE,
    TIGERS_TO_MOVE_PLANE,
    transform_masks,
    transform_observations,
)
from ._board import Board
from ._checks import instance
from ._folders import Folder, missing_tables, optional_tables
from ._limits import Limits
from ._messages import bad_input, coded, path_text
from ._players import Mover, Player, Turns
from ._rules import DEFAULT_RULES, Rules, Side
from ._sample_file import LAYOUT, Arrays, load_arrays, save_arrays
from ._tasks import run_task

ILLEGAL: int = _native.ILLEGAL
"""The value of an illegal move. It is below that of any legal one."""

Phase = Literal["early placement", "late placement", "sliding"]

_BATCH_SIZE = 4096
_PHASE_BY_HAND = np.array(_native.phase_names())


@dataclass(frozen=True)
class Mistakes:
    """A mistake gives away a win or a draw, or is illegal."""

    positions: int
    mistakes: int

    @property
    def rate(self) -> float:
        """From 0 to 1, or NaN if there are no positions."""
        return self.mistakes / self.positions if self.positions else float("nan")

    @property
    def interval(self) -> tuple[float, float]:
        """The rate's 95% interval, as in `baghchal-match suite`."""
        if self.positions == 0:
            return 0, 1
        return _native.interval_of_share(self.mistakes, self.positions)


@dataclass(frozen=True, eq=False, repr=False)
class PolicyScore(Mistakes):
    """How often a player went wrong. It prints as a table.

    parts: by the side to move and the phase, as parts["goats", "early placement"].
    illegal: how many of the mistakes were illegal moves.
    samples, is_mistake: the positions, and whether it went wrong in each.
    """

    parts: dict[tuple[Side, Phase], Mistakes]
    illegal: int
    samples: Samples
    is_mistake: NDArray[np.bool_]

    def __repr__(self) -> str:
        rows = {f"{side:8}{phase}": part for (side, phase), part in self.parts.items()}
        lines = [f"{'':24}{'positions':>10}{'mistakes':>10}{'rate':>8}"]
        lines += [
            f"{name:24}{part.positions:10,}{part.mistakes:10,}{part.rate:8.1%}"
            for name, part in {**rows, "all": self}.items()
            if part.positions > 0
        ]
        if self.illegal > 0:
            lines.append(f"Illegal moves among the mistakes: {self.illegal:,}")
        return "\n".join(lines)


def _unfilled(count: int) -> Arrays:
    return {name: np.empty((count, *shape), kind) for name, (kind, shape) in LAYOUT.items()}


@dataclass(frozen=True, eq=False)
class Samples:
    """N positions. A value is 1, 0 or -1: a win, a draw or a loss for the side to move.

    observations: (N, 6, 5, 5).
    masks: (N, 217), true for the legal actions.
    values: (N,).
    move_values: (N, 217), with ILLEGAL for an illegal action.

    A slice, a list of indices or an array of booleans picks some of them, as in NumPy. A whole
    number picks one, and so does each turn of a loop: the arrays then have N = 1. `+` joins two.
    """

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    values: NDArray[np.int8]
    move_values: NDArray[np.int8]

    @staticmethod
    def join(many: Iterable[Samples]) -> Samples:
        """All their positions, in order. Repeats are kept."""
        parts = [_unfilled(0)]  # NumPy cannot join an empty list.
        for samples in instance("the samples to join", many, Iterable):
            parts.append(instance("each part", samples, Samples)._arrays())
        return Samples(**{name: np.concatenate([part[name] for part in parts]) for name in LAYOUT})

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Samples:
        """Reads a file that save() wrote. Any other file raises a ValueError."""
        return Samples(**load_arrays(path))

    @staticmethod
    def from_suite(path: str | os.PathLike[str], tables: Folder | None = "auto") -> Samples:
        """The positions that `baghchal-match suite` counts in a file. It leaves out, with a
        warning, finished games, and positions that came before as any image under SYMMETRIES.

        tables: a Tables, or its folder; "auto" for the usual one; or None. They are needed only for
            positions that come without the values of their moves. Blocked goats count as a draw.
        """
        folder = optional_tables(tables)
        read = partial(_native.SuiteFile.read, path_text(path), Path(path).read_bytes(), folder)
        try:
            suite = run_task(read)
        except ValueError as error:
            if folder and vars(error).get("code") == "plain_position_needs_tables":
                raise missing_tables(folder) from error
            raise
        samples = Samples(**_unfilled(suite.size()))
        suite.write(samples.observations, samples.values, samples.move_values)
        np.not_equal(samples.move_values, ILLEGAL, out=samples.masks)
        return samples

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a compressed .npz to exactly this path. np.load() finds the four arrays in it, and
        `format_version`. An older file is replaced only once the new one is complete.
        """
        save_arrays(path, self._arrays())

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(
        self, rows: int | np.integer[Any] | slice | list[int] | NDArray[Any]
    ) -> Samples:
        if isinstance(rows, int | np.integer) and not isinstance(rows, bool):
            if not -len(self) <= int(rows) < len(self):
                raise coded(IndexError, "sample_out_of_range", index=rows, count=len(self))
            rows = [int(rows)]
        values = self.values[rows]
        if values.ndim != 1:
            raise bad_input("bad_sample_index", text=f"{rows!r:.80}")
        return Samples(self.observations[rows], self.masks[rows], values, self.move_values[rows])

    def __iter__(self) -> Iterator[Samples]:
        return (self[row] for row in range(len(self)))

    def __add__(self, other: Samples) -> Samples:
        return Samples.join([self, other]) if isinstance(other, Samples) else NotImplemented

    def __repr__(self) -> str:
        return f"<Samples of {len(self):,} position{'' if len(self) == 1 else 's'}>"

    def _arrays(self) -> Arrays:
        return {name: getattr(self, name) for name in LAYOUT}

    def board(self, rules: Rules = DEFAULT_RULES) -> Board:
        """The position of a sample of one, as in samples[0].board(). It has no earlier moves."""
        if len(self) != 1:
            raise bad_input("not_one_sample", count=len(self))
        return Board.from_observation(self.observations[0], rules)

    @property
    def right_moves(self) -> NDArray[np.bool_]:
        """(N, 217), true for the actions that keep the position's value."""
        return np.equal(self.move_values, self.values[:, np.newaxis])

    def transform(self, symmetry: SupportsIndex) -> Samples:
        """Their images under one of SYMMETRIES."""
        return Samples(
            transform_observations(self.observations, symmetry),
            transform_masks(self.masks, symmetry),
            self.values.copy(),
            transform_masks(self.move_values, symmetry),
        )

    def score(
        self,
        policy: Player,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
    ) -> PolicyScore:
        """Counts any player's mistakes, in all the positions that have a move.

        A policy is given up to 4,096 at a time. The limits are for an engine. Without them it
        searches up to 100,000 nodes, or for a tenth of a second if it is an outside one.
        """
        has_move = np.asarray(self.masks.any(axis=1))
        chosen = self.values.copy()  # The value of the player's move.
        asked = np.flatnonzero(has_move)
        with closing(Mover(policy, Limits(time, depth, nodes))) as mover:
            for start in range(0, len(asked), _BATCH_SIZE):
                rows = asked[start : start + _BATCH_SIZE]
                actions = mover.choose(self[rows]._turns(), (rows + 1).tolist())
                chosen[rows] = self.move_values[rows, actions]
        is_mistake = chosen < self.values

        sides = self.observations[:, TIGERS_TO_MOVE_PLANE, 0, 0]
        phases = _PHASE_BY_HAND[self.observations[:, IN_HAND_PLANE, 0, 0]]
        parts = {}
        for number, side in enumerate(get_args(Side)):
            for phase in get_args(Phase):
                part = is_mistake[has_move & (sides == number) & (phases == phase)]
                parts[side, phase] = Mistakes(len(part), int(part.sum()))
        illegal = int((chosen == ILLEGAL).sum())
        return PolicyScore(len(asked), int(is_mistake.sum()), parts, illegal, self, is_mistake)

    def _turns(self) -> Turns:
        return Turns(
            len(self), lambda row: self[row].board(), lambda: (self.observations, self.masks)
        )
