import random

from baghchal_engine import Board, Move, serve


def choose_move(board: Board) -> Move:
    captures = [move for move in board.legal_moves if move.victim]
    return random.choice(captures or board.legal_moves)


serve(choose_move)
