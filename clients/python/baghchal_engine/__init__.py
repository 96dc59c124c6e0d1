"""Bagh-Chal: the rules, a strong engine, exact values, and environments for learning.

The environments for Gymnasium and PettingZoo are in baghchal_engine.gym and baghchal_engine.zoo, so
that the rest does not need those libraries.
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
from ._board import ENDINGS, Board, Ending, Outcome
from ._bot import serve
from ._engine import Engine, Level
from ._matches import MatchResult, Rating, match, rate
from ._move import MOVES, SYMMETRIES, Move
from ._players import Player, Policy
from ._program import Program
from ._records import Notation, Record, Variation, parse_games, read_games, write_games
from ._results import Analysis, Line, ProgramAnalysis, Review, ReviewedMove, TreePosition
from ._rules import BlockedGoats, Repetition, Rules, Side
from ._samples import ILLEGAL, Mistakes, Phase, PolicyScore, Samples
from ._states import StatelessEnv, StateStep
from ._tables import Kind, Tables, Value, solve

__version__: str = _native.VERSION

# A pickle names the module of each class. It must open in later releases, so give the public one.
Board.__module__ = Move.__module__ = Record.__module__ = Rules.__module__ = __name__
Variation.__module__ = __name__

__all__ = [
    "ACTION_COUNT",
    "ENDINGS",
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
    "MatchResult",
    "Mistakes",
    "Move",
    "Notation",
    "Outcome",
    "Phase",
    "Player",
    "Policy",
    "PolicyScore",
    "Program",
    "ProgramAnalysis",
    "Rating",
    "Record",
    "Repetition",
    "Review",
    "ReviewedMove",
    "Rules",
    "Samples",
    "Side",
    "StateStep",
    "StatelessEnv",
    "Step",
    "Tables",
    "TreePosition",
    "Value",
    "Variation",
    "match",
    "parse_games",
    "rate",
    "read_games",
    "serve",
    "solve",
    "transform_actions",
    "transform_masks",
    "transform_observations",
    "write_games",
]
