"""A Gymnasium environment against the engine: gymnasium.make("baghchal_engine.gym:BaghChal-v0")."""

from typing import Any, SupportsIndex, get_args

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._arrays import ACTION_COUNT
from ._board import Board
from ._checks import one_of
from ._engine import Engine, Level
from ._folders import Folder
from ._messages import bad_input, coded
from ._move import Move
from ._rules import Rules, Side
from ._tables import Tables

# The settings with which the levels were rated.
_RATED_RULES = Rules(move_limit=60)
_RATED_NODES = 100_000

_PLANE_MAXIMA = np.array([np.full((5, 5), most) for most in (1, 1, 1, 1, 20, 5)], np.int8)


class BaghChalEnv(gymnasium.Env[NDArray[np.int8], np.int64]):
    """You play `side` against the engine at `level`, and a step is your move and its reply.

    The reward is 1, 0 or -1 at the end of the game, and 0 before. info["action_mask"] has the legal
    actions. Any other action loses at once, and sets info["illegal"].

    "max" searches 100,000 nodes a move, and plays perfectly if it is given `tables`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - As Gymnasium has it.

    def __init__(
        self,
        side: Side = "goats",
        level: Level = 1,
        rules: Rules = _RATED_RULES,
        tables: Folder | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.side = one_of("side", side, get_args(Side))
        self.level = level
        self.render_mode = one_of("render_mode", render_mode, ("ansi", None))
        self.board = Board(rules=rules)
        self.observation_space = spaces.Box(0, _PLANE_MAXIMA, dtype=np.int8)
        self.action_space = spaces.Discrete(ACTION_COUNT)
        self._engine = Engine(None if tables is None else Tables(tables, rules.blocked_goats))
        self._engine.play(self.board, level, depth=1)  # A wrong level is refused now.
        self._is_running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """If the engine is to move first, it does so."""
        if options:
            raise bad_input("reset_has_no_options", text=repr(options))
        super().reset(seed=seed)
        self._engine.new_game(int(self.np_random.integers(2**63)))
        self.board = self.board.root()
        self._is_running = True
        self._reply()
        return self.board.observation(), self._info(illegal=False)

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise coded(gymnasium.error.ResetNeeded, "reset_needed")
        move = Move.from_action(action)
        illegal = move not in self.board.legal_moves
        if not illegal:
            self.board.push(move)
            self._reply()
        self._is_running = not illegal and not self.board.is_game_over()
        reward = -1.0 if illegal else self._reward()
        return self.board.observation(), reward, not self._is_running, False, self._info(illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that libraries of masked algorithms look for."""
        return self.board.mask() & self._is_running

    def render(self) -> Any:
        return str(self.board) if self.render_mode == "ansi" else None

    def _reply(self) -> None:
        if self.board.turn != self.side and not self.board.is_game_over():
            self.board.push(self._engine.play(self.board, self.level, nodes=_RATED_NODES))

    def _reward(self) -> float:
        outcome = self.board.outcome()
        if outcome is None or outcome.winner is None:
            return 0.0
        return 1.0 if outcome.winner == self.side else -1.0

    def _info(self, illegal: bool) -> dict[str, Any]:
        # action_space.sample() takes a mask of int8 only.
        return {"action_mask": self.action_masks().astype(np.int8), "illegal": illegal}


gymnasium.register("BaghChal-v0", entry_point="baghchal_engine.gym:BaghChalEnv")
