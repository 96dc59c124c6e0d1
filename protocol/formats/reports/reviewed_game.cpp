#include "protocol/formats/reports/reviewed_game.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/review_pgn.h"

namespace baghchal {
namespace {

// Calls visit(line, ply, history) for each move of the review and then of that move's variations.
// `history` is the game before the move, with no move limit.
template <typename Visitor>
absl::Status ForEachReviewedMove(ReviewedGame& line, Game& history, const Visitor& visit) {
  for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
    RETURN_IF_ERROR(visit(line, ply, history));
    if (line.variations.contains(ply + 1)) {
      for (ReviewedGame& variation : line.variations[ply + 1])
        RETURN_IF_ERROR(ForEachReviewedMove(variation, history, visit));
    }
    history.Play(line.record.game.moves()[ply]);
  }
  history.UndoTo(line.first_ply);
  return absl::OkStatus();
}

template <typename Visitor>
absl::Status ForEachReviewedMove(ReviewedGame& review, const Visitor& visit) {
  Game history = WithoutMoveLimit(review.record.game.AtStart(), 0);
  return ForEachReviewedMove(review, history, visit);
}

// The last `plies` moves of `history` and then `moves`, as a game under `rules`.
Game Continuation(const Game& history, std::size_t plies, std::span<const Move> moves,
                  const Rules& rules) {
  const std::size_t first = history.moves().size() - plies;
  Game game(history.positions()[first], rules,
            {history.quiet_plies() - static_cast<int>(plies),
             static_cast<int>(MoveNumber(history, first))});
  for (const Move move : history.moves().last(plies)) game.Play(move);
  for (const Move move : moves) game.Play(move);
  return game;
}

void AddToSummary(const ReviewedGame& line, MoveSummary& summary) {
  for (const auto& [plies, variations] : line.variations) {
    for (const ReviewedGame& variation : variations) {
      for (const ReviewedMove& move : variation.moves) summary.Add(move);
      AddToSummary(variation, summary);
    }
  }
}

}  // namespace

std::span<const ReviewedGame> ReviewedGame::VariationsAt(std::size_t ply) const {
  const auto found = variations.find(ply + 1);
  if (found == variations.end()) return {};
  return found->second;
}

MoveSummary ReviewedGame::SummaryOfVariations() const {
  MoveSummary summary;
  AddToSummary(*this, summary);
  return summary;
}

std::vector<std::size_t> ReviewedGame::PliesToShow() const {
  std::vector<std::size_t> plies;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    if (!shows_mistakes_only || moves[ply].mistake ||
        std::ranges::any_of(VariationsAt(ply), &ReviewedGame::HasMistakeInAnyLine))
      plies.push_back(ply);
  }
  return plies;
}

absl::StatusOr<ReviewedGame> ReviewRecord(Engine& engine, GameRecord record, const Limits& limits,
                                          const std::function<bool()>& should_stop,
                                          PlyRange range) {
  const Game& game = record.game;
  ASSIGN_OR_RETURN(Review review, ReviewGame(engine, game, limits, should_stop, range));
  const std::size_t end = range.first + review.moves.size();
  const std::size_t end_of_opening = std::min(end, record.OpeningPlies());
  for (std::size_t ply = range.first; ply < end_of_opening; ++ply) {
    review.moves[ply - range.first].mistake.reset();
    review.moves[ply - range.first].reasons.clear();
  }
  if (review.moves.size() == game.moves().size())
    return ReviewedGame{std::move(review), WithoutReview(std::move(record))};
  Game part(game.positions()[range.first], game.rules());
  for (std::size_t ply = range.first; ply < end; ++ply) part.Play(game.moves()[ply]);
  return ReviewedGame{std::move(review), {std::move(part)}};
}

absl::Status ReviewVariations(Engine& engine, ReviewedGame& review, const Limits& limits,
                              const std::function<bool()>& should_stop) {
  const Rules rules = review.record.game.rules();
  const auto review_those = [&](ReviewedGame& line, std::size_t ply,
                                const Game& history) -> absl::Status {
    // Only the moves that could be repeated matter. A game may have a variation at every move, so
    // to keep the time in proportion, not more than kLongHistory of those are copied for each.
    const std::size_t recent =
        std::min<std::size_t>(history.RepeatablePositions().size() - 1, kLongHistory);
    for (const auto& [moves, notes] : AnnotationAt(line.record.annotations, ply + 1).variations) {
      ASSIGN_OR_RETURN(Review judged,
                       ReviewGame(engine, Continuation(history, recent, moves, rules), limits,
                                  should_stop, {recent}));
      ReviewedGame& variation = line.variations[ply + 1].emplace_back(
          ReviewedGame{std::move(judged), {Continuation(history, 0, moves, rules), {}, notes}});
      variation.shows_mistakes_only = line.shows_mistakes_only;
      variation.first_ply = line.first_ply + ply;
    }
    return absl::OkStatus();
  };
  return ForEachReviewedMove(review, review_those);
}

absl::Status PlayOutPunishments(const Engine& engine, ReviewedGame& review,
                                const std::function<bool()>& should_stop) {
  return ForEachReviewedMove(review, [&](ReviewedGame& line, std::size_t ply, const Game& history) {
    return PlayOutPunishment(engine, history, line.record.game.moves()[ply], line.moves[ply],
                             should_stop);
  });
}

absl::StatusOr<ReviewedGame> ReviewInFull(Engine& engine, GameRecord record, const Limits& limits,
                                          const std::function<bool()>& should_stop) {
  ASSIGN_OR_RETURN(ReviewedGame review,
                   ReviewRecord(engine, std::move(record), limits, should_stop));
  RETURN_IF_ERROR(ReviewVariations(engine, review, limits, should_stop));
  RETURN_IF_ERROR(PlayOutPunishments(engine, review, should_stop));
  return review;
}

}  // namespace baghchal
