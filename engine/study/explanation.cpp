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

  Explanation explanation = {JudgeMove(engine, before, other.best(), played.best())};
  // The tables decide what is a mistake. If the searches agree, keep their more detailed result.
  Game after = game;
  after.Play(move);
  ASSIGN_OR_RETURN(const auto by_tables, ReviewByTables(engine, after, game.moves().size(),
                                                        after.moves().size(), limits, observer));
  if (by_tables[0] && by_tables[0]->mistake.has_value() != explanation.mistake.has_value())
    explanation = {*by_tables[0]};
  ASSIGN_OR_RETURN(explanation.line, Extended(engine, before, Shortened(played.best().moves)));
  if (explanation.mistake) return explanation;

  std::vector<Reason>& reasons = explanation.reasons;
  const Outcome outcome = explanation.after.For(side);
  reasons = FindGains(engine, before, move, outcome);
  std::ranges::copy(FindConcessions(engine, before, move, outcome, legal),
                    std::back_inserter(reasons));
  if (const std::optional<Mistake> next_best = FindMistake(side, played.best(), other.best())) {
    ASSIGN_OR_RETURN(const std::vector<Move> line,
                     Extended(engine, before, Shortened(other.best().moves)));
    // The claim is proven if the next best is a proven loss, or if the tables have the position.
    const bool proven = next_best->proven && (other.best().proven == Outcome::kLoss ||
                                              engine.LookUp(before).value_or(std::nullopt));
    reasons.insert(reasons.begin(),
                   {.kind = Reason::Kind::kOnlyMove, .line = line, .proven = proven});
  }
  return explanation;
}

}  // namespace baghchal
