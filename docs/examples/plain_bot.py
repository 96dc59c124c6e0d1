"""A whole BCI engine that needs no package: a model for one in any language."""

import random
import sys
from dataclasses import dataclass

Point = tuple[int, int]  # The file and the rank, each from 0 to 4.
POINTS = [(file, rank) for rank in range(4, -1, -1) for file in range(5)]  # In the order of a FEN.
START = "T3T/5/5/5/T3T g 20 0"


def name(point: Point) -> str:
    return "abcde"[point[0]] + "12345"[point[1]]


def parse_point(text: str) -> Point:
    return "abcde".index(text[0]), "12345".index(text[1])


def directions(point: Point) -> list[Point]:
    straight = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    diagonal = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    return straight + diagonal if sum(point) % 2 == 0 else straight


@dataclass
class Position:
    board: dict[Point, str]  # "T", "G" or ".". A point off the board is not there at all.
    mover: str  # "G" or "T".
    in_hand: int
    captured: int

    @staticmethod
    def from_fen(fen: str) -> "Position":
        ranks, mover, in_hand, captured = fen.split()
        pieces = "".join("." * int(c) if c.isdigit() else c for c in ranks if c != "/")
        board = dict(zip(POINTS, pieces, strict=True))
        return Position(board, mover.upper(), int(in_hand), int(captured))

    def legal_moves(self) -> list[str]:
        if self.captured == 5:
            return []
        if self.mover == "G" and self.in_hand > 0:
            return [name(point) for point in POINTS if self.board[point] == "."]
        moves = []
        for start in (point for point in POINTS if self.board[point] == self.mover):
            for right, up in directions(start):
                near = (start[0] + right, start[1] + up)
                far = (start[0] + 2 * right, start[1] + 2 * up)
                can_jump = self.mover == "T" and self.board.get(near) == "G"
                end = far if can_jump else near
                if self.board.get(end) == ".":
                    moves.append(name(start) + name(end))
        return moves

    def after(self, move: str) -> "Position":
        board, in_hand, captured = dict(self.board), self.in_hand, self.captured
        start, end = parse_point(move[:2]), parse_point(move[-2:])
        if start == end:
            in_hand -= 1
        elif max(abs(end[0] - start[0]), abs(end[1] - start[1])) == 2:
            board[(start[0] + end[0]) // 2, (start[1] + end[1]) // 2] = "."
            captured += 1
        board[start] = "."
        board[end] = self.mover
        return Position(board, "T" if self.mover == "G" else "G", in_hand, captured)


def choose_move(position: Position) -> str:
    """Captures a goat if it can, and leaves none to be captured. Put your own ideas here."""

    def score(move: str) -> int:
        after = position.after(move)
        if position.mover == "T":
            return after.captured
        return -max((after.after(reply).captured for reply in after.legal_moves()), default=-1)

    moves = position.legal_moves()
    random.shuffle(moves)
    return max(moves, key=score, default="none")


def read_position(arguments: str) -> Position:
    start, _, moves = arguments.partition("moves")
    position = Position.from_fen(START if "startpos" in start else start.removeprefix("fen"))
    for move in moves.split():
        position = position.after(move)
    return position


def say(text: str) -> None:
    print(text, flush=True)  # Without the flush, the line would wait in a buffer and never arrive.


def main() -> None:
    position = Position.from_fen(START)
    for line in sys.stdin:
        command, _, arguments = line.strip().partition(" ")
        if command == "bci":
            say("id name example bot")
            say("bciok")
        elif command == "isready":
            say("readyok")
        elif command == "position":
            position = read_position(arguments)
        elif command == "go":
            say("bestmove " + choose_move(position))
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
