"""rate() and match(), against baghchal-match itself."""

import json
import os
import subprocess
import sys
import threading
import warnings

import numpy as np
import pytest
from support import DATA

import baghchal_engine as bc

BOT = "from baghchal_engine import serve\nserve(lambda board: min(board.legal_moves), 'first')"


def first(board):
    return min(board.legal_moves)


def first_policy(observations, masks):
    return np.broadcast_to(-np.argsort(np.argsort(bc.MOVES)), masks.shape)


@pytest.fixture
def bot(tmp_path):
    (tmp_path / "a bot.py").write_text(BOT)
    return [sys.executable, tmp_path / "a bot.py"]


def runner(*arguments):
    command = ["baghchal-match", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def without_times(summary):
    if isinstance(summary, list):
        return [without_times(item) for item in summary]
    if not isinstance(summary, dict):
        return summary
    dropped = "per_move", "name", "tables"
    return {key: without_times(value) for key, value in summary.items() if key not in dropped}


def moves(result):
    return [(game.board(0).fen(), game.moves) for game in result.games]


def test_each_kind_of_player_gets_the_rating_that_the_runner_gives(bot, tables):
    command = " ".join(f'"{word}"' for word in bot)
    limits = "--games", 20, "--seed", 5, "--movetime", 9000, "--tables", tables.folder
    expected = json.loads(runner("rate", "--engine", command, *limits, "--json"))
    for player in first, first_policy, lambda board: first(board).action, bot, command:
        time = None if callable(player) else 9
        rating = bc.rate(player, 20, seed=5, time=time, tables=tables, concurrency=2)
        assert without_times(rating.summary) == without_times(expected)
    assert (rating.value, rating.margin) == tuple(expected["rating"].values())
    assert rating.mistakes_per_100_moves == expected["mistakes_per_100_moves"] > 0
    assert [game.tags["Round"] for game in rating.games] == [str(n) for n in range(1, 21)]
    assert "overall" in repr(rating)


def test_levels_play_the_match_that_the_runner_plays(tables):
    engines = "--engine", "baghchal --level 4", "--engine", "baghchal --level easy"
    limits = "--games", 20, "--nodes", 5000, "--move-limit", 30, "--tables", tables.folder
    expected = json.loads(runner(*engines, *limits, "--json", "--out", "shell"))
    result = bc.match(4, "easy", 20, nodes=5000, rules=bc.Rules(move_limit=30), tables=tables)
    assert without_times(result.summary) == without_times(expected)
    assert [game.moves for game in result.games] == [game.moves for game in bc.read_games("shell")]
    assert result.wins > result.losses
    assert result.wins + result.draws + result.losses == 20
    assert result.elo > 0


def test_the_runner_reports_on_a_folder_and_only_a_caller_who_asks_resumes_it(tmp_path):
    settings = {"names": ["सीता", None], "out": "कोठा"}
    begun = bc.match(first_policy, 2, 4, **settings)
    with pytest.raises(FileExistsError, match="resume=True"):
        bc.match(first_policy, 2, 4, **settings)
    with pytest.raises(ValueError, match="Level"):
        bc.match(first_policy, 3, 4, out="कोठा", names=["सीता", "level 2"], resume=True)
    with pytest.raises(ValueError, match="players with other names"):
        bc.match(first_policy, 2, 4, out="कोठा", resume=True)
    resumed = bc.match(first_policy, 2, 10, **settings, resume=True)
    assert moves(resumed)[:4] == moves(begun)
    assert moves(resumed) == moves(bc.match(first, 2, 10))
    bc.rate(first, 4, out="rated")
    assert moves(bc.rate(first, 8, out="rated", resume=True)) == moves(bc.rate(first, 8))

    runner("report", "कोठा", "--out", "pages")
    page = (tmp_path / "pages/index.html").read_text("utf-8")
    assert "सीता" in page
    assert "level 2" in page
    assert "first" in runner("ratings", "rated")


def test_a_match_without_a_folder_leaves_no_file_and_prints_nothing(tmp_path, capfd):
    bc.match(first, bc.Engine(None), 2, nodes=100, progress=False)
    bc.rate(2, 2, progress=False)
    assert not list(tmp_path.iterdir())
    assert capfd.readouterr() == ("", "")


def test_a_policy_gets_batches_on_this_thread_and_may_sample_repeatably():
    def play():
        generator, calls = np.random.default_rng(1), []

        def at_random(observations, masks):
            calls.append((len(masks), threading.get_ident()))
            return generator.random(masks.shape)

        return moves(bc.match(at_random, at_random, 40)), moves(bc.rate(at_random, 40)), calls

    games, rated, calls = play()
    assert play() == (games, rated, calls)
    assert {thread for _, thread in calls} == {threading.get_ident()}
    assert max(calls)[0] >= 8


def test_an_exception_ends_the_match_and_costs_no_game():
    def fragile(board):
        calls.append(board)
        if len(calls) == 50:
            raise KeyError("oops")
        return first(board)

    calls = []
    with pytest.raises(KeyError, match="oops"):
        bc.match(fragile, 2, 20, out="folder", concurrency=2)
    assert 0 < len(bc.read_games("folder")) < 20
    resumed = bc.match(fragile, 2, 20, out="folder", resume=True)
    assert moves(resumed) == moves(bc.match(first, 2, 20))


def test_an_illegal_move_loses_with_a_warning_and_nonsense_is_an_error():
    with pytest.warns(UserWarning, match=r"forfeit \(illegal move\)") as warned:
        result = bc.match(lambda it: first(it) if it.ply() < 4 else "a1", 2, 2, openings="startpos")
    assert warned[0].filename == __file__
    assert (result.losses, result.forfeits) == (2, 2)
    with pytest.raises(ValueError, match=r"the bot's move in .* is wrong"):
        bc.rate(lambda board: None)


def test_a_failed_match_leaves_no_warning_for_later_and_no_claim_on_its_folder():
    def fails_later(board):
        calls.append(board)
        return "a1" if len(calls) == 1 else 1 / 0

    calls = []
    with warnings.catch_warnings(), pytest.raises(ZeroDivisionError):
        warnings.simplefilter("ignore")
        bc.match(fails_later, 1, openings="startpos")
    with pytest.raises(ZeroDivisionError):
        bc.match(lambda board: 1 / 0, 1, 2, out="folder")
    assert len(bc.match(lambda board: first(board), 1, 2, out="folder").games) == 2
    with pytest.warns(UserWarning), pytest.raises(ValueError, match="never made a legal move"):
        bc.rate(lambda board: "c3c4")


def test_an_engine_keeps_its_seed_when_it_is_used_as_a_player():
    used, unused = bc.Engine(None, seed=7), bc.Engine(None, seed=7)
    bc.match(used, first, 2, depth=1)
    ours, theirs = ([it.play(bc.Board(), 1) for _ in range(20)] for it in (used, unused))
    assert ours == theirs


def test_an_engine_resumes_only_with_its_own_limits():
    bc.match(bc.Engine(None), first, 2, depth=1, out="folder")
    with pytest.raises(ValueError, match="depth"):
        bc.match(bc.Engine(None), first, 4, depth=2, out="folder", resume=True)


def test_a_function_may_change_the_board_that_it_is_given():
    def thinker(board):
        move = first(board)
        board.push(move)
        return f"{move}"

    assert moves(bc.rate(thinker, 2)) == moves(bc.rate(first, 2))


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: bc.rate(None), ValueError, "a player is"),
        (lambda: bc.rate(11), ValueError, "from 1 to 10"),
        (lambda: bc.rate("no-such-engine"), OSError, "no-such-engine"),
        (lambda: bc.rate(1, 1), ValueError, "games"),
        (lambda: bc.rate(first, depth=2), ValueError, "a limit goes with"),
        (lambda: bc.rate(first, name=" "), ValueError, "empty"),
        (lambda: bc.rate(lambda _, masks: (masks, None)), ValueError, "tuple"),
        (lambda: bc.rate(1, depth=0), ValueError, "depth"),
        (lambda: bc.rate(1, tables="nowhere"), FileNotFoundError, "solve"),
        (lambda: bc.rate(1, resume=True), ValueError, "resume goes with out"),
        (lambda: bc.match(1, 2, names="ab"), ValueError, "a pair"),
        (lambda: bc.match(1, 2, openings="nowhere"), ValueError, "nowhere"),
    ],
)
def test_bad_input_is_named(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


@pytest.mark.filterwarnings("ignore:passed over")
def test_each_kind_of_player_gets_the_score_that_the_runner_gives(bot, tmp_path):
    lines = (DATA / "critical.tsv").read_text().splitlines(keepends=True)
    (tmp_path / "suite.tsv").write_text("".join(lines[::25]))
    command = " ".join(f'"{word}"' for word in bot)
    expected = runner("suite", "suite.tsv", "--engine", command, "--movetime", 9000, "--json")
    expected = json.loads(expected)
    suite = bc.Samples.from_suite("suite.tsv")
    for player in first, first_policy, bot:
        score = suite.score(player)
        assert (score.positions, score.mistakes) == (expected["positions"], expected["mistakes"])
    assert np.allclose(100 * np.array(score.interval), expected["interval"])
    engine = bc.Engine(None)
    assert suite.score(engine, nodes=3000).rate < suite.score(3).rate < score.rate
    assert suite.score(lambda board: "a1a2").illegal > 50


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fork")
def test_an_engine_changes_nothing_for_the_programs_other_children():
    script = """
import os, resource
import baghchal_engine as bc
most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
limits = min(most, 8000), most
resource.setrlimit(resource.RLIMIT_NOFILE, limits)
bc.match("baghchal", 1, 2, depth=1)
assert resource.getrlimit(resource.RLIMIT_NOFILE) == limits
group = os.getpgrp()
if os.fork() == 0:
    os._exit(os.getpgrp() != group or resource.getrlimit(resource.RLIMIT_NOFILE) != limits)
assert os.wait()[1] == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True)
