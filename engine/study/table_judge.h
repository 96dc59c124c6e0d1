// Judges the moves of a game by the tablebase, which needs no search.
#pragma once

#include <optional>
#include <vector>

#include "engine/study/review.h"

namespace baghchal {

// Where the tables guide a search, a short one will do.
inline constexpr std::uint64_t kNodesWithTables = 2'000;

class TableJudge {
 public:
  // `game` must have no move limit. `limits` hold for the searches that find a mistake's lines.
  TableJudge(Engine& engine, const Game& game, const Limits& limits,
             const SearchObserver& observer);

  // Nothing if the tablebase lacks the position.
  std::optional<Verdict> VerdictAt(std::size_t ply) const;
  // Whether it has the positions before and after the move at `ply`.
  bool Covers(std::size_t ply) const { return values_[ply] && values_[ply + 1]; }
  // Whether, what is more, no repetition could change their values.
  bool Proves(std::size_t ply) const {
    return Covers(ply) && values_[ply]->is_exact && values_[ply + 1]->is_exact;
  }
  // The move at `ply` must be covered.
  absl::StatusOr<ReviewedMove> Judge(std::size_t ply);

 private:
  absl::StatusOr<std::vector<Move>> FindLine(const Game& game, std::vector<Move> first_moves);

  Engine& engine_;
  const Game& game_;
  const Tablebase* const tablebase_;
  const Limits limits_;
  const SearchObserver& observer_;
  std::vector<std::optional<TablebaseResult>> values_;  // Of each position.
};

}  // namespace baghchal
