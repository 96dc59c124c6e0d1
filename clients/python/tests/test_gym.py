import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from support import GOATS_WIN_IN_ONE, SLIDING, random_boards

import baghchal_engine as bc

NAME = "baghchal_engine.gym:BaghChal-v0"


@pytest.mark.parametrize(("side", "level"), [("goats", 1), ("tigers", 10), ("tigers", "max")])
def test_gymnasiums_checker_passes(side, level):
    check_env(gymnasium.make(NAME, side=side, level=level, render_mode="ansi").unwrapped)


def play(env, seed, choose):
    observation, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while True:
        assert bc.Board.from_observation(observation).fen() == env.unwrapped.board.fen()
        observation, reward, terminated, truncated, info = env.step(choose(info))
        assert not info["illegal"]
        if terminated or truncated:
            assert info["action_mask"].any() == truncated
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
    with pytest.raises(ValueError, match="only option"):
        gymnasium.make(NAME).reset(options={"fen": "startpos"})
    only_loss = bc.solve(tmp_path / "loss", "loss", sliding_only=True, progress=False)
    with pytest.raises(FileNotFoundError, match=r"solve\('.*loss'\)"):
        gymnasium.make(NAME, level="max", tables=only_loss)
    with pytest.raises(ValueError, match="not both"):
        gymnasium.make(NAME, level=3, opponent=4)
    with pytest.raises(ValueError, match="not a level"):
        gymnasium.make(NAME, level="baghchal")


def test_a_reset_starts_one_game_from_a_position():
    env = gymnasium.make(NAME)
    env.reset(options={"position": bc.Board(GOATS_WIN_IN_ONE)})
    winning = bc.Engine(None).play(env.unwrapped.board, depth=2)
    assert env.step(winning.action)[1:4] == (1, True, False)
    assert np.array_equal(env.reset()[0], bc.Board().observation())
    env.reset(options={"position": "startpos moves c3"})
    assert env.unwrapped.board.ply() == 2


def test_the_move_limit_truncates_and_a_repetition_terminates():
    def back_again(board):
        last = board.move_stack[-2:-1]
        return last[0].to_point + last[0].from_point if last else "a1b1"

    for limit, ending in (4, (False, True)), (0, (True, False)):
        env = gymnasium.make(NAME, rules=bc.Rules(move_limit=limit), opponent=back_again)
        env.reset(options={"position": SLIDING})
        moves = ["d2d1", "d1d2"] * (1 if limit else 2)
        results = [env.step(bc.Move(move).action)[1:4] for move in moves]
        assert results == [(0, False, False)] * (len(moves) - 1) + [(0, *ending)]


@pytest.mark.parametrize(
    "settings",
    [{"level": 3}, {"level": 9}, {"opponent": "baghchal --level 3"}, {"opponent": bc.Engine(None)}],
)
def test_a_copy_has_the_same_future(settings):
    env = gymnasium.make(NAME, **settings)
    env.reset(seed=1)
    env.step(2)
    futures = []
    for twin in copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env:
        for _ in range(4):
            twin.step(twin.unwrapped.board.legal_moves[0].action)
        futures.append(twin.unwrapped.board.move_stack)
        twin.close()
    assert futures[0] == futures[1] == futures[2]


def test_a_policy_can_be_the_opponent_and_loses_by_an_illegal_move():
    env = gymnasium.make(NAME, opponent=lambda _, masks: masks)
    env.reset()
    env.step(12)
    assert env.unwrapped.board.move_stack == ["c3", "a1b1"]
    env = gymnasium.make(NAME, opponent=lambda _, masks: [0])
    env.reset()
    _, reward, terminated, _, info = env.step(12)
    assert (reward, terminated, info["illegal"]) == (1, True, False)


def test_its_settings_survive_json():
    rules = bc.Rules("loss", move_limit=7)
    spec = gymnasium.make(NAME, rules=rules, side="tigers").spec
    assert gymnasium.make(EnvSpec.from_json(spec.to_json())).unwrapped.board.rules == rules


def test_a_frame_shows_every_piece_and_both_counts():
    env = gymnasium.make(NAME, render_mode="rgb_array", opponent=1).unwrapped
    check_env(gymnasium.make(NAME, render_mode="rgb_array").unwrapped)
    frames = {}
    for board in random_boards(1, 2):
        if board.turn == "goats" and not board.is_game_over():
            env.reset(options={"position": board})
            frame = frames[board.fen()] = env.render()
            centres = frame[288::-64, 32::64]
            tigers, goats = board.observation()[:2]
            assert np.array_equal((centres == 255).all(axis=2), goats)
            assert np.array_equal(centres[..., 0] - centres[..., 2].astype(int) > 150, tigers)
            assert (frame[328, 16:256:12] == 255).all(axis=1).sum() == board.in_hand
            assert (frame[328, 256::12, 1] < 50).sum() == board.captured
    assert len({frame.tobytes() for frame in frames.values()}) == len(frames) > 20
