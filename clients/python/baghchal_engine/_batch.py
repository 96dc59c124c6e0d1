"""Many games at once, for self-play or against one opponent."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import (
    NO_ACTIONS,
    OBSERVATION_SHAPE,
    TIGERS_TO_MOVE_PLANE,
    as_action_for_each,
    blank_positions,
)
from ._board import Board, game_of
from ._checks import MAX_COUNT, MAX_SEED, instance, next_seed, one_of, seed_or_fresh, whole_number
from ._messages import bad_input, coded
from ._players import Mover, Player, Turns
from ._records import Record
from ._rules import DEFAULT_RULES, Rules, Side
from ._starts import Start, boards_under, check_playable

_BYTES_PER_GAME = 4096


@dataclass(frozen=True, eq=False)
class Step:
    """A row for each game. The arrays are new, so they may be kept.

    observations, masks: the position now. After an ending, that is the start of the next game.
    rewards: 1, 0 or -1, for the side that you have just moved.
    terminated: whether the game has just ended, in any way.
    """

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    # Each position before any restart, with its ending in the top byte.
    _reached: NDArray[np.uint64] = field(repr=False)

    @property
    def tigers_to_move(self) -> NDArray[np.bool_]:
        return self.observations[:, TIGERS_TO_MOVE_PLANE, 0, 0].astype(np.bool_)

    @property
    def endings(self) -> NDArray[np.int8]:
        """0 if the game goes on, and otherwise an index into ENDINGS."""
        return (self._reached >> np.uint64(_native.IDENTITY_BITS)).astype(np.int8)

    @property
    def final_observations(self) -> NDArray[np.int8]:
        """The same as `observations`, except that a game that has ended shows its last position."""
        observations = np.empty((len(self._reached), *OBSERVATION_SHAPE), np.int8)
        _native.observe_states(self._reached, observations)
        return observations


class BatchEnv:
    """`size` games. One that ends starts again at once, from its own start.

    starts: one position for all the games, or one for each: a Board, a FEN or an observation.
    opponent: any player, such as a level. You then play only `side`, and a step is your move and
        its reply. With no opponent you play both sides.
    seed: for the opponent.
    """

    def __init__(
        self,
        size: int,
        rules: Rules = DEFAULT_RULES,
        *,
        starts: Start | Iterable[Start] = "startpos",
        opponent: Player | None = None,
        side: Side = "goats",
        seed: int | None = None,
    ) -> None:
        self._size = whole_number("size", size, 1, MAX_COUNT)
        _native.check_memory(self._size * _BYTES_PER_GAME)
        self._rules = instance("rules", rules, Rules)
        if opponent is None and side != "goats":
            raise bad_input("argument_needs_another", name="side", other="opponent")
        self._side = one_of("side", side, get_args(Side))
        self._opponent = None if opponent is None else Mover(opponent)
        self._generator = np.random.default_rng(seed_or_fresh(seed))
        self._awaits_opponent = False
        self._batch = self._batch_from(starts)
        self.reset()

    def __len__(self) -> int:
        return self._size

    def reset(self, starts: Start | Iterable[Start] | None = None) -> Step:
        """Starts every game again. Any `starts` take the place of the earlier ones."""
        if starts is not None:
            self._batch = self._batch_from(starts)
        return self._advance(NO_ACTIONS)

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in each game. If one is illegal, it plays none and raises ValueError."""
        if self._awaits_opponent:
            raise coded(RuntimeError, "opponent_failed")
        return self._advance(as_action_for_each(actions, self._size))

    def random_actions(self, seed: int | np.random.Generator | None = None) -> NDArray[np.int64]:
        """A legal action for each game. For a repeatable run, pass one Generator to every call."""
        actions = np.empty(self._size, np.int64)
        self._batch.sample_actions(next_seed(seed), actions)
        return actions

    def board(self, index: int) -> Board:
        """A copy of one game, with its moves."""
        return Board._holding(self._batch.game(whole_number("index", index, 0, self._size - 1)))

    def states(self) -> NDArray[np.uint64]:
        """The games' positions, for a StatelessEnv with the same rules."""
        states = np.empty(self._size, np.uint64)
        self._batch.write_states(states)
        return states

    def finished(self) -> list[Record]:
        """The games that the last step ended, in the order of their rows."""
        rows = np.flatnonzero(np.frombuffer(self._ended, np.bool_)).tolist()
        return [Record(Board._holding(self._batch.last_finished(row))) for row in rows]

    def close(self) -> None:
        """Ends an opponent that was given as a command."""
        if self._opponent:
            self._opponent.close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy has the same future, but no finished games."""
        games = [(self.board(row), self._batch.start_plies(row)) for row in range(self._size)]
        return vars(self) | {"_batch": games, "_ended": b""}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        games = [(game_of(board), start_plies) for board, start_plies in state["_batch"]]
        self._batch = _native.GameBatch(self._size, games)

    def _batch_from(self, starts: Start | Iterable[Start]) -> _native.GameBatch:
        boards = boards_under(self._rules, starts)
        if len(boards) not in (1, self._size):
            raise bad_input("bad_start_count", size=self._size, count=len(boards))
        side = self._side if self._opponent else None
        games = [game_of(check_playable(board, side)) for board in boards]
        return _native.GameBatch(self._size, [(game, game.ply()) for game in games])

    def _advance(self, actions: NDArray[np.int64]) -> Step:
        step = self._play(actions)
        if self._opponent:
            self._awaits_opponent, self._ended = True, b""  # These stay if the opponent raises.
            while len(rows := np.flatnonzero(step.tigers_to_move != (self._side == "tigers"))):
                step = self._with_replies(self._opponent, rows, step)
            self._awaits_opponent = False
        self._ended = step.terminated.tobytes()  # A copy, since the caller may change the array.
        return step

    def _with_replies(self, opponent: Mover, rows: NDArray[np.intp], step: Step) -> Step:
        turns = Turns(
            len(rows),
            lambda index: self.board(rows[index]),
            lambda: (step.observations[rows], step.masks[rows]),
        )
        seeds = self._generator.integers(1, MAX_SEED, len(rows)).tolist()
        actions = np.full(self._size, _native.PASS, np.int64)
        actions[rows] = opponent.choose(turns, seeds)
        try:
            reply = self._play(actions, may_pass=True)
        except ValueError as error:
            raise bad_input("bad_move_of_opponent", reason=error) from None
        return Step(
            reply.observations,
            reply.masks,
            step.rewards - reply.rewards,
            step.terminated | reply.terminated,
            np.where(step.terminated, step._reached, reply._reached),
        )

    def _play(self, actions: NDArray[np.int64], may_pass: bool = False) -> Step:
        size = self._size
        observations, masks = blank_positions(size)
        rewards, terminated = np.empty(size, np.float32), np.empty(size, np.bool_)
        reached = np.empty(size, np.uint64)
        self._batch.step(actions, may_pass, observations, masks, rewards, terminated, reached)
        return Step(observations, masks, rewards, terminated, reached)
