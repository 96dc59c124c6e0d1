#include "tuning/match/mistakes.h"

#include <algorithm>

namespace baghchal {
namespace {

bool IsDrawnByHistory(const Game& game) {
  return game.Status() == GameStatus::kRepetition || game.Status() == GameStatus::kMoveLimit;
}

}  // namespace

std::optional<std::vector<std::size_t>> FindMistakes(const Tablebase& tables, const Game& game,
                                                     std::size_t count) {
  std::vector<std::size_t> plies;
  const std::size_t end = game.positions().size() - (IsDrawnByHistory(game) ? 1 : 0);
  std::optional<Outcome> before;
  for (std::size_t ply = game.moves().size() - count; ply < end; ++ply) {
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

void CorrectOldCount(const GameRecord& record, GameResult& result) {
  const Game& game = record.game;
  const auto is_marked = [&](std::size_t ply) {
    return std::ranges::any_of(
        AnnotationAt(record.annotations, ply + 1).comments,
        [](const std::string& text) { return text.ends_with(kMistakeMark); });
  };
  if (!result.mistakes || !IsDrawnByHistory(game) || !is_marked(game.moves().size() - 1)) return;
  std::vector<std::size_t> plies;
  for (std::size_t ply = 0; ply + 1 < game.moves().size(); ++ply) {
    if (is_marked(ply)) plies.push_back(ply);
  }
  result.mistakes = CountBySide(game, plies);
}

GameResult Judged(GameResult result, const Tablebase* tables) {
  if (tables == nullptr || !result.game || result.mistakes) return result;
  if (const auto plies = FindMistakes(*tables, *result.game, result.moves_played))
    result.mistakes = CountBySide(*result.game, *plies);
  return result;
}

}  // namespace baghchal
