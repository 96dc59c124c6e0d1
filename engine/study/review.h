// Finds where a game was won and lost.
#pragma once

#include <optional>
#include <vector>

#include "engine/engine.h"
#include "engine/study/reasons.h"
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
  std::vector<Reason> reasons;
};

// As much of a line as a person would read.
std::vector<Move> Shortened(std::span<const Move> line);
// Players may go on past a draw that neither has claimed. Then the game's history is dropped.
Game Unclaimed(const Game& game);
// What the first move of `played` throws away, if that of `best` has a better result.
std::optional<Mistake> FindMistake(Side side, const Line& best, const Line& played);
// Judges the first move of `played`. Only a mistake is given reasons.
ReviewedMove JudgeMove(const Engine& engine, const Game& game, const Line& best,
                       const Line& played);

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
