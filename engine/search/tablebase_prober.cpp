#include "engine/search/tablebase_prober.h"

#include <algorithm>
#include <map>

#include "engine/eval/static_evaluation.h"

namespace baghchal {

TablebaseProber::TablebaseProber(const Tablebase& tablebase, const Game& game,
                                 std::function<bool()> give_up)
    : tablebase_(tablebase), game_(game), give_up_(std::move(give_up)) {
  // With repetition forbidden, every past position would need a probe, so assume the worst.
  if (game.rules().repetition == Repetition::kForbidden && game.quiet_plies() > kLongHistory) {
    longest_safe_win_ = {0, 0};
    return;
  }
  for (const Position& past : game.RepeatablePositions()) NoteIfUnrepeatable(past);
}

void TablebaseProber::FollowLastMove() {
  if (game_.quiet_plies() == 0) longest_safe_win_ = {kLongestWin, kLongestWin};
  NoteIfUnrepeatable(game_.position());
}

void TablebaseProber::NoteIfUnrepeatable(const Position& past) {
  if (!game_.position().IsSlidingPhase() ||
      game_.Occurrences(past) < game_.rules().OccurrencesAllowed())
    return;
  const std::optional<ExactValue> value = RawValue(past);
  if (!value) {
    longest_safe_win_ = {0, 0};
  } else if (value->plies) {
    int& shortest = longest_safe_win_[value->WinnerIf(past.to_move())];
    shortest = std::min(shortest, *value->plies);
  }
}

std::optional<ExactValue> TablebaseProber::RawValue(const Position& position) const {
  const std::optional<ExactValue> value =
      tablebase_.Probe(position, game_.rules().blocked_goats, give_up_);
  if (value) hits_.fetch_add(1, std::memory_order_relaxed);
  return value;
}

std::optional<TablebaseHit> TablebaseProber::Probe(const Position& position, int ply,
                                                   int quiet_plies) const {
  const std::optional<ExactValue> value = RawValue(position);
  if (!value) return std::nullopt;
  return TablebaseHit{*value, IsProven(*value, position.to_move(), ply, quiet_plies)};
}

bool TablebaseProber::IsProven(const ExactValue& value, Side to_move, int ply,
                               int quiet_plies) const {
  // Repetition and the move limit only add draws, but forbidden repetition can take one away.
  if (value.outcome == Outcome::kDraw) return game_.rules().repetition == Repetition::kDraw;
  const int plies = value.plies.value_or(kLongestWin);
  if (game_.rules().IsPastLimit(quiet_plies + plies - 1)) return false;
  const bool cannot_repeat_game = quiet_plies < ply;
  return cannot_repeat_game || plies <= longest_safe_win_[value.WinnerIf(to_move)];
}

bool TablebaseProber::Rank(RootMoves& moves, const Network* network) const {
  std::multimap<Score, RootMove*> by_opponents_score;
  for (RootMove& root : moves) {
    if (root.tb_hit) continue;  // The move ends the game.
    by_opponents_score.emplace(StaticEvaluation(network, game_.position().After(root.move())),
                               &root);
  }
  for (const auto& [score, root] : by_opponents_score) {
    const int quiet_plies = IsQuiet(root->move()) ? game_.quiet_plies() + 1 : 0;
    root->tb_hit = Probe(game_.position().After(root->move()), 1, quiet_plies);
    if (root->tb_hit) root->tb_hit->value = root->tb_hit->value.OnePlyEarlier();
  }
  std::ranges::stable_sort(moves, std::greater(), [](const RootMove& root) {
    return root.tb_hit ? root.tb_hit->value.SortKey() : 0;
  });
  return std::ranges::all_of(moves, [](const RootMove& root) { return root.tb_hit.has_value(); });
}

}  // namespace baghchal
