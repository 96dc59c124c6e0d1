#include "tuning/match/mistakes.h"

#include <algorithm>

#include "engine/tables/mistakes.h"

namespace baghchal {
namespace {

bool IsDrawnByHistory(const Game& game) {
  return game.Status() == GameStatus::kRepetition || game.Status() == GameStatus::kMoveLimit;
}

}  // namespace

std::optional<std::vector<std::size_t>> FindMistakes(const Tablebase& tables, const Game& game,
                                                     std::size_t count) {
  std::vector<std::size_t> plies;
  std::size_t ply = game.moves().size() - count;
  for (const std::optional<JudgedMove>& move : JudgeMoves(tables, game, ply, game.moves().size())) {
    if (!move) return std::nullopt;
    if (move->is_mistake()) plies.push_back(ply);
    ++ply;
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
