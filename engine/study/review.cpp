#include "engine/study/review.h"

#include <algorithm>

#include "engine/study/table_judge.h"
#include "engine/system/exceptions.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

constexpr std::size_t kLongestLine = 10;
// Two estimates near the line between a win and a draw can differ by noise, so require this gap.
constexpr double kMinGuessedDrop = 0.5;

// `verdict` is of the position after `quiet_plies`, with `to_move` to move.
bool LimitMayDraw(const Rules& rules, const Verdict& verdict, int quiet_plies, Side to_move) {
  if (!verdict.winner || verdict.moves == 0) return false;
  const int plies =
      verdict.moves ? 2 * *verdict.moves - (verdict.winner == to_move ? 1 : 0) : kLongestWin;
  return rules.IsPastLimit(quiet_plies + plies - 1);
}

// Judges `move` in the game's last position, whose own value goes to `before`.
absl::StatusOr<ReviewedMove> JudgeBySearch(Engine& engine, const Game& history, Move move,
                                           const Limits& limits, const SearchObserver& observer,
                                           Verdict& before) {
  const std::optional<Game> restarted = Restarted(history);
  const Game& game = restarted ? *restarted : history;
  SearchRequest request = {.limits = limits, .traps = false};
  ASSIGN_OR_RETURN(const Report best, engine.SearchOrCancel(game, request, observer));
  before = Verdict::Of(best.Value(), game.position().to_move());
  request.limits.search_moves = {move};
  ASSIGN_OR_RETURN(const Report played,
                   best.BestMove() == move ? best : engine.SearchOrCancel(game, request, observer));
  return JudgeMove(engine, game, best.best(), played.best());
}

// From the last move back, so that what later positions have shown is in the hash table when the
// earlier ones are searched.
absl::StatusOr<Review> ReviewMoves(Engine& engine, Game whole, const Limits& limits,
                                   const SearchObserver& observer, std::size_t skipped) {
  const Rules rules = whole.rules();
  Review review = {.moves = std::vector<ReviewedMove>(whole.moves().size() - skipped)};
  const bool ends_at_limit = whole.Status() == GameStatus::kMoveLimit && !review.moves.empty();
  whole.set_rules({rules.blocked_goats, rules.repetition});
  engine.NewGame();
  TableJudge tables(engine, whole, limits, observer);
  Game game = whole;
  while (game.moves().size() > skipped) {
    const std::size_t ply = game.moves().size() - 1;
    const int quiet_plies = game.quiet_plies();
    game.Undo();
    ReviewedMove& move = review.moves[ply - skipped];
    // If a repetition bars the tables' quickest win, a short search looks for a way round it.
    if (tables.Proves(ply) || (tables.Covers(ply) && game.quiet_plies() > kLongHistory)) {
      ASSIGN_OR_RETURN(move, tables.Judge(ply));
    } else {
      ASSIGN_OR_RETURN(
          move, JudgeBySearch(engine, game, whole.moves()[ply],
                              tables.Covers(ply) ? limits.WithAtMost(kNodesWithTables) : limits,
                              observer, review.start));
    }
    move.after.limit_may_draw = LimitMayDraw(rules, move.after, quiet_plies, Opponent(move.side));
  }
  // The move that reaches the limit has no reply, so it is a draw and no mistake.
  if (ends_at_limit) review.moves.back() = {review.moves.back().side, {.proven = true}};
  const Side first_to_move = game.position().to_move();
  if (const std::optional<Verdict> start = tables.VerdictAt(skipped)) {
    review.start = *start;
  } else if (review.moves.empty()) {
    ASSIGN_OR_RETURN(const Report report,
                     engine.SearchOrCancel(game, {.limits = limits, .traps = false}, observer));
    review.start = Verdict::Of(report.Value(), first_to_move);
  }
  review.start.limit_may_draw =
      LimitMayDraw(rules, review.start, game.quiet_plies(), first_to_move);
  return review;
}

}  // namespace

std::optional<Game> Restarted(const Game& game) {
  return game.IsOver() ? std::optional(Game(game.position(), game.rules())) : std::nullopt;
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

void MoveSummary::Add(const ReviewedMove& move) {
  ++moves;
  if (!move.mistake) return;
  ++(move.mistake->thrown == Outcome::kWin ? wins_thrown : draws_thrown);
  unproven += move.mistake->proven ? 0 : 1;
}

MoveSummary Review::SummaryOf(Side side) const {
  MoveSummary summary;
  for (const ReviewedMove& move : moves) {
    if (move.side == side) summary.Add(move);
  }
  return summary;
}

absl::StatusOr<Review> ReviewGame(Engine& engine, Game game, const Limits& limits,
                                  const std::function<bool()>& should_stop, std::size_t skipped) {
  return CatchExceptions([&] {
    return ReviewMoves(engine, std::move(game), limits, {.should_stop = should_stop}, skipped);
  });
}

}  // namespace baghchal
