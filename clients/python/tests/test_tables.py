import pickle
import shutil
from collections import Counter
from hashlib import sha256

import numpy as np
import pytest
from support import GOATS_BLOCKED, GOATS_WIN_IN_ONE, rows

import baghchal_engine as bc

KINDS = ["games", "critical", "uniform"]


def wdl(value, board):
    """From a value of critical.tsv, such as "T31"."""
    return 0 if value == "D" else 1 if value[0].lower() == board.turn[0] else -1


def exact_positions(count):
    for fen, value, moves in rows("critical.tsv")[:count]:
        yield bc.Board(fen), value, dict(move.split("=") for move in moves.split())


def same(a, b):
    return all(np.array_equal(array, vars(b)[name]) for name, array in vars(a).items())


def test_probes_agree_with_an_independent_solver(tables):
    for board, value, moves in exact_positions(300):
        assert tables.probe(board).wdl == wdl(value, board)
        found = tables.probe_moves(board)
        assert {move: it.wdl for move, it in found.items()} == {
            move: wdl(it, board) for move, it in moves.items()
        }
        assert list(found.values()) == sorted(found.values(), reverse=True)
        if board.in_hand == 0:
            assert all(
                it.plies == (int(moves[move][1:] or 0) or None) for move, it in found.items()
            )


def test_labels_agree_with_an_independent_solver(tables):
    positions = list(exact_positions(600))
    samples = tables.label([board.observation() for board, _, _ in positions])
    for row, (board, value, moves) in enumerate(positions):
        expected = [wdl(moves[move], board) if move in moves else bc.ILLEGAL for move in bc.MOVES]
        assert samples.move_values[row].tolist() == expected
        assert samples.values[row] == wdl(value, board)
        assert np.array_equal(samples.masks[row], board.mask())


def test_a_finished_game_has_its_result_and_no_moves(tables):
    texts = [f"{GOATS_WIN_IN_ONE} moves c2c1", GOATS_BLOCKED, "T3T/5/5/5/T3T t 15 5"]
    boards = [bc.Board(text) for text in texts]
    assert [tables.probe(board) for board in boards] == [
        bc.Value(-1, 0),
        bc.Value(0, None),
        bc.Value(1, 0),
    ]
    assert [tables.probe_moves(board) for board in boards] == [{}] * 3
    samples = tables.label([board.observation() for board in boards])
    assert samples.values.tolist() == [-1, 0, 1]
    assert samples.score(lambda _, masks: masks).positions == 0


@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_has_unfinished_positions_of_every_hand_and_follows_its_seed(late_tables, kind):
    tables = bc.Tables(late_tables)
    samples = tables.sample(700, kind, seed=1)
    assert samples.masks.any(axis=1).all()
    assert set(samples.observations[:, 4, 0, 0]) == {0, 1, 2}
    assert same(samples, tables.sample(700, kind, seed=1))
    assert not same(samples, tables.sample(700, kind, seed=2))
    assert not same(tables.sample(20, kind), tables.sample(20, kind))
    assert [len(tables.sample(count, kind)) for count in (0, 1)] == [0, 1]


@pytest.mark.parametrize("rule", ["draw", "loss"])
def test_the_files_and_memory_give_the_same_samples_and_values(tables, late_tables, rule):
    """With four goats in hand, every depth of search ends in both kinds of file."""
    for pattern in "*-hand-04.*", "*-differences":
        for file in tables.folder.glob(pattern):
            shutil.copy(file, late_tables)
    from_files = bc.Tables(late_tables, rule)
    in_memory = bc.Tables(late_tables, rule, in_memory=True)
    for kind, count in ("games", 30_000), ("critical", 700), ("uniform", 100_000):
        samples = from_files.sample(count, kind, seed=1)
        assert same(samples, in_memory.sample(count, kind, seed=1))
    for observation in samples.observations[:500]:
        board = bc.Board.from_observation(observation, bc.Rules(rule))
        assert from_files.probe_moves(board) == in_memory.probe_moves(board)


@pytest.mark.parametrize(
    ("kind", "count", "digest"),
    [
        ("games", 10_000, "a52fe47133663787"),
        ("critical", 60, "34248ea2ef9b3256"),
        ("uniform", 3000, "7696e57022a86879"),
    ],
)
def test_a_seed_gives_the_recorded_sample(tables, kind, count, digest):
    samples = tables.sample(count, kind, seed=1)
    arrays = samples.observations, samples.values, samples.move_values
    assert sha256(b"".join(array.tobytes() for array in arrays)).hexdigest().startswith(digest)


def test_a_probe_has_a_distance_wherever_the_sliding_phase_gives_one(tables):
    samples = tables.sample(20_000, "uniform", seed=6)
    for observation in samples.observations[samples.values != 0]:
        board = bc.Board.from_observation(observation)
        has_distance = board.in_hand - (board.turn == "goats") < 2
        assert (tables.probe(board).plies is not None) == has_distance
    fifth_capture = tables.probe_moves(bc.Board("T3T/5/5/5/TG2T t 15 4"))[bc.Move("a1c1")]
    assert fifth_capture == bc.Value(1, 1)


