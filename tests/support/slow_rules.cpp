#include "tests/support/slow_rules.h"

#include <algorithm>
#include <cstdlib>

namespace baghchal {
namespace {

std::string Name(int file, int rank) {
  return {static_cast<char>('a' + file), static_cast<char>('1' + rank)};
}

void AddMovesFrom(const SlowBoard& board, int file, int rank, std::vector<std::string>& moves) {
  for (int right = -1; right <= 1; ++right) {
    for (int up = -1; up <= 1; ++up) {
      if (right != 0 && up != 0 && (file + rank) % 2 != 0) continue;
      const char next = board.At(file + right, rank + up);
      if (next == '.') moves.push_back(Name(file, rank) + Name(file + right, rank + up));
      if (board.tigers_move && next == 'G' && board.At(file + 2 * right, rank + 2 * up) == '.') {
        moves.push_back(Name(file, rank) + Name(file + 2 * right, rank + 2 * up));
      }
    }
  }
}

}  // namespace

SlowBoard::SlowBoard(const Position& position)
    : tigers_move(position.to_move() == kTigers), in_hand(position.in_hand()) {
  for (int i = 0; i < 25; ++i) {
    const bool tiger = (position.tigers() >> i & 1) != 0;
    const bool goat = (position.goats() >> i & 1) != 0;
    cells[i % 5][i / 5] = tiger ? 'T' : goat ? 'G' : '.';
  }
}

char SlowBoard::At(int file, int rank) const {
  return file < 0 || file > 4 || rank < 0 || rank > 4 ? '#' : cells[file][rank];
}

std::vector<std::string> SlowBoard::Moves() const {
  std::vector<std::string> moves;
  for (int file = 0; file < 5; ++file) {
    for (int rank = 0; rank < 5; ++rank) {
      if (!tigers_move && in_hand > 0) {
        if (At(file, rank) == '.') moves.push_back(Name(file, rank));
      } else if (At(file, rank) == (tigers_move ? 'T' : 'G')) {
        AddMovesFrom(*this, file, rank, moves);
      }
    }
  }
  std::ranges::sort(moves);
  return moves;
}

void SlowBoard::Play(const std::string& move) {
  const int file = move[0] - 'a';
  const int rank = move[1] - '1';
  if (move.size() == 2) {
    cells[file][rank] = 'G';
    --in_hand;
  } else {
    const int to_file = move[2] - 'a';
    const int to_rank = move[3] - '1';
    std::swap(cells[file][rank], cells[to_file][to_rank]);
    if (std::abs(to_file - file) == 2 || std::abs(to_rank - rank) == 2) {
      cells[(file + to_file) / 2][(rank + to_rank) / 2] = '.';
    }
  }
  tigers_move = !tigers_move;
}

Position SlowBoard::ToPosition() const {
  Bitboard tigers = 0;
  Bitboard goats = 0;
  for (int i = 0; i < 25; ++i) {
    if (cells[i % 5][i / 5] == 'T') tigers |= 1U << i;
    if (cells[i % 5][i / 5] == 'G') goats |= 1U << i;
  }
  return {tigers, goats, tigers_move ? kTigers : kGoats, in_hand};
}

}  // namespace baghchal
