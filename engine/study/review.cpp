#include "engine/study/review.h"

#include <algorithm>

#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

constexpr std::size_t kLongestLine = 10;
// Two estimates near the line between a win and a draw can differ by noise, so require this gap.
constexpr double kMinGuessedDrop = 0.5;

}  // namespace

Game Unclaimed(const Game& game) {
  return game.IsOver() ? Game(game.position(), game.rules()) : game;
}

std::vector<Move> Shortened(std::span<const Move> line) {
  return {line.begin(), line.begin() + std::ssize(line.first(std::min(line.size(), kLongestLine)))};
}

std::optional<Mistake> FindMistake(Side side, const Line& best, const Line& played) {
  const Verdict before = Verdict::Of(best, side);
  const Verdict after = Verdict::Of(played, side);
  const bool proven = before.proven && after.proven;
  if (after.For(side) >= before.For(side) ||
      (!proven && before.LeanFor(side) - after.LeanFor(side) < kMinGuessedDrop)) {
    return std::nullopt;
  }
  Mistake mistake = {before.For(side), proven, Shortened(best.moves)};
  if (after.For(side) == Outcome::kLoss)
    mistake.punishment = Shortened(std::span(played.moves).subspan(1));
  return mistake;
}

ReviewedMove JudgeMove(const Engine& engine, const Game& game, const Line& best,
                       const Line& played) {
  const Side side = game.position().to_move();
  ReviewedMove judged = {side, Verdict::Of(played, side, 1), FindMistake(side, best, played)};
  if (judged.mistake) {
    judged.reasons = FindConcessions(engine, game, played.moves.front(), judged.after.For(side),
                                     std::span(best.moves).first(1));
  }
  return judged;
}

SideSummary Review::SummaryOf(Side side) const {
  SideSummary summary;
  for (const ReviewedMove& move : moves) {
    if (move.side != side) continue;
    ++summary.moves;
    if (const std::optional<Mistake>& mistake = move.mistake) {
      ++(mistake->thrown == Outcome::kWin ? summary.wins_thrown : summary.draws_thrown);
      summary.unproven += mistake->proven ? 0 : 1;
    }
  }
  return summary;
}

// From the last move back, so that what later positions have shown is in the hash table when the
// earlier ones are searched.
absl::StatusOr<Review> ReviewGame(Engine& engine, Game game, const Limits& limits,
                                  const std::function<bool()>& should_stop) {
  const SearchRequest any_move = {.limits = limits, .traps = false};
  const SearchObserver observer = {.should_stop = should_stop};
  Review review = {.moves = std::vector<ReviewedMove>(game.moves().size())};
  engine.NewGame();
  if (game.moves().empty()) {
    ASSIGN_OR_RETURN(const Report report, engine.SearchOrCancel(game, any_move, observer));
    review.start = Verdict::Of(report.Value(), game.start().to_move());
  }
  while (!game.moves().empty()) {
    SearchRequest played_move = any_move;
    const Move move = played_move.limits.search_moves.emplace_back(game.moves().back());
    game.Undo();
    const Game before = Unclaimed(game);
    const Side side = before.position().to_move();
    ASSIGN_OR_RETURN(const Report best, engine.SearchOrCancel(before, any_move, observer));
    ASSIGN_OR_RETURN(
        const Report played,
        best.BestMove() == move ? best : engine.SearchOrCancel(before, played_move, observer));
    review.moves[game.moves().size()] = JudgeMove(engine, before, best.best(), played.best());
    review.start = Verdict::Of(best.Value(), side);
  }
  return review;
}

}  // namespace baghchal
