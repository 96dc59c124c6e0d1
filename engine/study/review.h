// Finds where a game was won and lost.
#pragma once

#include <optional>
#include <vector>

#include "engine/engine.h"
#include "engine/study/verdict.h"

namespace baghchal {

// For each search of a review or a diagram, unless the user sets a limit.
inline constexpr std::uint64_t kStudyNodes = 200'000;

struct Mistake {
  Outcome thrown;  // What the player had: a win or a draw.
  bool proven;
  std::vector<Move> best_line;   // From the position before the move.
  std::vector<Move> punishment;  // From the one after. Empty unless the move loses.
};

struct ReviewedMove {
  Side side;
  Verdict after;
  std::optional<Mistake> mistake;
};

struct SideSummary {
  int moves = 0;
  int wins_thrown = 0;
  int draws_thrown = 0;
  int unproven = 0;  // How many of the mistakes are not proven.
};

struct Review {
  Verdict start;
  std::vector<ReviewedMove> moves;

  SideSummary SummaryOf(Side side) const;
};

// `limits` hold for each search, and a move takes one or two. It fails with kCancelled once
// `should_stop` says so.
absl::StatusOr<Review> ReviewGame(Engine& engine, Game game, const Limits& limits,
                                  const std::function<bool()>& should_stop = {});

}  // namespace baghchal
