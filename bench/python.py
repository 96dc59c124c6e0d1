"""The speed of the Python package. Run nothing else meanwhile.

Usage: python bench/python.py TABLES
If the PyPI package baghchal can be imported, its random games are timed in turn with ours.
"""

import importlib
import importlib.util
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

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
    work = partial(step, bc.BatchEnv(64, opponent=1))
    report("BatchEnv(64) at level 1, steps a second", [per_second(work) for _ in range(ROUNDS)])


def time_gymnasium() -> None:
    env = gymnasium.make("baghchal_engine.gym:BaghChal-v0", level=1)

    def episode() -> int:
        _, info = env.reset()
        steps, is_over = 0, False
        while not is_over:
            _, _, *endings, info = env.step(env.action_space.sample(info["action_mask"]))
            is_over = any(endings)
            steps += 1
        return steps

    report("Gymnasium at level 1, steps a second", [per_second(episode) for _ in range(ROUNDS)])


def time_states() -> None:
    """Each step takes other states, from all phases of random games, so no branch is learned."""
    generator = np.random.default_rng(1)
    env, games = bc.StatelessEnv(), bc.BatchEnv(4096)
    turns = []
    for _ in range(300):
        actions = games.random_actions(generator)
        turns.append((games.states(), actions))
        games.step(actions)

    def steps(observe: bool) -> int:
        return sum(len(env.step(*turn, observe=observe).states) for turn in turns[100:])

    for observe in False, True:
        figures = [per_second(partial(steps, observe)) for _ in range(ROUNDS)]
        report(f"StatelessEnv, 4096 states, observe={observe}, steps a second", figures)


def time_rating(tables: bc.Tables) -> None:
    """The network has the manual's shape. It is not trained, so the levels beat it soon. The other
    player stands for a trained one, which has longer games against slower levels.
    """
    generator = np.random.default_rng(1)
    first, second = generator.normal(size=(150, 256)), generator.normal(size=(256, 217))

    def policy(observations: Any, _: Any) -> Any:
        return np.maximum(observations.reshape(-1, 150) @ first, 0) @ second

    def milliseconds(player: bc.Player, seed: int) -> float:
        start = time.perf_counter()
        bc.rate(player, 100, seed=seed, tables=tables, progress=False)
        return 1000 * (time.perf_counter() - start)

    players: dict[str, bc.Player] = {"a NumPy policy": policy, "level 5": 5}
    for name, player in players.items():
        figures = [milliseconds(player, seed) for seed in range(ROUNDS)]
        report(f"Rating {name} in 100 games, ms", figures)


if __name__ == "__main__":
    random.seed(1)
    solved = bc.Tables(sys.argv[1])  # First, since importing the PyPI package changes the folder.
    time_random_games()
    time_batches()
    time_gymnasium()
    time_states()
    time_rating(solved)
