"""A PettingZoo environment, in which two agents take turns: baghchal_engine.zoo.env()."""

from collections.abc import Mapping
from typing import Any, SupportsIndex, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._arrays import ACTION_COUNT
from ._board import Board
from ._checks import one_of
from ._episode import RENDER_MODES, Episode, as_rules, observation_space, render, start_in
from ._messages import warn
from ._rules import RATED_RULES, Rules, Side
from ._starts import check_playable


class BaghChalAECEnv(AECEnv):  # type: ignore[misc, unused-ignore]
    """The agents are "goats" and "tigers". Each observes a dict of "observation" and "action_mask".

    The reward is 1, 0 or -1 at the end of the game, and 0 before. The move limit truncates a game.
    An action that the mask rules out loses at once, and sets the agent's info["illegal"].
    """

    metadata = {  # noqa: RUF012 - As PettingZoo has it.
        "name": "baghchal_v0",
        "render_modes": ["human", *RENDER_MODES],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: Rules | Mapping[str, Any] = RATED_RULES, render_mode: str | None = None
    ) -> None:
        super().__init__()
        self.render_mode = one_of("render_mode", render_mode, ("human", *RENDER_MODES, None))
        self.possible_agents: list[Side] = list(get_args(Side))
        self.action_spaces: dict[Side, spaces.Space[Any]] = {
            side: spaces.Discrete(ACTION_COUNT) for side in self.possible_agents
        }
        self.observation_spaces = {
            side: spaces.Dict(
                observation=observation_space(),
                action_mask=spaces.Box(0, 1, (ACTION_COUNT,), np.int8),
            )
            for side in self.possible_agents
        }
        self._rules = as_rules(rules)
        self._episode = Episode(Board(rules=self._rules))

    @property
    def board(self) -> Board:
        return self._episode.board

    def observation_space(self, agent: Side) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: Side) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """options={"position": ...} starts this one game from a Board, a FEN or an observation.

        The game has no chance in it, so it needs no seed.
        """
        start, error = start_in(options, self._rules)
        if error:  # PettingZoo requires that any options be taken, so this only warns.
            warn(vars(error)["code"], str(error))
        self._episode = Episode(check_playable(start))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._describe()

    def step(self, action: SupportsIndex | None) -> None:
        if self._episode.is_over():
            self._was_dead_step(action)
            return
        self._episode.play(action)  # type: ignore[arg-type]  # It refuses None.
        self._describe()
        self._accumulate_rewards()

    def observe(self, agent: Side) -> dict[str, NDArray[np.int8]]:
        mask = self._episode.mask(agent).astype(np.int8)
        return {"observation": self.board.observation(), "action_mask": mask}

    def render(self) -> Any:
        """In the mode "human" it prints the board, as each reset and move does."""
        if self.render_mode != "human":
            return render(self.board, self.render_mode)
        print(self.board)
        return None

    def close(self) -> None:
        """It holds nothing to release, but PettingZoo requires this beside render()."""

    def _describe(self) -> None:
        episode = self._episode
        is_terminated, is_truncated = episode.ending()
        self.agent_selection = self.board.turn
        self.rewards = {side: episode.reward(side) for side in self.agents}
        self.terminations = dict.fromkeys(self.agents, is_terminated)
        self.truncations = dict.fromkeys(self.agents, is_truncated)
        self.infos = {side: {"illegal": side == episode.offender} for side in self.agents}
        if self.render_mode == "human":
            self.render()


def env(rules: Rules | Mapping[str, Any] = RATED_RULES, render_mode: str | None = None) -> Any:
    """A BaghChalAECEnv, in PettingZoo's wrapper that checks the order of the calls."""
    return OrderEnforcingWrapper(BaghChalAECEnv(rules, render_mode))
