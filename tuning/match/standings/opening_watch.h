// Tells whether a set of games was meant to be played from one position.
#pragma once

#include <optional>

#include "engine/rules/symmetry.h"
#include "tuning/match/referee/game_result.h"

namespace baghchal {

class OpeningWatch {
 public:
  void Add(const GameResult& result) {
    if (!result.record) return;
    if (!first_) first_ = result.Opening();
    has_other_ |= LeastIdentity(result.Opening()) != LeastIdentity(*first_);
    has_second_round_ |= result.fixture.round > 0;
  }

  // The position that every game began at. The first round of any book has only one opening too,
  // so that does not count unless it is the start position.
  std::optional<Position> OnlyOpening() const {
    return !has_other_ && (has_second_round_ || first_ == Position()) ? first_ : std::nullopt;
  }

 private:
  std::optional<Position> first_;
  bool has_other_ = false;
  bool has_second_round_ = false;
};

}  // namespace baghchal
