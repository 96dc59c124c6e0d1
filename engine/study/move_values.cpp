#include "engine/study/move_values.h"

#include "engine/study/assessment.h"
#include "engine/system/status_macros.h"

namespace baghchal {

absl::StatusOr<std::vector<MoveValue>> ValueEveryMove(Engine& engine, const Game& game,
                                                      Limits limits,
                                                      const std::function<bool()>& should_stop) {
  constexpr std::uint64_t kDefaultNodes = 2'000'000;
  std::vector<MoveValue> values;
  if (game.IsOver()) return values;
  if (limits.IsInfinite()) limits.nodes = kDefaultNodes;
  const SearchRequest search = {.limits = limits, .lines = MoveList::kCapacity, .traps = false};
  engine.ClearHash();
  ASSIGN_OR_RETURN(const Report report,
                   engine.SearchOrCancel(game, search, {.should_stop = should_stop}));
  const Side side = game.position().to_move();
  for (const Line& line : report.lines) {
    const Assessment assessment = Assessment::Of(line, side);
    values.push_back({line.moves.front(), assessment.For(side), assessment.proven()});
  }
  return values;
}

}  // namespace baghchal
