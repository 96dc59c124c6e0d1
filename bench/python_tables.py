"""The speed and memory of Tables, by default and with in_memory=True. Run nothing else meanwhile.

Usage: python bench/python_tables.py TABLES
"""

import multiprocessing
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import baghchal_engine as bc

# The first three are a small use and the examples of docs/python.md. The rest find most of the
# tables already read.
SAMPLES: list[tuple[int, bc.Kind]] = [
    (1_000, "games"),
    (300_000, "games"),
    (3_000, "critical"),
    (300_000, "uniform"),
    (300_000, "games"),
    (3_000, "critical"),
]


@contextmanager
def timed(name: str, count: int = 0) -> Iterator[None]:
    start = time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    speed = f", {count / seconds:,.0f} a second" if count else ""
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9
    print(f"  {name}: {seconds:.3f} s{speed}; peak with the arrays {peak:.2f} GB", flush=True)


def measure(folder: str, in_memory: bool) -> None:
    print(f"in_memory={in_memory}", flush=True)
    with timed("opening"):
        tables = bc.Tables(folder, in_memory=in_memory)
    for seed, (count, kind) in enumerate(SAMPLES):
        with timed(f"{count:,} of {kind}", count):
            tables.sample(count, kind, seed=seed)
    boards = [bc.Board.from_observation(it) for it in tables.sample(10_000, seed=9).observations]
    with timed("probe_moves", len(boards)):
        for board in boards:
            tables.probe_moves(board)


if __name__ == "__main__":
    for choice in False, True:
        # Each has a process of its own, so that the peak memory is its own.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(measure, (sys.argv[1], choice))
