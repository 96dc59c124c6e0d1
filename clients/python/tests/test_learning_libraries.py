"""Other libraries' checkers and learners on our environments. Each test needs its library."""

import random

import gymnasium
import numpy as np
import pytest
from support import GOATS_WIN_IN_ONE, SLIDING

import baghchal_engine as bc

NAME = "baghchal_engine.gym:BaghChal-v0"

# The checkers give advice, such as that three axes look like an image.
pytestmark = pytest.mark.filterwarnings("ignore")


def library(name):
    return pytest.importorskip(name, reason=f"{name} is not installed")


def test_stable_baselines_checks_creates_and_trains_it():
    sb3 = library("stable_baselines3")
    from stable_baselines3.common.env_checker import check_env
    from stable_baselines3.common.env_util import make_vec_env

    check_env(gymnasium.make(NAME, render_mode="rgb_array").unwrapped, skip_render_check=False)
    assert make_vec_env(NAME, 2).render_mode == "rgb_array"
    model = sb3.PPO("MlpPolicy", NAME, n_steps=512, learning_rate=0.003, seed=1).learn(8192)
    # It has no masks, so it must first learn which actions are legal. At random, a tenth are.
    assert np.mean([episode["l"] for episode in model.ep_info_buffer]) > 2


def test_maskable_ppo_trains_with_no_illegal_move_and_can_be_rated():
    contrib = library("sb3_contrib")
    from stable_baselines3.common.env_util import make_vec_env

    def is_legal(names, _):
        return not any(info["illegal"] for info in names["infos"])

    env = make_vec_env(NAME, 4, seed=1, env_kwargs={"side": "tigers"})
    model = contrib.MaskablePPO("MlpPolicy", env, n_steps=256, seed=1).learn(4096, is_legal)
    assert model.num_timesteps == 4096

    def policy(observations, masks):
        return model.predict(observations, action_masks=masks)[0]

    assert bc.rate(policy, 10).summary["forfeits"] == 0


def test_a_pytorch_module_is_a_player():
    torch = library("torch")

    class Policy(torch.nn.Linear):
        def forward(self, observations, masks):
            return super().forward(torch.as_tensor(observations).flatten(1).bfloat16())

    class Function(torch.nn.Module):
        def forward(self, board):
            return board.legal_moves[0]

    result = bc.match(Policy(150, bc.ACTION_COUNT).bfloat16(), Function(), 4)
    assert [engine["forfeits"] for engine in result.summary["engines"]] == [0, 0]


def test_pettingzoos_checkers_pass():
    library("pettingzoo")
    from pettingzoo.test import api_test, render_test, seed_test

    from baghchal_engine import zoo

    api_test(zoo.env(), num_cycles=500)
    seed_test(zoo.env)
    render_test(zoo.env)


@pytest.mark.parametrize("start", ["startpos", SLIDING, GOATS_WIN_IN_ONE])
def test_pettingzoos_agents_take_turns_and_each_gets_its_reward(start):
    library("pettingzoo")
    from baghchal_engine import zoo

    env, generator = zoo.env({"move_limit": 6}), random.Random(1)
    for _ in range(10):
        env.reset(options={"position": start})
        board, endings = bc.Board(start, bc.Rules(move_limit=6)), {}
        for agent in env.agent_iter():
            seen, reward, terminated, truncated, _ = env.last()
            assert np.array_equal(seen["observation"], board.observation())
            if terminated or truncated:
                endings[agent] = reward, truncated
                env.step(None)
                continue
            assert (agent, reward) == (board.turn, 0)
            assert np.array_equal(seen["action_mask"], board.mask())
            board.push(generator.choice(board.legal_moves))
            env.step(board.peek().action)
        goats = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}[board.result()]
        is_cut = board.outcome().status == "draw limit"
        assert endings == {"goats": (goats, is_cut), "tigers": (-goats, is_cut)}

    env.reset()
    env.step(0)
    assert (env.rewards, env.infos["goats"]) == ({"goats": -1, "tigers": 1}, {"illegal": True})
