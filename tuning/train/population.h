// The fallible opponents from whom pressure is learned. Each is drawn at random, and differs from
// the others in what it values, how far it looks and what it overlooks.
#pragma once

#include <vector>

#include "engine/search/move_scores.h"
#include "engine/system/random.h"

namespace baghchal {

// One thread's memory for its opponents' searches.
struct OpponentMemory {
  TranspositionTable tt;
  ThreadData thread_data;
};

class FalliblePlayer {
 public:
  // `strength` is from 0 to 1. A higher one allows a larger budget of nodes.
  FalliblePlayer(double strength, const Network& network, Random& random, OpponentMemory& memory);

  // Searches `moves`, which must be legal, and then chooses among them `times` times, each with
  // fresh noise.
  std::vector<Move> Choices(const Game& game, const MoveList& moves, int times);

 private:
  Random& random_;
  OpponentMemory& memory_;
  Style style_;
  const Network* network_ = nullptr;  // Null for the hand-written evaluation.
  int depth_ = kMaxDepth;
  std::uint64_t nodes_;      // No new iteration starts after this many nodes.
  Score noise_;              // The most that is added at random to the score of a move.
  double lapse_chance_ = 0;  // The chance of looking only one ply ahead.
};

}  // namespace baghchal
