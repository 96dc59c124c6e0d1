"""Many games at once, for self-play."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import ACTION_COUNT, OBSERVATION_SHAPE, TIGERS_TO_MOVE_PLANE, as_whole_numbers
from ._board import Board, game_of
from ._checks import MAX_COUNT, seed_or_fresh, whole_number
from ._messages import bad_input
from ._rules import DEFAULT_RULES, Rules, to_native

_BYTES_PER_GAME = 4096
_OBSERVATION_BYTES = math.prod(OBSERVATION_SHAPE)


@dataclass(frozen=True, eq=False)
class Step:
    """A row for each game. The arrays are new, so they may be kept.

    observations, masks: the position now. After an ending, that is the start of the next game.
    rewards: 1, 0 or -1, for the side that has just moved.
    terminated: whether that move ended the game.
    """

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]

    @property
    def tigers_to_move(self) -> NDArray[np.bool_]:
        return self.observations[:, TIGERS_TO_MOVE_PLANE, 0, 0].astype(np.bool_)


class BatchEnv:
    """`size` games in which you play both sides. A game that ends starts again at once."""

    def __init__(self, size: int, rules: Rules = DEFAULT_RULES) -> None:
        self._size = whole_number("size", size, 1, MAX_COUNT)
        _native.check_memory(self._size * _BYTES_PER_GAME)
        self._batch = _native.GameBatch(self._size, to_native(rules))

    def __len__(self) -> int:
        return self._size

    def reset(self) -> Step:
        """Starts every game again."""
        step = self._blank_step()
        self._batch.reset(step.observations, step.masks)
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in each game. If one is illegal, it plays none and raises ValueError."""
        numbers = as_whole_numbers(actions)
        if numbers.shape != (self._size,):
            raise bad_input(
                "bad_shape", name="the actions", shape=(self._size,), text=numbers.shape
            )
        step = self._blank_step()
        self._batch.step(numbers, step.observations, step.masks, step.rewards, step.terminated)
        return step

    def random_actions(self, seed: int | np.random.Generator | None = None) -> NDArray[np.int64]:
        """A legal action for each game. For a repeatable run, pass one Generator to every call."""
        if isinstance(seed, np.random.Generator):
            seed = int(seed.bit_generator.random_raw())
        actions = np.empty(self._size, np.int64)
        self._batch.sample_actions(seed_or_fresh(seed), actions)
        return actions

    def board(self, index: int) -> Board:
        """A copy of one game, with its moves."""
        return Board._holding(self._batch.game(whole_number("index", index, 0, self._size - 1)))

    def __getstate__(self) -> list[Board]:
        return [self.board(index) for index in range(self._size)]

    def __setstate__(self, boards: list[Board]) -> None:
        BatchEnv.__init__(self, len(boards), boards[0].rules)
        for index, board in enumerate(boards):
            self._batch.set_game(index, game_of(board))

    def _blank_step(self) -> Step:
        # Both arrays share one allocation. With two, glibc may return the memory to the system
        # after every step, and getting it back takes as long as the step itself.
        block = np.empty(self._size * (_OBSERVATION_BYTES + ACTION_COUNT), np.int8)
        split = self._size * _OBSERVATION_BYTES
        observations = block[:split].reshape(-1, *OBSERVATION_SHAPE)
        masks = block[split:].view(np.bool_).reshape(-1, ACTION_COUNT)
        rewards = np.zeros(self._size, np.float32)
        return Step(observations, masks, rewards, terminated=np.zeros(self._size, np.bool_))
