"""A step with no history, for tree searches."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import (
    ACTION_COUNT,
    NO_ACTIONS,
    OBSERVATION_SHAPE,
    as_action_for_each,
    blank_positions,
)
from ._board import Board, game_of
from ._checks import MAX_COUNT, next_seed, whole_number
from ._messages import bad_input
from ._rules import RATED_RULES, Rules, to_native
from ._starts import Start, boards_under

_BYTES_PER_STATE = 400


@dataclass(frozen=True, eq=False)
class StateStep:
    """A row for each state. The arrays are new, so they may be kept.

    observations: it has no rows if they were not asked for.
    masks: all false for a game that is over.
    rewards: 1, 0 or -1 for the side that has just moved. They are 0 unless that ended the game.
    endings: 0 while the game goes on, and otherwise an index into ENDINGS.
    """

    states: NDArray[np.uint64]
    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    endings: NDArray[np.int8]

    @property
    def terminated(self) -> NDArray[np.bool_]:
        """Whether the game is over, by this move or an earlier one."""
        return self.endings.astype(np.bool_)

    def random_actions(self, seed: int | np.random.Generator | None = None) -> NDArray[np.int64]:
        """A legal action for each state, or 0 if it is over. As in BatchEnv."""
        actions = np.empty(len(self.masks), np.int64)
        _native.sample_actions(self.masks, next_seed(seed), actions)
        return actions


class StatelessEnv:
    """Steps any array of states, and keeps none of them. Threads may share it.

    A state is one uint64: the position, and the plies that count towards the move limit. It knows
    nothing of repetition, so only the move limit ends a game that goes round in circles. That limit
    may be at most 255, and repetition cannot be forbidden.
    """

    def __init__(self, rules: Rules = RATED_RULES) -> None:
        self._native_rules = to_native(rules)
        self._rules = rules
        whole_number("a state's move limit", rules.move_limit, 0, _native.MAX_STATE_MOVE_LIMIT)
        if rules.repetition == "forbidden":
            raise bad_input("state_has_no_history")

    @property
    def rules(self) -> Rules:
        return self._rules

    def init(self, size: int) -> StateStep:
        """`size` copies of the start position."""
        size = whole_number("size", size, 0, MAX_COUNT)
        _native.check_memory(size * _BYTES_PER_STATE)
        return self.observe(self.states("startpos").repeat(size))

    def states(self, positions: Start | Iterable[Start]) -> NDArray[np.uint64]:
        """The state of each Board, FEN or observation."""
        boards = boards_under(self._rules, positions)
        return np.array([_native.state_of(game_of(board)) for board in boards], np.uint64)

    def board(self, state: SupportsIndex) -> Board:
        """A state's position, with no earlier moves."""
        return Board._holding(_native.game_of_state(_as_state(state), self._native_rules))

    def observe(self, states: ArrayLike) -> StateStep:
        """The states as they are."""
        return self._step(_as_states(states), NO_ACTIONS, True)

    def step(self, states: ArrayLike, actions: ArrayLike, *, observe: bool = True) -> StateStep:
        """Plays an action in each state. An illegal one raises a ValueError.

        A state whose game is over stays as it is, whatever its action. It is faster if it need not
        `observe` the new states.
        """
        numbers = _as_states(states)
        return self._step(numbers, as_action_for_each(actions, len(numbers)), observe)

    def __reduce__(self) -> tuple[type["StatelessEnv"], tuple[Rules]]:
        return type(self), (self._rules,)

    def _step(
        self, states: NDArray[np.uint64], actions: NDArray[np.int64], observe: bool
    ) -> StateStep:
        count = len(states)
        if observe:
            observations, masks = blank_positions(count)
        else:
            observations = np.empty((0, *OBSERVATION_SHAPE), np.int8)
            masks = np.empty((count, ACTION_COUNT), np.bool_)
        rewards, endings = np.empty(count, np.float32), np.empty(count, np.int8)
        arrays = np.empty_like(states), observations, masks, rewards, endings
        _native.step_states(self._native_rules, states, actions, *arrays)
        return StateStep(*arrays)


def _as_state(state: Any) -> int:
    return whole_number("a state", state, 0, 2**64 - 1)


def _as_states(states: ArrayLike) -> NDArray[np.uint64]:
    # NumPy would make floats of a list that has numbers both below and above 2**63.
    if isinstance(states, list | tuple):
        return np.array([_as_state(state) for state in states], np.uint64)
    given = np.asarray(states)
    if given.dtype.kind not in "iu":
        raise bad_input("bad_state_type", type=given.dtype)
    if given.ndim != 1:
        raise bad_input("bad_shape", name="the states", shape="(N,)", text=given.shape)
    return np.ascontiguousarray(given, np.uint64)
