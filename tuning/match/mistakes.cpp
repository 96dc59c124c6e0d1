#include "tuning/match/mistakes.h"

namespace baghchal {

std::optional<std::vector<std::size_t>> FindMistakes(const Tablebase& tables, const Game& game,
                                                     std::size_t count) {
  std::vector<std::size_t> plies;
  std::optional<Outcome> before;
  for (std::size_t ply = game.moves().size() - count; ply < game.positions().size(); ++ply) {
    const std::optional<TableValue> value =
        tables.Probe(game.positions()[ply], game.rules().blocked_goats);
    if (!value) return std::nullopt;
    if (before && Reversed(value->outcome) < *before) plies.push_back(ply - 1);
    before = value->outcome;
  }
  return plies;
}

std::array<int, 2> CountBySide(const Game& game, const std::vector<std::size_t>& plies) {
  std::array<int, 2> counts{};
  for (const std::size_t ply : plies) ++counts[game.positions()[ply].to_move()];
  return counts;
}

}  // namespace baghchal
