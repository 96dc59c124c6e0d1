import csv
import os
import random
import subprocess
import sys
from pathlib import Path

from baghchal_engine import Board, Rules

ROOT = Path(__file__).resolve().parents[3]
DATA = ROOT / "tests" / "data"
IS_WINDOWS = sys.platform == "win32"

GOATS_WIN_IN_ONE = "TGGGT/GGGGG/GGGGG/GGGGG/TG1GT g 0 0"
GOATS_BLOCKED = "1TGGG/TTGGG/TGGGG/GGGGG/GGGGG g 0 0"
SLIDING = "TGGGT/GGGGG/GGGGG/GGGGG/T3T g 0 2"


def rows(name):
    with open(DATA / name, encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t"))[1:]


def random_boards(seed, games, rules=None, start="startpos"):
    """Every position of some random games, the last ones included."""
    generator = random.Random(seed)
    for _ in range(games):
        board = Board(start, rules or Rules())
        yield board.copy()
        while not board.is_game_over():
            board.push(generator.choice(board.legal_moves))
            yield board.copy()


def python(*arguments, **options):
    """Starts Python as a user's shell would, with its output buffered."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, *arguments], text=True, env=environment, **pipes, **options
    )
