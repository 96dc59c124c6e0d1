"""What the engine finds. These are the objects that the shell commands print with --json."""

from typing import Any, Literal, TypedDict

from ._rules import Side

Proven = Literal["win", "draw", "loss"] | None


class Score(TypedDict, total=False):
    """For the side to move. It has one of the two keys."""

    cp: int
    mate: int


class Replies(TypedDict):
    all: int
    losing: int


class Length(TypedDict):
    """Of a line that reaches the end of the game."""

    plies: int
    exact: bool


class Line(TypedDict):
    move: str
    fen: str
    mirror_of: str | None
    score: Score
    proven: Proven
    wdl: list[int] | None
    pv: list[str]
    length: Length | None
    pressure: float | None
    replies: Replies | None
    replies_proven: bool
    trap: list[str]
    trap_proven: bool


class Analysis(TypedDict):
    fen: str
    status: str
    bestmove: str | None
    score: Score
    proven: Proven
    wdl: list[int] | None
    depth: int
    nodes: int
    time_ms: int
    lines: list[Line]


class ProgramLine(TypedDict):
    move: str
    score: Score | None
    depth: int | None
    pv: list[str]


class ProgramAnalysis(TypedDict):
    """What an outside engine has said. None stands for what it has not."""

    bestmove: str
    score: Score | None
    depth: int | None
    nodes: int | None
    time_ms: int
    lines: list[ProgramLine]


class RepertoireMove(TypedDict):
    move: str
    pressure: float | None


class TreePosition(TypedDict):
    """`moves` lead to it from the tree's root. Values are for the side to move."""

    ply: int
    moves: list[str]
    fen: str
    status: str
    value: Literal["win", "draw", "loss"]
    proven: Proven
    winning: list[str]
    holding: list[str]
    losing: list[str]
    moves_proven: bool
    best: list[RepertoireMove]


class Verdict(TypedDict):
    result: Literal["goats", "draw", "tigers"]
    proven: bool
    moves: int | None
    lean: float
    limit_may_draw: bool


class Mistake(TypedDict):
    threw: Literal["win", "draw"]
    proven: bool
    best: str
    best_line: list[str]
    punishment: list[str]
    punishment_length: Length | None


class Reason(TypedDict):
    kind: str
    text: str
    point: str | None
    points: list[str]
    other: str
    proven: bool
    line: list[str]


class ReviewedMove(TypedDict):
    ply: int
    side: Side
    move: str
    fen: str
    value: Verdict
    mistake: Mistake | None
    reasons: list[Reason]
    marks: list[str]
    comments: list[str]
    variations: list[dict[str, Any]]


class Summary(TypedDict):
    moves: int
    mistakes: int
    wins_thrown: int
    draws_thrown: int
    unproven: int


class Review(TypedDict):
    """Beside the shell's fields, `text` has the review in words, and `annotated_pgn` as PGN."""

    status: str
    ending: str
    fen: str
    value: Verdict
    moves: list[ReviewedMove]
    summary: dict[Side, Summary]
    tags: dict[str, str]
    result: str
    comments: list[str]
    pgn: str
    text: str
    annotated_pgn: str
