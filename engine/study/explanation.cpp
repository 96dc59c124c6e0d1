#include "engine/study/explanation.h"

#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

constexpr std::size_t kExplainedPlies = 6;
constexpr std::uint64_t kNodesToExtendALine = 5'000;

// Extends a line to kExplainedPlies, since a line from the tables may have only its first move.
absl::StatusOr<std::vector<Move>> Extended(Engine& engine, Game game, std::vector<Move> line) {
  for (const Move move : line) game.Play(move);
  while (line.size() < kExplainedPlies && !game.IsOver()) {
    ASSIGN_OR_RETURN(
        const Report report,
        engine.Search(game, {.limits = {.nodes = kNodesToExtendALine}, .traps = false}));
    game.Play(line.emplace_back(report.BestMove()));
  }
  return line;
}

}  // namespace

absl::StatusOr<Explanation> ExplainMove(Engine& engine, const Game& game, Move move,
                                        const Limits& limits,
                                        const std::function<bool()>& should_stop) {
  const Game before = Restarted(game).value_or(game);
  const Side side = before.position().to_move();
  const MoveList legal = before.LegalMoves();
  const SearchObserver observer = {.should_stop = should_stop};
  SearchRequest request = {.limits = limits, .traps = false, .waits_for_tablebase = true};
  std::vector<Move>& searched = request.limits.search_moves;

  engine.NewGame();
  searched = {move};
  ASSIGN_OR_RETURN(const Report played, engine.SearchOrCancel(before, request, observer));
  searched.assign(legal.begin(), legal.end());
  std::erase(searched, move);
  ASSIGN_OR_RETURN(const Report other,
                   searched.empty() ? played : engine.SearchOrCancel(before, request, observer));

  // The tables decide what is a mistake. If the searches agree, keep their more detailed value.
  Game after = game;
  after.Play(move);
  ASSIGN_OR_RETURN(const auto by_tables, ReviewByTables(engine, after, game.moves().size(),
                                                        after.moves().size(), limits, observer));
  const std::optional<ReviewedMove>& known = by_tables[0];
  Explanation explanation = {
      known ? *known : JudgeMove(engine, before, other.best(), played.best(), should_stop)};
  if (explanation.mistake.has_value() == FindMistake(side, other.best(), played.best()).has_value())
    explanation.after = Assessment::Of(played.best(), side, 1);
  ASSIGN_OR_RETURN(const std::vector<Move> line,
                   Extended(engine, before, Shortened(played.best().moves)));
  explanation.line = LineJudge(engine, before, should_stop)
                         .SoundLine(line, explanation.after.For(side), kExplainedPlies);
  if (!explanation.mistake)
    explanation.reasons = FindMerits(engine, before, played.best(), other.best(), should_stop);
  return explanation;
}

std::vector<Reason> FindMerits(const Engine& engine, const Game& game, const Line& played,
                               const Line& next_best, const std::function<bool()>& should_stop) {
  const Side side = game.position().to_move();
  const auto outcome_of = [&](const Line& line) {
    return MoveOutcome{line.moves.front(), Assessment::Of(line, side).For(side)};
  };
  LineJudge judge(engine, game, should_stop);
  std::vector<Reason> reasons = FindEffects(judge, outcome_of(played));
  if (FindMistake(side, played, next_best)) {
    const MoveOutcome wrong = outcome_of(next_best);
    std::ranges::copy(FindSaves(judge, outcome_of(played), wrong), std::back_inserter(reasons));
    reasons.insert(reasons.begin(),
                   {Reason::Kind::kOnlyMove, wrong.move,
                    judge.SoundLine(Shortened(next_best.moves), wrong.outcome, kExplainedPlies)});
  }
  for (Reason& reason : reasons)
    reason.proven = played.proven && next_best.proven && judge.IsByTables();
  return reasons;
}

}  // namespace baghchal
