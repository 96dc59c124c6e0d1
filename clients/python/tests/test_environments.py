import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import baghchal_engine as bc

NAME = "baghchal_engine.gym:BaghChal-v0"


@pytest.mark.parametrize(
    "rules", [bc.Rules(), bc.Rules("loss", "forbidden"), bc.Rules(move_limit=3)]
)
def test_a_batch_plays_as_single_boards_do(rules):
    env = bc.BatchEnv(16, rules)
    boards = [bc.Board(rules=rules) for _ in range(len(env))]
    step = env.reset()
    rewards = set()
    for turn in range(500):
        assert np.array_equal(step.observations, [board.observation() for board in boards])
        assert np.array_equal(step.masks, [board.mask() for board in boards])
        assert step.tigers_to_move.tolist() == [board.turn == "tigers" for board in boards]
        if turn % 100 == 50:
            env = pickle.loads(pickle.dumps(env))
        actions = env.random_actions(turn)
        step = env.step(actions)
        for i, board in enumerate(boards):
            mover = board.turn
            board.push(bc.MOVES[actions[i]])
            outcome = board.outcome()
            assert step.terminated[i] == bool(outcome)
            assert step.rewards[i] == bool(outcome and outcome.winner == mover)
            if outcome:
                boards[i] = board.root()
                rewards.add(step.rewards[i])
    assert 1 in rewards
    assert env.board(3).move_stack == boards[3].move_stack


def test_a_batch_that_is_shared_among_threads_plays_as_a_small_one_does():
    large, small = bc.BatchEnv(4099), bc.BatchEnv(10)
    rows = [0, 1, 2047, 2048, 2049, 2050, 2051, 4096, 4097, 4098]
    generator = np.random.default_rng(1)
    for _ in range(100):
        actions = large.random_actions(generator)
        whole, part = large.step(actions), small.step(actions[rows])
        assert all(
            np.array_equal(vars(whole)[name][rows], array) for name, array in vars(part).items()
        )


def test_random_actions_are_seeded_and_reach_every_legal_one():
    first, again, other = (bc.BatchEnv(500).random_actions(seed) for seed in (0, 0, None))
    assert first.tolist() == again.tolist() != other.tolist()
    assert {bc.MOVES[action] for action in first} == set(bc.Board().legal_moves)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([12, 0], r"game 1: action 0 \(a1\) is illegal"),
        ([12, 217], "game 1: .* not 217"),
        ([12, -1], "not -1"),
        ([12], r"shape \(2,\)"),
        ([12.0, 12.0], "whole numbers"),
    ],
)
def test_a_batch_with_a_wrong_action_plays_none(actions, cause):
    env = bc.BatchEnv(2)
    with pytest.raises(ValueError, match=cause):
        env.step(actions)
    assert env.board(0).ply() == 0


@pytest.mark.parametrize(("side", "level"), [("goats", 1), ("tigers", 10), ("tigers", "max")])
def test_gymnasiums_checker_passes(side, level):
    check_env(gymnasium.make(NAME, side=side, level=level, render_mode="ansi").unwrapped)


def play(env, seed, choose):
    observation, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while True:
        assert bc.Board.from_observation(observation).fen() == env.unwrapped.board.fen()
        observation, reward, terminated, truncated, info = env.step(choose(info))
        assert not truncated
        assert not info["illegal"]
        if terminated:
            assert not info["action_mask"].any()
            return reward, env.unwrapped.board.move_stack
        assert reward == 0


@pytest.mark.parametrize("side", ["goats", "tigers"])
def test_the_reward_is_the_agents_and_a_seed_repeats_the_game(side):
    env = gymnasium.make(NAME, side=side, level=7)

    def at_random(info):
        return env.action_space.sample(info["action_mask"])

    game = play(env, 1, at_random)
    assert game[0] == -1
    assert play(env, 2, at_random) != game
    env = copy.deepcopy(env)
    assert play(env, 1, at_random) == game

    env = gymnasium.make(NAME, side=side, level=1)
    engine = bc.Engine()
    assert play(env, 1, lambda _: engine.play(env.unwrapped.board, nodes=20_000).action)[0] == 1


def test_an_illegal_action_loses_and_ends_the_game():
    env = gymnasium.make(NAME)
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(12)
    with pytest.raises(ValueError, match="from 1 to 10"):
        gymnasium.make(NAME, level=0)


def test_settings_that_would_have_no_effect_are_refused(tmp_path):
    with pytest.raises(ValueError, match="no options"):
        gymnasium.make(NAME).reset(options={"fen": "startpos"})
    only_loss = bc.solve(tmp_path / "loss", "loss", sliding_only=True, progress=False)
    with pytest.raises(FileNotFoundError, match=r"solve\('.*loss'\)"):
        gymnasium.make(NAME, level="max", tables=only_loss)
