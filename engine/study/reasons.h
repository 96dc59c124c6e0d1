// Why a move is good or bad, in terms that a beginner can follow.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/engine.h"

namespace baghchal {

struct Reason {
  enum class Kind : std::uint8_t {
    kOnlyMove,  // Every other move has a worse result.
    kWinsGoat,
    kLosesGoat,
    kShutsInTiger,
    kLetsTigerBeShutIn,
    kWallsOffPoint,
    kLetsPointBeWalledOff,
  };

  Kind kind;
  std::vector<Move> line;  // It starts with the move or, for kOnlyMove, with the next best.
  std::optional<Point> point;
  bool proven = true;  // Only kOnlyMove can rest on an estimate.
};

// The gains that `move` forces. `outcome` is the move's result for its player.
std::vector<Reason> FindGains(const Engine& engine, const Game& game, Move move, Outcome outcome);
// The gains that `move` lets the opponent force, and that one of the `alternatives` would prevent.
std::vector<Reason> FindConcessions(const Engine& engine, const Game& game, Move move,
                                    Outcome outcome, std::span<const Move> alternatives);

}  // namespace baghchal
