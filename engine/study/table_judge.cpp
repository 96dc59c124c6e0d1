#include "engine/study/table_judge.h"

#include "engine/system/status_macros.h"

namespace baghchal {

TableJudge::TableJudge(Engine& engine, const Game& game, const Limits& limits,
                       const SearchObserver& observer)
    : engine_(engine),
      game_(game),
      tablebase_(engine.TablebaseFor(game)),
      limits_(limits.WithAtMost(kNodesWithTables)),
      observer_(observer),
      values_(game.positions().size()) {
  // Under a ban on repeating, the tables cannot prove even a draw.
  if (tablebase_ == nullptr || game.rules().repetition == Repetition::kForbidden) return;
  Game replay(game.start(), game.rules());
  TablebaseProber prober(*tablebase_, replay, observer.should_stop);
  values_[0] = prober.ProbeRoot();
  for (const Move move : game.moves()) {
    replay.Play(move);
    prober.FollowLastMove();
    values_[replay.moves().size()] = prober.ProbeRoot();
  }
  // A repetition counts only here, since the players went on past any earlier one.
  if (game.IsOver())
    values_.back() = {Winner(game.Status()) ? TableValue::EndsIn(0) : TableValue(), true};
}

std::optional<Verdict> TableJudge::VerdictAt(std::size_t ply) const {
  if (!values_[ply]) return std::nullopt;
  return Verdict::Of(values_[ply]->AsLine(), game_.positions()[ply].to_move());
}

absl::StatusOr<ReviewedMove> TableJudge::Judge(std::size_t ply) {
  const Position& position = game_.positions()[ply];
  const Side side = position.to_move();
  const Move move = game_.moves()[ply];
  const TablebaseResult& before = *values_[ply];
  const TablebaseResult after = {values_[ply + 1]->value.OnePlyEarlier(),
                                 values_[ply + 1]->is_exact};
  Line best = before.AsLine();
  Line played = after.AsLine();
  const ReviewedMove sound = {side, Verdict::Of(played, side, 1)};
  if (after.value.outcome >= before.value.outcome) return sound;

  // The values already allow for the history, and without it a long game is no slower.
  const Game game(position, game_.rules());
  ASSIGN_OR_RETURN(best.moves, FindLine(game, {}));
  if (best.moves.front() == move) return sound;  // The quickest win itself made the repetition.
  played.moves = {move};
  if (after.value.outcome == Outcome::kLoss) {
    ASSIGN_OR_RETURN(played.moves, FindLine(game, {move}));
  }
  return JudgeMove(engine_, game, best, played);
}

// It is cut before any later move that changes the value.
absl::StatusOr<std::vector<Move>> TableJudge::FindLine(const Game& game,
                                                       std::vector<Move> first_moves) {
  SearchRequest request = {.limits = limits_, .traps = false, .waits_for_tablebase = true};
  request.limits.search_moves = std::move(first_moves);
  ASSIGN_OR_RETURN(const Report report, engine_.SearchOrCancel(game, request, observer_));
  std::vector<Move> line;
  Position position = game.position();
  std::optional<Outcome> expected = report.best().proven;
  for (const Move move : Shortened(report.best().moves)) {
    position = position.After(move);
    if (expected) expected = Reversed(*expected);
    if (!line.empty()) {
      const std::optional<TableValue> value =
          tablebase_->Probe(position, game.rules().blocked_goats);
      if (!value || value->outcome != expected) break;
    }
    line.push_back(move);
  }
  return line;
}

}  // namespace baghchal
