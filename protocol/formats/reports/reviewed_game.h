// A record with its review, from which every report of a review is made.
#pragma once

#include <functional>
#include <vector>

#include "engine/study/review.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

struct ReviewedGame : Review {
  GameRecord record;
  Origin origin;
  bool shows_mistakes_only = false;

  std::vector<std::size_t> PliesToShow() const;
};

// Like ReviewGame, but removes an earlier review's remarks, and counts no move of a match's opening
// as a mistake. If `range` is a part of the game, the result has only that part.
absl::StatusOr<ReviewedGame> ReviewRecord(Engine& engine, GameRecord record, const Limits& limits,
                                          const std::function<bool()>& should_stop = {},
                                          PlyRange range = {});

}  // namespace baghchal
