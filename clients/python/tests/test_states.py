"""The stateless step, against boards that play one move at a time."""

import pickle

import numpy as np
import pytest
from support import GOATS_BLOCKED, GOATS_WIN_IN_ONE, SLIDING, random_boards

import baghchal_engine as bc

FIELDS = "states", "observations", "masks", "rewards", "endings"


@pytest.mark.parametrize("rules", [bc.Rules(move_limit=5), bc.Rules("loss", move_limit=7)])
def test_every_action_does_what_it_does_on_a_board(rules):
    """No position can occur three times within these limits."""
    env = bc.StatelessEnv(rules)
    boards = [*random_boards(1, 12, rules)]
    for fen in SLIDING, GOATS_WIN_IN_ONE, "GTGGG/1TGGG/TTGGG/GGGGG/GGGGG t 0 0":
        boards += random_boards(2, 6, rules, fen)
    boards.append(bc.Board("T1GGG/TTGGG/TGGGG/GGGGG/GGGGG t 0 0", rules))
    endings = set()
    for board, state in zip(boards, env.states(boards), strict=True):
        assert env.board(state) == board
        if board.is_game_over():
            continue
        actions = [move.action for move in board.legal_moves]
        step = env.step([state] * len(actions), actions)
        for row, action in enumerate(actions):
            after = board.copy()
            after.push(action)
            outcome = after.outcome()
            endings.add(outcome and outcome.status)
            assert step.states[row] == env.states(after)[0]
            assert np.array_equal(step.observations[row], after.observation())
            assert np.array_equal(step.masks[row], after.mask() & (outcome is None))
            assert bc.ENDINGS[step.endings[row]] == (outcome and outcome.status)
            assert step.terminated[row] == bool(outcome)
            assert step.rewards[row] == bool(outcome and outcome.winner == board.turn)
        for action in np.flatnonzero(~board.mask())[board.ply() % 3 :: 3]:
            with pytest.raises(ValueError, match="is illegal"):
                env.step([state], [action])
    blocked = "tigers blocked" if rules.blocked_goats == "loss" else "draw blocked"
    assert endings == {None, "tigers captures", "goats trapped", "draw limit", blocked}


def test_a_state_knows_nothing_of_repetition():
    env = bc.StatelessEnv(bc.Rules())
    start = states = env.states(SLIDING)
    for move in ["d2d1", "a1b1", "d1d2", "b1a1"] * 5:
        step = env.step(states, [bc.Move(move).action])
        states = step.states
        assert not step.terminated[0]
    assert states == start
    with pytest.raises(ValueError, match="repetition cannot be forbidden"):
        bc.StatelessEnv(bc.Rules(repetition="forbidden"))
    with pytest.raises(ValueError, match="255"):
        bc.StatelessEnv(bc.Rules(move_limit=256))


def test_the_longest_limit_ends_a_game_on_time():
    env = pickle.loads(pickle.dumps(bc.StatelessEnv(bc.Rules(move_limit=255))))
    step = env.observe(env.states(SLIDING))
    moves = iter(["d2d1", "a1b1", "d1d2", "b1a1"] * 64)
    for _ in range(255):
        assert not step.terminated[0]
        step = env.step(step.states.tolist(), [bc.Move(next(moves)).action])
    assert bc.ENDINGS[step.endings[0]] == env.board(step.states[0]).outcome().status == "draw limit"
    assert env.observe(step.states.view(np.int64)).states == step.states


def test_a_finished_game_stays_as_it_is_and_earns_nothing_more():
    env = bc.StatelessEnv(bc.Rules("loss"))
    states = env.states([GOATS_BLOCKED] * 3)
    step = env.step(states, [0, -1, 1000])
    assert np.array_equal(step.states, states)
    assert step.terminated.all()
    assert not step.rewards.any()
    assert not step.masks.any()


def test_a_large_batch_steps_as_its_parts_do_and_as_a_batch_of_games_does():
    rules = bc.Rules(move_limit=7)
    env, games = bc.StatelessEnv(rules), bc.BatchEnv(50, rules)
    step = env.init(16_387)
    generator = np.random.default_rng(1)
    is_first_game = np.ones(50, bool)
    for _ in range(60):
        actions = step.random_actions(generator)
        part = env.step(step.states[8170:8220], actions[8170:8220])
        unobserved = env.step(step.states, actions, observe=False)
        step = env.step(step.states, actions)
        for name in FIELDS:
            assert np.array_equal(getattr(step, name)[8170:8220], getattr(part, name))
        assert np.array_equal(unobserved.masks, step.masks)
        assert len(unobserved.observations) == 0
        own = np.where(is_first_game, actions[-50:], games.random_actions(generator))
        is_first_game &= ~games.step(own).terminated
        assert np.array_equal(games.states()[is_first_game], step.states[-50:][is_first_game])
    assert len(set(step.states)) > 16_000


@pytest.mark.parametrize(
    ("states", "actions", "cause"),
    [
        (None, [12, 0], r"state 1: action 0 \(a1\) is illegal"),
        (None, [217, 12], "state 0: .* not 217"),
        (None, [12], r"shape \(2,\)"),
        ([0, 0], [12, 12], "state 0: 0 is not the state of any position"),
        (np.zeros(2), [12, 12], "float64"),
        (np.zeros((1, 2), int), [12, 12], r"shape \(N,\)"),
    ],
)
def test_bad_input_is_named(states, actions, cause):
    env = bc.StatelessEnv()
    with pytest.raises(ValueError, match=cause):
        env.step(env.init(2).states if states is None else states, actions)
