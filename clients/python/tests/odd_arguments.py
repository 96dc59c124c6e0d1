"""Calls every public function with each odd value in each place, and prints how many calls it made.
Only the errors that a user can understand are allowed."""

import faulthandler
import inspect
import sys
import warnings
from pathlib import Path

import numpy as np

import baghchal_engine as bc
from baghchal_engine.gym import BaghChalEnv

faulthandler.enable()
warnings.simplefilter("ignore")
folder = sys.argv[1]
LATE = "T1GGT/GGGGG/GGGGG/GGGGG/T2GT g 0 2 moves d1c1"
observation = bc.Board(LATE).observation()
STATE = bc.StatelessEnv().states("startpos")[0]

ODD = [
    *(None, True, -1, 0, 2**31, 2**64, -(2**70), 1.5, float("nan"), float("inf"), 1j, object()),
    *("", " ", "\0", "\ud800", "बाघ", "moves", ".", "[" * 5000, "(" * 5000, b"\xff"),
    *([], [[]], [None], [2**70], {}, {1: 2}, {"[": "\ud800"}, bc.Board, bc.Board.__new__(bc.Board)),
    np.array(3),
    np.zeros((0, 6, 5, 5), np.int8),
    np.full((2, 6, 5, 5), -128, np.int8),
    np.full((6, 5, 5), 127, np.int8),
    np.broadcast_to(observation, (3, 6, 5, 5)),
    np.array([12, 0, 12, 0], ">u8")[::2],
    np.array(["a", "b"]),
]

# A valid value for each parameter that has no default, or whose default would take long.
VALID = {
    **dict.fromkeys(["board", "game"], bc.Board(LATE)),
    **dict.fromkeys(["folder", "tables"], folder),
    **dict.fromkeys(["text", "move"], "c3"),
    **dict.fromkeys(["symmetry", "index", "nodes", "depth", "plies"], 1),
    **dict.fromkeys(["count", "size"], 2),
    "action": 12,
    "actions": [12, 12],
    "observation": observation,
    "observations": [observation],
    "masks": bc.Board().mask(),
    "site": "https://example.org/",
    "path": "game.pgn",
    "many": [],
    "policy": lambda _, masks: masks,
    "sliding_only": True,
    "progress": False,
    **dict.fromkeys(["player", "first", "second"], 1),
    "games": 2,
    "command": "baghchal",
    "options": {},
    "positions": "startpos",
    "state": STATE,
    "states": [STATE, STATE],
}


def targets():
    yield from (bc.read_games, bc.parse_games, bc.write_games, bc.solve, bc.rate, bc.match)
    yield from (bc.transform_actions, bc.transform_masks, bc.transform_observations)
    yield bc.parse_games("1. c3 (1. c5)")[0].variations[1][0].board
    env = BaghChalEnv()
    env.reset()
    tables = bc.Tables(folder)
    board = bc.Board()
    instances = [board, bc.Move("c3"), bc.Rules(), bc.Record(board), bc.Engine(), bc.BatchEnv(2)]
    instances += [bc.StatelessEnv(), bc.StatelessEnv().init(2), bc.Program("baghchal")]
    for instance in [*instances, tables, tables.sample(2), env]:
        kind = type(instance)
        yield kind
        names = [name for name in vars(kind) if not name.startswith("_")]
        yield from filter(callable, (getattr(instance, name) for name in names))


# With another value here, solve() would rightly make tables, which takes long.
SLOW = {"folder", "sliding_only"}
calls = 0
for target in targets():
    Path("game.pgn").write_text("c5")  # Some calls write over it.
    names = inspect.signature(target).parameters
    sound = {name: VALID[name] for name in names if name in VALID}
    for name in names.keys() - (SLOW if target is bc.solve else set()):
        for value in ODD:
            calls += 1
            try:
                target(**{**sound, name: value})
            except (ValueError, TypeError, OSError, AttributeError):
                pass
            except Exception as error:
                if type(error).__module__ != "gymnasium.error":
                    sys.exit(f"{target} with {name}={value!r:.50} raised {error!r}")
print(calls)
