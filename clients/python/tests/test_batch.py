import copy
import pickle

import numpy as np
import pytest
from support import GOATS_BLOCKED, GOATS_WIN_IN_ONE

import baghchal_engine as bc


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
        finished = iter(env.finished())
        for i, board in enumerate(boards):
            mover = board.turn
            board.push(bc.MOVES[actions[i]])
            outcome = board.outcome()
            assert step.terminated[i] == bool(outcome)
            assert step.rewards[i] == bool(outcome and outcome.winner == mover)
            assert bc.ENDINGS[step.endings[i]] == (outcome and outcome.status)
            assert np.array_equal(step.final_observations[i], board.observation())
            if outcome:
                assert next(finished).text() == bc.Record(board).text()
                boards[i] = board.root()
                rewards.add(step.rewards[i])
        assert next(finished, None) is None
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


def test_a_game_starts_again_from_its_own_start_and_keeps_the_moves_before_it():
    opened = bc.Board("startpos moves c5 a1b2")
    starts = [GOATS_WIN_IN_ONE, opened, opened.observation()]
    env = bc.BatchEnv(3, bc.Rules(move_limit=10), starts=starts)
    first = env.reset()
    assert [env.board(row).ply() for row in range(3)] == [0, 2, 0]
    records = {}
    for turn in range(300):
        step = env.step(env.random_actions(turn))
        assert np.array_equal(
            step.observations[step.terminated], first.observations[step.terminated]
        )
        records.update(zip(np.flatnonzero(step.terminated), env.finished(), strict=True))
        env = copy.deepcopy(env)
    assert records[0].board(0).fen() == GOATS_WIN_IN_ONE
    assert records[1].moves[:2] == opened.move_stack
    assert records[2].board(0).fen() == opened.fen()
    assert all(record.board().is_game_over() for record in records.values())

    bc.write_games("games.pgn", records.values())
    assert list(map(str, bc.read_games("games.pgn"))) == list(map(str, records.values()))
    assert not env.reset("startpos").observations[:, 1].any()


def test_a_start_that_cannot_be_played_is_refused_and_changes_nothing():
    env = bc.BatchEnv(2, starts="startpos moves c3")
    with pytest.raises(ValueError, match="the game is over"):
        env.reset(["startpos", GOATS_BLOCKED])
    with pytest.raises(ValueError, match="each of the 2 games, not 3"):
        env.reset(["startpos"] * 3)
    assert env.board(0).move_stack == ["c3"]
    with pytest.raises(ValueError, match="before the tigers could move"):
        bc.BatchEnv(1, starts=GOATS_WIN_IN_ONE, opponent=1, side="tigers")
    with pytest.raises(ValueError, match="side goes with opponent"):
        bc.BatchEnv(1, side="tigers")


@pytest.mark.parametrize("side", ["goats", "tigers"])
@pytest.mark.parametrize("opponent", [2, lambda _, masks: masks, lambda it: it.legal_moves[-1]])
def test_against_an_opponent_a_step_is_a_move_and_its_reply(side, opponent):
    env = bc.BatchEnv(8, bc.Rules(move_limit=6), opponent=opponent, side=side, seed=1)
    endings = 0
    for turn in range(150):
        boards = [env.board(row) for row in range(len(env))]
        actions = env.random_actions(turn)
        step = env.step(actions)
        finished = iter(env.finished())
        for row, before in enumerate(boards):
            assert env.board(row).turn == side
            assert np.array_equal(step.observations[row], env.board(row).observation())
            after = next(finished).board() if step.terminated[row] else env.board(row)
            assert after.move_stack[: before.ply() + 1] == [
                *before.move_stack,
                bc.MOVES[actions[row]],
            ]
            assert after.ply() <= before.ply() + 2
            assert np.array_equal(step.final_observations[row], after.observation())
            outcome = after.outcome()
            assert bc.ENDINGS[step.endings[row]] == (outcome and outcome.status)
            winner = outcome and outcome.winner
            assert step.rewards[row] == (0 if not winner else 1 if winner == side else -1)
            endings += bool(outcome)
    assert endings > 10


def test_a_copy_of_a_batch_meets_the_same_replies_and_its_games_differ():
    env = bc.BatchEnv(8, opponent=3, side="tigers")
    twin = pickle.loads(pickle.dumps(env))
    assert len(set(env.states())) > 1
    for turn in range(40):
        env.step(env.random_actions(turn))
        twin.step(twin.random_actions(turn))
        assert np.array_equal(env.states(), twin.states())


def test_after_its_opponent_fails_a_batch_must_be_reset():
    env = bc.BatchEnv(1, opponent=lambda board: "a1b2")
    with pytest.raises(ValueError, match=r"the opponent.*a1b2.* is illegal"):
        env.step([bc.Move("b2").action])
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        env.step([12])
    env.reset()
    env.step([12])
    assert env.board(0).move_stack == ["c3", "a1b2"]
