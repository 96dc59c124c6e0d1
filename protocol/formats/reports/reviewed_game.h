// A record with its review, from which every report of a review is made.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "engine/study/review.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

struct ReviewedGame : Review {
  GameRecord record;
  Origin origin;
  bool shows_mistakes_only = false;
  // Each variation is a game of its own, which starts `first_ply` plies into the whole game. The
  // keys and the order are those of the record's annotations.
  std::map<std::size_t, std::vector<ReviewedGame>> variations;
  std::size_t first_ply = 0;

  // The alternatives to the move at `ply`. Empty unless ReviewVariations was called.
  std::span<const ReviewedGame> VariationsAt(std::size_t ply) const;
  // Of both sides, in the variations at every depth.
  MoveSummary SummaryOfVariations() const;
  bool HasMistakeInAnyLine() const { return HasMistake() || SummaryOfVariations().Mistakes() > 0; }
  // With `shows_mistakes_only`, only the mistakes and the moves whose variations have one.
  std::vector<std::size_t> PliesToShow() const;
};

// Like ReviewGame, but removes an earlier review's remarks, and counts no move of a match's opening
// as a mistake. If `range` is a part of the game, the result has only that part.
absl::StatusOr<ReviewedGame> ReviewRecord(Engine& engine, GameRecord record, const Limits& limits,
                                          const std::function<bool()>& should_stop = {},
                                          PlyRange range = {});

// These two add to the review of a whole game, in this order. Each takes time, so a report that
// shows no variations or no punishments leaves it out.
absl::Status ReviewVariations(Engine& engine, ReviewedGame& review, const Limits& limits,
                              const std::function<bool()>& should_stop = {});
absl::Status PlayOutPunishments(const Engine& engine, ReviewedGame& review,
                                const std::function<bool()>& should_stop = {});

// All three steps.
absl::StatusOr<ReviewedGame> ReviewInFull(Engine& engine, GameRecord record, const Limits& limits,
                                          const std::function<bool()>& should_stop = {});

}  // namespace baghchal
