// Judges the moves of a game by the tablebase, which needs no search.
#pragma once

#include <optional>
#include <vector>

#include "engine/study/review.h"

namespace baghchal {

class TableJudge {
 public:
  // `game` must have no move limit. `limits` hold for the searches that find a mistake's lines.
  TableJudge(Engine& engine, const Game& game, const Limits& limits,
             const SearchObserver& observer);

  // Nothing if the tablebase lacks the position.
  std::optional<Verdict> VerdictAtStart() const;
  bool Covers(std::size_t ply) const { return values_[ply] && values_[ply + 1]; }
  // The move at `ply` must be covered.
  absl::StatusOr<ReviewedMove> Judge(std::size_t ply);

 private:
  absl::StatusOr<std::vector<Move>> FindLine(const Game& game, std::vector<Move> first_moves);

  Engine& engine_;
  const Game& game_;
  const Tablebase* const tablebase_;
  Limits limits_;
  const SearchObserver& observer_;
  std::vector<std::optional<TablebaseResult>> values_;  // Of each position.
};

}  // namespace baghchal
