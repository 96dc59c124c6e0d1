"""Turns a function into a BCI engine."""

import io
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Literal, TextIO, overload

from . import _native
from ._board import Board, game_of
from ._messages import bad_input
from ._players import Choice
from ._rules import DEFAULT_RULES, from_native, to_native
from ._tasks import run_task

_OPTION = re.compile(r"name (.+?) value (.+)")


class _Bot:
    """It answers each command in turn, so it cannot hear `stop` while its function thinks."""

    def __init__(
        self, choose_move: Callable[[Board, float], Choice], name: str, out: TextIO
    ) -> None:
        self._choose_move = choose_move
        self._name = " ".join(name.split())
        self._out = out
        self._rules = to_native(DEFAULT_RULES)
        self._position = "startpos"
        self._held_answer: str | None = None

    def execute(self, command: str, words: list[str]) -> None:
        if self._held_answer and command != "isready":
            self._say(self._held_answer)
            self._held_answer = None
        if command in ("bci", "uci"):
            options = _native.rule_option_lines(self._rules)
            self._say(f"id name {self._name}", *options, f"{command}ok")
        elif command == "isready":
            self._say("readyok")
        elif command == "setoption":
            self._set_option(" ".join(words))
        elif command == "position":
            self._position = " ".join(words)
        elif command == "go":
            self._go(words)

    def _say(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self._out, flush=True)

    def _set_option(self, arguments: str) -> None:
        try:
            if option := _OPTION.fullmatch(arguments):
                self._rules = _native.with_option(self._rules, option[1], option[2])
        except ValueError as error:
            self._say(f"info string error: {error}")

    def _go(self, words: list[str]) -> None:
        try:
            go = _native.Go(words)
            board = Board(self._position, from_native(self._rules))
        except ValueError as error:
            self._say(f"info string error: {error}", "bestmove none")
            return
        if go.perft_depth is not None:
            self._perft(board, go.perft_depth)
            return
        move = "none" if board.is_game_over() else self._move(board, go.seconds(game_of(board)))
        if go.holds_answer():
            self._held_answer = f"bestmove {move}"
        else:
            self._say(f"bestmove {move}")

    def _move(self, board: Board, seconds: float) -> str:
        choice = self._choose_move(board.copy(), seconds)
        try:
            return board.parse_move(choice)
        except ValueError as error:
            raise bad_input("bad_move_of_bot", fen=board.fen(), reason=error) from None

    def _perft(self, board: Board, depth: int) -> None:
        total = 1 if depth == 0 else 0
        # Perft takes no account of earlier positions.
        for move in Board(board.fen()).legal_moves if depth > 0 else []:
            after = game_of(Board(f"{board.fen()} moves {move}"))
            count = run_task(partial(_native.perft, after, depth - 1))
            self._say(f"{move}: {count}")
            total += count
        self._say(f"nodes {total}")


@overload
def serve(
    choose_move: Callable[[Board], Choice],
    name: str | None = None,
    *,
    timed: Literal[False] = False,
) -> None: ...
@overload
def serve(
    choose_move: Callable[[Board, float], Choice], name: str | None = None, *, timed: Literal[True]
) -> None: ...
def serve(
    choose_move: Callable[..., Choice], name: str | None = None, *, timed: bool = False
) -> None:
    """Speaks BCI on standard input and output until `quit`, as an engine for baghchal-match.

    choose_move(board) returns a legal move or action. The board is its own copy of the whole game,
    which is not over. With `timed`, it is called as choose_move(board, seconds), with this move's
    share of the clock, or 1 if there is none. What it prints goes to standard error.

    The name is by default that of the script.
    """
    if not callable(choose_move):
        raise bad_input("bot_not_callable", text=repr(choose_move))
    choose = choose_move if timed else lambda board, _: choose_move(board)
    # BCI is UTF-8, but on Windows a pipe would get the system's code page, and "\r\n" for "\n".
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    bot = _Bot(choose, str(name or Path(sys.argv[0]).stem), sys.stdout)
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            command, *words = line.split() or [""]
            if command:
                bot.execute(command, words)
            if command == "quit":
                return
