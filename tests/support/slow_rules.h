// The rules again, one point at a time, with coordinates and no bit tricks.
#pragma once

#include <string>
#include <vector>

#include "engine/rules/position.h"

namespace baghchal {

struct SlowBoard {
  explicit SlowBoard(const Position& position);

  // In move notation, sorted.
  std::vector<std::string> Moves() const;
  void Play(const std::string& move);
  Position ToPosition() const;

  char At(int file, int rank) const;  // 'T', 'G', '.', or '#' off the board.

  char cells[5][5];  // By file, then rank.
  bool tigers_move;
  int in_hand;
};

}  // namespace baghchal