def test_a_sample_that_memory_cannot_hold_is_refused(tables):
    with pytest.raises(OSError, match="MiB of memory is needed"):
        tables.sample(2**31 - 1)


def test_uniform_samples_follow_the_census(tables):
    census = Counter()
    for captured, hand, side, tigers, draws, goats, *_ in rows("census-draw.tsv"):
        wins, losses = (tigers, goats) if side == "t" else (goats, tigers)
        for value, count in (1, wins), (0, draws), (-1, losses):
            for key in ("value", value), ("hand", int(hand)), ("captured", int(captured)), "all":
                census[key] += int(count)
    samples = tables.sample(3000, "uniform", seed=3)
    counts = samples.observations[:, :, 0, 0]
    columns = {"value": samples.values, "hand": counts[:, 4], "captured": counts[:, 5]}
    total = census.pop("all")
    for (name, number), count in census.items():
        assert np.mean(columns[name] == number) == pytest.approx(count / total, abs=0.025), name


def test_the_images_of_samples_have_exact_values_too(tables):
    samples = tables.sample(50, seed=4)
    for symmetry in bc.SYMMETRIES:
        image = samples.transform(symmetry)
        assert same(image, tables.label(image.observations))
    assert same(samples[10:20][[0, 1]], samples[np.isin(np.arange(50), [10, 11])])


def test_a_score_counts_what_a_plain_loop_counts(tables, monkeypatch):
    monkeypatch.setattr(bc._samples, "_BATCH_SIZE", 50)
    samples = tables.sample(120, "critical", seed=5)
    mistakes = Counter()
    for observation in samples.observations:
        board = bc.Board.from_observation(observation)
        phase = "early" if board.in_hand >= 10 else "late"
        part = board.turn, f"{phase} placement" if board.in_hand else "sliding"
        move = min(board.legal_moves, key=lambda move: move.action)
        mistakes[part] += tables.probe_moves(board)[move].wdl < tables.probe(board).wdl
    for policy in (
        lambda _, masks: masks.argmax(axis=1),
        lambda _, masks: -np.ones(masks.shape).cumsum(axis=1),
        lambda _, masks: np.full(masks.shape, -np.inf),
    ):
        score = tables.score(policy, 120, seed=5)
        assert score.parts == {part: bc.Mistakes(20, count) for part, count in mistakes.items()}
        assert (score.rate, score.illegal) == (mistakes.total() / 120, 0)

    assert samples.score(lambda batch, _: tables.label(batch).move_values).mistakes == 0
    worst = samples.score(lambda _, masks: masks.argmin(axis=1))
    assert (worst.mistakes, worst.illegal) == (120, 120)
    assert "goats   sliding                 20        20  100.0%" in str(worst)


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (lambda _, masks: masks[:, :5], r"shape \(9,\) or scores of the shape \(9, 217\)"),
        (lambda _, masks: np.full(len(masks), 217), "not 217"),
        (lambda _, masks: np.zeros(len(masks)), "whole numbers"),
        (lambda _, masks: masks * np.nan, "NaN"),
    ],
)
def test_a_wrong_answer_of_a_policy_is_explained(tables, policy, cause):
    with pytest.raises(ValueError, match=cause):
        tables.score(policy, 9, "games")


def test_one_solve_serves_both_rules(tables):
    board = bc.Board(GOATS_BLOCKED).observation()
    assert tables.label([board]).values[0] == 0
    assert bc.Tables(tables, "loss").label([board]).values[0] == -1
    assert bc.Tables(tables, "loss").probe(bc.Board(rules=bc.Rules("loss"))) == bc.Value(0, None)


def test_solve_shows_its_progress_and_keeps_to_its_rule(capsys):
    with pytest.raises(FileNotFoundError, match=r"solve\(\)"):
        bc.Tables(blocked_goats="loss")
    bc.solve(blocked_goats="loss", sliding_only=True)
    assert "Solving 100%" in capsys.readouterr().err
    tables = pickle.loads(pickle.dumps(bc.solve(blocked_goats="loss", sliding_only=True)))
    assert capsys.readouterr().err == ""

    assert tables.label([bc.Board(GOATS_BLOCKED).observation()]).values[0] == -1
    assert tables.probe(bc.Board(GOATS_WIN_IN_ONE, bc.Rules("loss"))) == bc.Value(1, 1)
    with pytest.raises(ValueError, match="different rules"):
        tables.probe(bc.Board(GOATS_WIN_IN_ONE))
    with pytest.raises(
        ValueError, match=r"observation 0: .*20 goats in hand, but the tables end at 0"
    ):
        tables.label([bc.Board().observation()])


def test_a_damaged_table_is_named_and_solved_again(late_tables):
    file = next(late_tables.glob("*-00.*"))
    whole = file.read_bytes()
    file.write_bytes(whole[:100_000] + bytes(len(whole) - 100_000))
    kept_open = bc.Tables(late_tables)  # Windows does not simply replace an open file.
    with pytest.raises(ValueError, match=rf"{file.name}: block \d+ is damaged"):
        kept_open.sample(100, "uniform", seed=1)
    with pytest.warns(UserWarning, match="making it again"):
        bc.solve(late_tables, sliding_only=True, progress=False)
    assert file.read_bytes() == whole
