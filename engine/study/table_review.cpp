// The part of a review that the tablebase decides.
#include "engine/study/review.h"

#include "engine/search/tablebase_prober.h"
#include "engine/system/status_macros.h"
#include "engine/tables/mistakes.h"

namespace baghchal {
namespace {

// A short search is enough when it can probe the tables.
constexpr std::uint64_t kNodesWithTables = 2'000;

// The best line that starts with one of `first_moves`.
absl::StatusOr<Line> FindLine(Engine& engine, const Game& game,
                              const std::vector<Move>& first_moves, const Limits& limits,
                              const SearchObserver& observer) {
  SearchRequest request = {
      .limits = limits.WithAtMost(kNodesWithTables), .traps = false, .waits_for_tablebase = true};
  request.limits.search_moves = first_moves;
  ASSIGN_OR_RETURN(const Report report, engine.SearchOrCancel(game, request, observer));
  return report.best();
}

// Gives a mistake its lines and its reasons. `history` is the game before the move.
absl::Status ExplainMistake(Engine& engine, const Game& history, Move move,
                            const std::vector<Move>& best_moves, const Limits& limits,
                            const SearchObserver& observer, ReviewedMove& reviewed) {
  // A long history slows a search, and is needed only where it makes moves illegal.
  const Game fresh(history.position(), history.rules());
  const Game& game = history.rules().repetition == Repetition::kForbidden ? history : fresh;
  Mistake& mistake = *reviewed.mistake;
  // Only the winner's line needs a search, to make progress. Any sound line shows a draw.
  std::vector<Move> better = LineJudge(engine, game).ByEstimate(game.position(), best_moves);
  mistake.best_line = {better.front()};
  if (mistake.thrown == Outcome::kWin) {
    ASSIGN_OR_RETURN(const Line best, FindLine(engine, game, best_moves, limits, observer));
    mistake.best_line = Shortened(best.moves);
    if (IsMate(best.score)) better.clear();  // A slower win is not as good as the quickest.
  }
  if (reviewed.after.For(reviewed.side) == Outcome::kLoss) {
    ASSIGN_OR_RETURN(const Line played, FindLine(engine, game, {move}, limits, observer));
    mistake.punishment = Shortened(std::span(played.moves).subspan(1));
  }
  AddReasons(engine, history, move, better, observer, reviewed);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<std::optional<ReviewedMove>>> ReviewByTables(
    Engine& engine, const Game& game, std::size_t first, std::size_t end, const Limits& limits,
    const SearchObserver& observer) {
  std::vector<std::optional<ReviewedMove>> moves(end - first);
  const Tablebase* tablebase = engine.TablebaseFor(game);
  if (tablebase == nullptr) return moves;
  const auto judgements = JudgeMoves(*tablebase, game, first, end, observer.should_stop);

  Game replay = WithoutMoveLimit(game, first);
  TablebaseProber prober(*tablebase, replay, observer.should_stop);
  for (std::size_t ply = first; ply < end; ++ply) {
    const std::optional<JudgedMove>& judged = judgements[ply - first];
    const bool is_best_proven = judged && prober.AtRoot(judged->best).is_proven;
    const Side side = replay.position().to_move();
    const Move move = game.moves()[ply];
    replay.Play(move);
    prober.FollowLastMove();
    if (!judged) continue;

    TablebaseHit after = prober.AtRoot(judged->after);
    after.is_proven |= ply + 1 == game.moves().size() && game.IsOver();
    ReviewedMove reviewed = {side, Assessment::Of(after.AsLine(), Opponent(side))};
    reviewed.after.NoteMoveLimit(game.rules(), replay.quiet_plies());
    if (judged->is_mistake()) {
      reviewed.mistake = {judged->best.outcome, is_best_proven && after.is_proven};
      replay.Undo();
      RETURN_IF_ERROR(
          ExplainMistake(engine, replay, move, judged->best_moves, limits, observer, reviewed));
      replay.Play(move);
    }
    moves[ply - first] = std::move(reviewed);
  }
  return moves;
}

}  // namespace baghchal
