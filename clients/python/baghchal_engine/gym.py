"""A Gymnasium environment against any player: gymnasium.make("baghchal_engine.gym:BaghChal-v0")."""

from collections.abc import Mapping
from typing import Any, SupportsIndex, get_args

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._arrays import ACTION_COUNT
from ._board import Board
from ._checks import MAX_SEED, one_of
from ._engine import Engine, Level
from ._episode import RENDER_MODES, Episode, as_rules, observation_space, render, start_in
from ._folders import Folder
from ._messages import bad_input, coded
from ._players import Mover, Player, Turns, kind_of
from ._rules import RATED_RULES, Rules, Side
from ._starts import check_playable
from ._tables import Tables


class BaghChalEnv(gymnasium.Env[NDArray[np.int8], np.int64]):
    """You play `side`, and a step is your move and its reply.

    The reward is 1, 0 or -1 at the end of the game, and 0 before. The move limit truncates a game.
    info["action_mask"] has the legal actions. Any other action loses at once, and sets
    info["illegal"].

    level: "max" searches 100,000 nodes a move, and plays perfectly if it is given `tables`.
    opponent: any player, in place of the level. It too loses by an illegal move.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012 - As Gymnasium has it.

    def __init__(
        self,
        side: Side = "goats",
        level: Level = 1,
        rules: Rules | Mapping[str, Any] = RATED_RULES,
        tables: Folder | None = None,
        render_mode: str | None = None,
        *,
        opponent: Player | None = None,
    ) -> None:
        self.side = one_of("side", side, get_args(Side))
        self.level = level
        self.render_mode = one_of("render_mode", render_mode, (*RENDER_MODES, None))
        self.observation_space = observation_space()
        self.action_space = spaces.Discrete(ACTION_COUNT)
        self._rules = as_rules(rules)
        self._episode = Episode(Board(rules=self._rules))
        self._can_step = False
        if opponent is not None and level != 1:
            raise bad_input("level_and_opponent")
        if opponent is None and kind_of(level) != "level":
            raise bad_input("not_a_level", text=f"{level!r:.80}")
        player = level if opponent is None else opponent
        if tables is not None and kind_of(player) != "level":
            raise bad_input("argument_needs_another", name="tables", other="a level")
        engine = None if tables is None else Engine(Tables(tables, self._rules.blocked_goats))
        self._opponent = Mover(player, engine=engine)

    @property
    def board(self) -> Board:
        return self._episode.board

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """options={"position": ...} starts this one game from a Board, a FEN or an observation.

        If the opponent is to move first, it does so.
        """
        start, error = start_in(options, self._rules)
        if error:
            raise error
        self._episode = Episode(check_playable(start, self.side))
        super().reset(seed=seed)
        self._reply()
        if self._episode.offender:
            raise bad_input("opponent_cannot_begin", fen=start.fen())
        return self.board.observation(), self._info()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        if not self._can_step or self._episode.is_over():
            raise coded(gymnasium.error.ResetNeeded, "reset_needed")
        self._episode.play(action)
        self._reply()
        reward = self._episode.reward(self.side)
        return self.board.observation(), reward, *self._episode.ending(), self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that libraries of masked algorithms look for."""
        return self._episode.mask(self.side)

    def render(self) -> Any:
        return render(self.board, self.render_mode)

    def close(self) -> None:
        self._opponent.close()

    def _reply(self) -> None:
        self._can_step = False  # It stays so if the opponent raises.
        if self.board.turn != self.side and not self._episode.is_over():
            seed = int(self.np_random.integers(1, MAX_SEED))
            self._episode.play(self._opponent.choose(Turns.of([self.board]), [seed])[0])
        self._can_step = True

    def _info(self) -> dict[str, Any]:
        # action_space.sample() takes a mask of int8 only.
        mask = self.action_masks().astype(np.int8)
        return {"action_mask": mask, "illegal": self._episode.offender == self.side}


gymnasium.register("BaghChal-v0", entry_point="baghchal_engine.gym:BaghChalEnv")
