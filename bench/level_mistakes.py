"""Each level's rate of mistakes, for comparing a learner with. No figure depends on the machine.

Usage: python bench/level_mistakes.py TABLES
"""

import sys
import warnings
from pathlib import Path

import numpy as np

import baghchal_engine as bc

DATA = Path(__file__).resolve().parents[1] / "tests" / "data"

if __name__ == "__main__":
    tables = bc.Tables(sys.argv[1])
    warnings.filterwarnings("ignore", "passed over")
    suites = [bc.Samples.from_suite(DATA / name) for name in ("critical.tsv", "hard.tsv")]
    generator = np.random.default_rng(1)
    players: dict[str, bc.Player] = {"random": lambda _, masks: generator.random(masks.shape)}
    players |= {str(level): level for level in range(1, 11)}
    print("player\trating\tscore()\tcritical.tsv\thard.tsv\tper 100 moves")
    for name, player in players.items():
        scores = [tables.score(player), *(suite.score(player) for suite in suites)]
        rating = bc.rate(player, tables=tables, progress=False)
        shares = [f"{score.rate:.2%}" for score in scores]
        per_100 = f"{rating.mistakes_per_100_moves:.2f}"
        print(name, f"{rating.value:.0f}", *shares, per_100, sep="\t", flush=True)
