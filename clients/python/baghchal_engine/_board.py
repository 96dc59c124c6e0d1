"""A game in progress."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import ACTION_COUNT, OBSERVATION_SHAPE, as_observations
from ._checks import instance, one_of, unicode, whole_number
from ._messages import bad_input
from ._move import MOVES, Move, checked_symmetry, move_text
from ._rules import DEFAULT_RULES, Rules, Side, from_native, to_native

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._engine import Engine

Ending = Literal[
    "tigers captures",
    "goats trapped",
    "draw blocked",
    "tigers blocked",
    "draw repetition",
    "draw limit",
]

ENDINGS = cast(tuple[Ending | None, ...], (None, *_native.ending_names()))
"""The Ending that each number in an array of `endings` stands for. The first is None."""


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    status: Ending
    winner: Side | None


class Board:
    """A position, with the moves that led to it and the rules of the game.

    `fen` may be in any notation, or "startpos", and moves may follow: "startpos moves c5 a1b2".
    """

    def __init__(self, fen: str = "startpos", rules: Rules = DEFAULT_RULES) -> None:
        self._game = _native.Game(unicode("fen", fen), to_native(rules))

    @staticmethod
    def from_observation(observation: ArrayLike, rules: Rules = DEFAULT_RULES) -> Board:
        """The position that observation() encodes. It has no earlier moves."""
        return Board(_native.fen_of(as_observations(np.expand_dims(observation, 0))), rules)

    @staticmethod
    def _holding(game: _native.Game) -> Board:
        board = Board.__new__(Board)
        board._game = game
        return board

    @property
    def legal_moves(self) -> list[Move]:
        """Empty when the game is over, except after a draw by repetition or the move limit."""
        return [MOVES[action] for action in self._game.legal_actions()]

    def parse_move(self, text: str | SupportsIndex) -> Move:
        """Reads a legal move, in any notation or as its action's number. For an illegal one, a
        ValueError names the rule that it breaks.
        """
        return MOVES[self._game.parse_move(move_text(text))]

    def push(self, move: str | SupportsIndex) -> None:
        """Plays a Move, an action's number, or any text that parse_move() reads."""
        self._game.push(move_text(move))

    def peek(self) -> Move:
        """The last move. Raises IndexError if there is none."""
        return MOVES[self._game.peek()]

    def pop(self) -> Move:
        """Takes the last move back, and returns it. Raises IndexError if there is none."""
        return MOVES[self._game.pop()]

    @property
    def move_stack(self) -> list[Move]:
        """The moves played, in a new list."""
        return [MOVES[action] for action in self._game.actions()]

    def ply(self) -> int:
        """How many moves have been played."""
        return self._game.ply()

    def root(self) -> Board:
        """A new board at the position before the first move."""
        return Board(self._game.start_fen(), self.rules)

    @property
    def rules(self) -> Rules:
        return from_native(self._game.rules())

    @property
    def turn(self) -> Side:
        return cast(Side, self._game.turn())

    @property
    def in_hand(self) -> int:
        """The goats still to be placed."""
        return self._game.in_hand()

    @property
    def captured(self) -> int:
        return self._game.captured()

    @property
    def tigers(self) -> list[str]:
        """Their points, such as "a1"."""
        return self._game.tigers()

    @property
    def goats(self) -> list[str]:
        """The points of those on the board."""
        return self._game.goats()

    def fen(self) -> str:
        return self._game.fen()

    def key(self) -> int:
        """A number below 2**56 that the position shares with its images under SYMMETRIES, and with
        no other position. It takes no account of the rules or of earlier moves.

        Images number their actions differently, so it suits a table of positions' values, but not
        one of actions' values.
        """
        return self._game.key()

    def is_game_over(self) -> bool:
        return self._game.is_over()

    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        if not self.is_game_over():
            return None
        return Outcome(cast(Ending, self._game.status()), cast(Side | None, self._game.winner()))

    def result(self) -> str:
        """As in PGN: "1-0" if the goats have won, "0-1", "1/2-1/2", or "*"."""
        return self._game.result()

    def transform(self, symmetry: SupportsIndex) -> Board:
        """A new board with the image of the whole game under one of SYMMETRIES."""
        return Board._holding(self._game.transformed(checked_symmetry(symmetry)))

    def observation(self) -> NDArray[np.int8]:
        """The position as an array of OBSERVATION_SHAPE."""
        observation = np.empty(OBSERVATION_SHAPE, np.int8)
        self._game.observe(observation[np.newaxis])
        return observation

    def mask(self) -> NDArray[np.bool_]:
        """For each action, whether it is among legal_moves."""
        mask = np.zeros(ACTION_COUNT, np.bool_)
        mask[self._game.legal_actions()] = True
        return mask

    def svg(
        self,
        *,
        arrows: str | Iterable[str] = (),
        caption: str = "",
        values: Engine | None = None,
        style: Literal["colour", "print"] = "colour",
        strip: bool = False,
        animate: bool = False,
        start: int = 0,
        ply: int | None = None,
        columns: int = 4,
        seconds: float = 1,
    ) -> str:
        """A picture, as from the shell's `diagram`.

        arrows: moves or points, each with an optional colour, as in ["a1c3", "b2:red"].
        values: an engine, to mark every legal move as a win, a draw or a loss.
        style: "print" is black and white.
        strip: draw a board for each move, `columns` to a row.
        animate: draw one board that plays a move every `seconds`.
        start, ply: show the game only from and up to so many plies. By default it is all.
        """
        if strip and animate:
            raise bad_input("strip_and_animation")
        if start != 0 and not (strip or animate):
            raise bad_input("argument_needs_another", name="start", other="strip or animate")
        game = game_of(self)
        if ply is not None:
            game.undo_to(whole_number("ply", ply, 0, game.ply()))
        picture = _native.Picture()
        if strip or animate:
            picture.layout = _native.Layout.STRIP if strip else _native.Layout.ANIMATION
        if one_of("style", style, ("colour", "print")) == "print":
            picture.set_print_style()
        picture.first_ply = whole_number("start", start, 0, game.ply())
        picture.columns = whole_number("columns", columns, 1, _native.MAX_COLUMNS)
        picture.caption = unicode("the caption", caption)
        picture.set_seconds(str(seconds))
        texts = [arrows] if isinstance(arrows, str) else instance("arrows", arrows, Iterable)
        picture.set_arrows([unicode("an arrow", text) for text in texts])
        if values is not None:
            from ._engine import move_values  # That module imports this one.

            picture.values = move_values(values, game)
        return picture.draw(game)

    def _repr_svg_(self) -> str:
        return self.svg()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _game=self._game.copy())
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.copy()
        vars(twin).update(deepcopy(self._attributes_of_subclass(), memo))
        return twin

    def __getstate__(self) -> tuple[str, Rules, dict[str, Any]]:
        return self._whole_game(), self.rules, self._attributes_of_subclass()

    def __setstate__(self, state: tuple[str, Rules, dict[str, Any]]) -> None:
        whole_game, rules, attributes = state
        Board.__init__(self, whole_game, rules)
        vars(self).update(attributes)

    def __eq__(self, other: object) -> bool:
        """Boards are equal if their positions and rules are, whatever moves led there."""
        if not isinstance(other, Board):
            return NotImplemented
        return (self.fen(), self.rules) == (other.fen(), other.rules)

    def __str__(self) -> str:
        return self._game.text()

    def __repr__(self) -> str:
        rules = "" if self.rules == DEFAULT_RULES else f", {self.rules}"
        return f"Board({self.fen()!r}{rules})"

    def _whole_game(self) -> str:
        return " ".join([self._game.start_fen(), "moves", *self.move_stack])

    def _attributes_of_subclass(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_game"}


def game_of(board: Board) -> _native.Game:
    """A copy for the native module, which no other thread can change while it is in use."""
    return instance("the board", board, Board)._game.copy()
