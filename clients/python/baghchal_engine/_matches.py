"""Ratings and matches. The code of baghchal-match plays them, in this process."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, Literal

from . import _native
from ._board import Board
from ._checks import MAX_SEED, instance, is_path, unicode, whole_number
from ._folders import Folder, optional_tables
from ._limits import NO_LIMITS, Limits
from ._messages import bad_input, coded
from ._move import MOVES
from ._players import Mover, Player, Turns, check_limits_apply, kind_of
from ._program import Program, command_line
from ._progress import ProgressBar
from ._records import Record
from ._rules import Rules, to_native
from ._tasks import run_briefly, run_task

FilePath = str | os.PathLike[str]

_MATCH_RULES = Rules(move_limit=_native.MATCH_MOVE_LIMIT)
# A level takes about 20 MB for each game in play, so a policy's batches are kept small.
_GAMES_IN_A_BATCH = 16


@dataclass(frozen=True, eq=False, repr=False)
class _Results:
    summary: dict[str, Any]
    games: list[Record]
    _text: str

    @property
    def wins(self) -> int:
        return int(self._card()["wins"])

    @property
    def draws(self) -> int:
        return int(self._card()["draws"])

    @property
    def losses(self) -> int:
        return int(self._card()["losses"])

    @property
    def forfeits(self) -> int:
        """The losses by an illegal move, or by an engine's fault."""
        return int(self._card()["forfeits"])

    @property
    def mistakes_per_100_moves(self) -> float | None:
        """Among its legal moves. None without tables."""
        rate: float | None = self._card()["mistakes_per_100_moves"]
        return rate

    def __repr__(self) -> str:
        return self._text

    def _card(self) -> dict[str, Any]:
        """The part of the summary that is about the player."""
        return self.summary


class Rating(_Results):
    """A player's place among the levels. It prints as a table.

    summary: what `baghchal-match rate --json` prints.
    games: every game, with its mistakes among the comments.
    """

    @property
    def value(self) -> float:
        return float(self.summary["rating"]["value"])

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        return float(self.summary["rating"]["margin"])


class MatchResult(_Results):
    """It prints as a table. The properties are those of the first player.

    summary: what `baghchal-match --json` prints. summary["engines"] has both players.
    games: every game, with its mistakes among the comments.
    """

    @property
    def elo(self) -> float | None:
        """The first player's lead. None if one player won every game, or after a single game."""
        return self._elo("value")

    @property
    def margin(self) -> float | None:
        """Half of the lead's 95% interval. None if the games give no finite one."""
        return self._elo("margin")

    def _card(self) -> dict[str, Any]:
        card: dict[str, Any] = self.summary["engines"][0]
        return card

    def _elo(self, part: str) -> float | None:
        estimate: dict[str, float | None] = self._card()["elo"] or {}
        return estimate.get(part)


def rate(
    player: Player,
    games: int = 100,
    *,
    name: str | None = None,
    time: float | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    seed: int = 1,
    tables: Folder | None = "auto",
    out: FilePath | None = None,
    resume: bool = False,
    concurrency: int | None = None,
    progress: bool = True,
) -> Rating:
    """Plays against the levels near the player's strength, half of the games with each side.

    See match() for the arguments.
    """
    games = whole_number("games", games, 2, _native.MAX_RATED_GAMES)
    limits = Limits(time, depth, nodes)
    run = _Run([player], [name], limits, games, seed, tables, _folder(out, resume), concurrency)
    return Rating(*run.play(run.runner.rate, progress))


def match(
    first: Player,
    second: Player,
    games: int = 100,
    *,
    names: Sequence[str | None] = (None, None),
    rules: Rules = _MATCH_RULES,
    openings: FilePath | Literal["startpos"] | None = None,
    time: float | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    seed: int = 1,
    tables: Folder | None = "auto",
    out: FilePath | None = None,
    resume: bool = False,
    concurrency: int | None = None,
    progress: bool = True,
) -> MatchResult:
    """Plays each opening twice, with the sides swapped.

    Functions and policies are called on this thread, and have no clock. An illegal move loses the
    game, with a warning. An exception ends the match.

    names: by default those of the functions or the engines. `baghchal-match ratings` takes players
        with the same name for one, so give each checkpoint its own.
    openings: a file of positions or games. By default they are built in: drawn, but hard to hold.
    time, depth, nodes: the limits for each move of a level or an engine. Without them a level or an
        Engine searches up to 100,000 nodes, and an outside engine has a clock of 1 + 0.01 seconds.
    seed: picks the openings, and seeds the engines.
    tables: those by which mistakes are counted. "auto" is the usual folder, if it has any.
    out: a folder to keep the games in, for `baghchal-match report`.
    resume: go on with the games that `out` has already. Set it only if the players are the same,
        since a function with new weights has the same name.
    concurrency: games at once. By default it is 1, or 16 for a policy to get batches.
    progress: whether a long match shows a bar on standard error.
    """
    if isinstance(names, str) or len(instance("names", names, Sequence)) != 2:
        raise bad_input("bad_names", text=f"{names!r:.80}")
    games = whole_number("games", games, 1, _native.MAX_GAMES)
    limits = Limits(time, depth, nodes)
    book = _openings_option(openings)
    native_rules = to_native(rules)
    run = _Run(
        [first, second], names, limits, games, seed, tables, _folder(out, resume), concurrency
    )
    return MatchResult(*run.play(partial(run.runner.match, native_rules, book), progress))


