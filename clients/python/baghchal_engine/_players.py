"""The kinds of player, and one way to ask any of them for moves."""

import contextlib
import copy
import inspect
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, SupportsIndex, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_actions
from ._board import Board
from ._checks import unicode
from ._engine import Engine, Level
from ._limits import NO_LIMITS, Limits
from ._messages import bad_input
from ._move import Move
from ._program import Command, Program

Policy = Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]
"""Takes a batch of observations and their masks. It returns an action for each position, or a score
for every action, in which case the legal action with the highest score is played."""

Choice = str | SupportsIndex

Player = Callable[[Board], Choice] | Policy | Level | Engine | Program | Command
"""A function of a board, which returns a move or an action; a Policy; a level; an Engine; or an
outside engine, as a Program or its command."""

PlayerKind = Literal["function", "policy", "level", "engine", "program"]

# The limit with which the levels were rated.
_RATED = Limits(nodes=_native.LADDER_NODES)
# An outside engine may not know a limit on nodes, so it gets that of `baghchal-match suite`.
_BRIEF = Limits(time=0.1)


def kind_of(player: Player) -> PlayerKind:
    if isinstance(player, Engine):
        return "engine"
    if isinstance(player, Integral) or (
        isinstance(player, str) and _native.is_level(unicode("a player", player))
    ):
        return "level"
    if isinstance(player, Program | os.PathLike | Sequence):
        return "program"
    if not callable(player):
        raise bad_input("bad_player", text=f"{player!r:.80}")
    return "function" if _takes_one_board(player) else "policy"


def _takes_one_board(player: Callable[..., object]) -> bool:
    """Whether one argument is enough for it, and it has no place for masks."""
    try:
        signature = inspect.signature(getattr(player, "forward", player))  # As in PyTorch.
        signature.bind("a board")
    except (TypeError, ValueError):  # The second is for a built-in function with no signature.
        return False
    return not any(
        parameter.kind is parameter.VAR_POSITIONAL or "mask" in name
        for name, parameter in signature.parameters.items()
    )


def check_limits_apply(limits: Limits, kinds: set[PlayerKind]) -> None:
    if limits.settings() and kinds <= {"function", "policy"}:
        raise bad_input("argument_needs_another", name="a limit", other="a level or an engine")


@dataclass(frozen=True)
class Turns:
    """Positions that wait for a move. Each form is made only if the player needs it."""

    count: int
    board: Callable[[int], Board]  # Gives a new one at each call.
    arrays: Callable[[], tuple[NDArray[np.int8], NDArray[np.bool_]]]

    @staticmethod
    def of(boards: Sequence[Board]) -> "Turns":
        def arrays() -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
            observations = [board.observation() for board in boards]
            return np.array(observations), np.array([board.mask() for board in boards])

        return Turns(len(boards), lambda index: boards[index].copy(), arrays)


class Mover:
    """Asks a player for moves.

    An engine starts a new game for each move. So a move depends only on its game and its seed, one
    engine can play many games at once, and a copy of an environment has the same future.
    """

    def __init__(
        self, player: Player, limits: Limits = NO_LIMITS, engine: Engine | None = None
    ) -> None:
        """`engine` is the one that plays a level."""
        self.kind = kind_of(player)
        check_limits_apply(limits, {self.kind})
        self._limits = limits.or_else(_BRIEF if self.kind == "program" else _RATED)
        self._player: Any = player
        self._level: Any = player if self.kind == "level" else "max"
        self._owns_program = self.kind == "program" and not isinstance(player, Program)
        if self._owns_program:
            self._player = Program(cast(Command, player))
        elif self.kind == "engine":
            self._player = copy.copy(player)  # The user's own must keep its seed.
        elif self.kind == "level":
            self._player = engine or Engine(None)
            self._player.play(Board(), self._level, depth=1)  # A wrong level is refused now.

    def choose(self, turns: Turns, seeds: Sequence[int]) -> NDArray[np.int64]:
        """An action for each turn. It may be illegal. Each seed is from 1 to MAX_SEED."""
        if self.kind == "policy":
            observations, masks = turns.arrays()
            return _choices(self._player(observations, masks.copy()), masks)
        actions = [self._action(turns, index, int(seeds[index])) for index in range(turns.count)]
        return np.array(actions, np.int64)

    def close(self) -> None:
        if self._owns_program:
            self._player.quit()

    def _action(self, turns: Turns, index: int, seed: int) -> int:
        board = turns.board(index)
        if self.kind == "function":
            choice = self._player(board)
        elif self.kind == "program":
            choice = self._player._search(board, self._limits, new_seed=seed)["bestmove"]
        else:
            self._player.new_game(seed)
            choice = self._player.play(board, self._level, **self._limits._asdict())
        if isinstance(choice, Move):
            return choice.action
        return _action_named(choice, turns.board(index))


def _action_named(choice: Any, board: Board) -> int:
    try:
        return board.parse_move(choice).action
    except ValueError as error:
        with contextlib.suppress(ValueError):  # It may be a move that is only illegal here.
            return (Move(choice) if isinstance(choice, str) else Move.from_action(choice)).action
        raise bad_input("bad_move_of_bot", fen=board.fen(), reason=error) from None


def _choices(answer: Any, masks: NDArray[np.bool_]) -> NDArray[np.int64]:
    """The actions that a policy's answer stands for."""
    if isinstance(answer, tuple) and len(answer) == 2 and getattr(answer[0], "ndim", 0) > 0:
        raise bad_input("policy_gave_tuple")
    if hasattr(answer, "detach"):  # NumPy cannot read every tensor of PyTorch's.
        answer = answer.detach().cpu()
        answer = answer.double() if answer.is_floating_point() else answer
    given = np.asarray(answer)
    if given.shape == (len(masks),):
        return as_actions(given)
    if given.shape != masks.shape:
        raise bad_input(
            "bad_policy_shape", actions=(len(masks),), scores=masks.shape, text=given.shape
        )
    scores = given.astype(np.float64)
    if np.isnan(scores[masks]).any():
        raise bad_input("policy_gave_nan")
    # A legal move is chosen even if all of them score minus infinity.
    legal_scores = np.where(masks, np.nan_to_num(scores), -np.inf)
    return as_actions(legal_scores.argmax(axis=1))
