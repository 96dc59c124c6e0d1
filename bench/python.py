"""The speed of the Python package. Run nothing else meanwhile.

Usage: python bench/python.py TABLES
If the PyPI package baghchal can be imported, its random games are timed in turn with ours.
"""

import importlib
import importlib.util
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import gymnasium
import numpy as np

import baghchal_engine as bc

ROUNDS = 7
ROUND_SECONDS = 1.0


def per_second(work: Callable[[], int]) -> float:
    """`work` returns how many things it has done."""
    start = time.perf_counter()
    done = 0
    while (elapsed := time.perf_counter() - start) < ROUND_SECONDS:
        done += work()
    return done / elapsed


def report(name: str, figures: list[float]) -> None:
    median = statistics.median(figures)
    print(f"{name}: {median:,.0f} ({min(figures):,.0f} to {max(figures):,.0f})", flush=True)


def our_random_game() -> int:
    board = bc.Board()
    while not board.is_game_over():
        board.push(random.choice(board.legal_moves))
    return board.ply()


def pypi_random_game() -> int:
    board = importlib.import_module("baghchal.env").Board()
    plies = 0
    while not board.is_game_over():
        board.move(random.choice(list(board.possible_moves())))
        plies += 1
    return plies


def time_random_games() -> None:
    has_peer = importlib.util.find_spec("baghchal") is not None
    players = [our_random_game, pypi_random_game] if has_peer else [our_random_game]
    rounds = [[per_second(play) for play in players] for _ in range(ROUNDS)]
    report("Board, random moves a second", [speeds[0] for speeds in rounds])
    if has_peer:
        report("The PyPI package", [peer for _, peer in rounds])
        report("Ours over it", [ours / peer for ours, peer in rounds])


def time_batches() -> None:
    generator = np.random.default_rng(1)

    def step(env: bc.BatchEnv) -> int:
        return len(env.step(env.random_actions(generator)).observations)

    for size in 64, 1024, 4096, 16384:
        work = partial(step, bc.BatchEnv(size))
        report(f"BatchEnv({size}), steps a second", [per_second(work) for _ in range(ROUNDS)])


def time_gymnasium() -> None:
    env = gymnasium.make("baghchal_engine.gym:BaghChal-v0", level=1)

    def episode() -> int:
        _, info = env.reset()
        steps, is_over = 0, False
        while not is_over:
            _, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            steps += 1
        return steps

    report("Gymnasium at level 1, steps a second", [per_second(episode) for _ in range(ROUNDS)])


def time_sampling(tables: bc.Tables) -> None:
    def sample(count: int, kind: bc.Kind, source: str) -> None:
        start = time.perf_counter()
        tables.sample(count, kind, seed=1)
        seconds = time.perf_counter() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
        print(f"{count:,} of {kind}, {source}: {seconds:.1f} s; peak {peak:.2f} GB", flush=True)

    sample(10_000, "games", "from the files")
    sample(3_000, "uniform", "from the files")
    sample(300, "critical", "from the files")
    sample(1_000_000, "games", "with loading")
    sample(1_000_000, "games", "loaded")
    sample(1_000_000, "uniform", "loaded")
    sample(10_000, "critical", "loaded")


if __name__ == "__main__":
    random.seed(1)
    solved = bc.Tables(sys.argv[1])  # First, since importing the PyPI package changes the folder.
    time_random_games()
    time_batches()
    time_gymnasium()
    time_sampling(solved)