def _path(name: str, path: FilePath) -> str:
    if not is_path(path):
        raise bad_input("bad_path", name=name, text=f"{path!r:.80}")
    return unicode(name, str(Path(path).expanduser().absolute()))


def _openings_option(openings: FilePath | None) -> str:
    if openings is None:
        return ""
    return "startpos" if openings == "startpos" else _path("openings", openings)


def _tables_option(tables: Folder | None) -> str:
    folder = optional_tables(tables)
    return unicode("the tables", str(folder)) if folder and _native.has_tables(folder) else "none"


def _folder(out: FilePath | None, resume: bool) -> str | None:
    if out is None:
        if resume:
            raise bad_input("argument_needs_another", name="resume", other="out")
        return None
    folder = _path("out", out)
    if not resume and _native.has_games(Path(folder)):
        raise coded(FileExistsError, "folder_has_match", folder=folder)
    return folder


class _Run:
    """The native runner, and the players that it needs Python to ask."""

    def __init__(
        self,
        players: Sequence[Player],
        names: Sequence[str | None],
        limits: Limits,
        games: int,
        seed: int,
        tables: Folder | None,
        folder: str | None,
        concurrency: int | None,
    ) -> None:
        kinds = {kind_of(player) for player in players}
        check_limits_apply(limits, kinds)
        if concurrency is None:
            # Games at once would slow a timed search, and confuse a function that follows a game.
            can_batch = "policy" in kinds and kinds <= {"policy", "level"} and limits.time is None
            concurrency = _GAMES_IN_A_BATCH if can_batch else 1
        self.runner = _native.Runner(
            games,
            whole_number("the seed", seed, 0, MAX_SEED),
            whole_number("concurrency", concurrency, 1, _native.MAX_CONCURRENCY),
            _tables_option(tables),
            folder,
        )
        self._games = games
        self._movers: dict[int, Mover] = {}
        for number, (player, name) in enumerate(zip(players, names, strict=True)):
            self._add(number, player, name, limits)

    def play(
        self,
        work: Callable[[_native.Task], tuple[str, str, list[_native.Record]]],
        progress: bool,
    ) -> tuple[dict[str, Any], list[Record], str]:
        with ProgressBar(
            total=self._games, unit="game", disable=not progress, delay=2, leave=False
        ) as bar:
            try:
                summary, text, records = run_task(
                    work, lambda done: bar.update(round(done * self._games) - bar.n), self._answer
                )
            except ValueError as error:
                # The runner's advice in these two cases is for programs and for the shell.
                code = vars(error).get("code")
                if self._movers and code == "engine_never_moved":
                    raise bad_input("player_never_moved") from None
                if code == "entrant_missing":
                    raise bad_input("other_players") from None
                raise
        return json.loads(summary), [Record._holding(record) for record in records], text

    def _add(self, number: int, player: Any, name: str | None, limits: Limits) -> None:
        kind = kind_of(player)
        if name is None and kind != "program":
            name = f"level {player}" if kind == "level" else _name_of(player, kind)
        settings = [] if name is None else [f"name={_one_line(name)}"]
        own_limits = NO_LIMITS if kind in ("function", "policy") else limits
        settings += own_limits.settings()
        if kind == "program":
            words = player._words() if isinstance(player, Program) else [command_line(player)]
            self.runner.add_program(words + settings)
        elif kind == "level":
            self.runner.add_level(["", *settings], str(player))
        else:
            self._movers[number] = Mover(player, own_limits)
            self.runner.add_function(["", *settings])

    def _answer(self, patience: float) -> None:
        questions = run_briefly(lambda _: self.runner.take_questions(patience), _native.Task())
        answers = [("", 0)] * len(questions)
        for number, mover in self._movers.items():
            rows = [row for row, (player, _, _) in enumerate(questions) if player == number]
            if not rows:
                continue
            boards = [Board._holding(questions[row][2]) for row in rows]
            # Each move needs a seed of its own, or an engine would draw the same numbers for all.
            seeds = [(questions[row][1] + questions[row][2].ply()) % MAX_SEED + 1 for row in rows]
            start = perf_counter()
            actions = mover.choose(Turns.of(boards), seeds)
            microseconds = round((perf_counter() - start) * 1e6 / len(rows))
            for row, action in zip(rows, actions, strict=True):
                answers[row] = MOVES[action], microseconds
        if questions:
            self.runner.give_answers(answers)


def _one_line(name: str) -> str:
    if not unicode("a name", name).strip():
        raise bad_input("empty_name")
    return " ".join(name.split())


def _name_of(player: object, kind: str) -> str:
    name = str(getattr(player, "__name__", type(player).__name__))
    return kind if name in ("<lambda>", "partial") else name
