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
from ._board import Board, Ending, Outcome
from ._bot import serve
from ._engine import Engine, Level
from ._move import MOVES, SYMMETRIES, Move
from ._records import Notation, Record, Variation, parse_games, read_games
from ._results import Analysis, Line, Review, ReviewedMove, TreePosition
from ._rules import BlockedGoats, Repetition, Rules, Side
from ._samples import ILLEGAL, Mistakes, Phase, Policy, PolicyScore, Samples
from ._tables import Kind, Tables, Value, solve

__version__: str = _native.VERSION

# A pickle names the module of each class. It must open in later releases, so give the public one.
Board.__module__ = Move.__module__ = Record.__module__ = Rules.__module__ = __name__
Variation.__module__ = __name__

__all__ = [
    "ACTION_COUNT",
    "ILLEGAL",
    "MOVES",
    "OBSERVATION_SHAPE",
    "SYMMETRIES",
    "Analysis",
    "BatchEnv",
    "BlockedGoats",
    "Board",
    "Ending",
    "Engine",
    "Kind",
    "Level",
    "Line",
    "Mistakes",
    "Move",
    "Notation",
    "Outcome",
    "Phase",
    "Policy",
    "PolicyScore",
    "Record",
    "Repetition",
    "Review",
    "ReviewedMove",
    "Rules",
    "Samples",
    "Side",
    "Step",
    "Tables",
    "TreePosition",
    "Value",
    "Variation",
    "parse_games",
    "read_games",
    "serve",
    "solve",
    "transform_actions",
    "transform_masks",
    "transform_observations",
]
