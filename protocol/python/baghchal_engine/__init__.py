"""Bagh-Chal: the rules, a strong engine, exact values, and environments for learning.

The Gymnasium environment is in baghchal_engine.gym, so that the rest does not need Gymnasium.
"""

from . import _native
from ._arrays import (
    ACTION_COUNT,
    OBSERVATION_SHAPE,
    transform_actions,
    transform_masks,
    transform_observations,
)
from ._batch import BatchEnv, Step
from ._board import Board, Outcome
from ._bot import serve
from ._engine import Engine, Level
from ._move import MOVES, SYMMETRIES, Move
from ._records import Notation, Record, parse_games, read_games
from ._results import Analysis, Review
from ._rules import Rules, Side
from ._samples import ILLEGAL, Mistakes, Policy, PolicyScore, Samples
from ._tables import Tables, Value, solve

__version__: str = _native.VERSION

__all__ = [
    "ACTION_COUNT",
    "ILLEGAL",
    "MOVES",
    "OBSERVATION_SHAPE",
    "SYMMETRIES",
    "Analysis",
    "BatchEnv",
    "Board",
    "Engine",
    "Level",
    "Mistakes",
    "Move",
    "Notation",
    "Outcome",
    "Policy",
    "PolicyScore",
    "Record",
    "Review",
    "Rules",
    "Samples",
    "Side",
    "Step",
    "Tables",
    "Value",
    "parse_games",
    "read_games",
    "serve",
    "solve",
    "transform_actions",
    "transform_masks",
    "transform_observations",
]
