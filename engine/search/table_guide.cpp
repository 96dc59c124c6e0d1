#include "engine/search/table_guide.h"

#include <algorithm>
#include <map>

#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

int MeritOf(const RootMove& root) { return root.advice ? root.advice->value.Merit() : 0; }

}  // namespace

TableGuide::TableGuide(const Tablebase& tables, const Game& game, std::function<bool()> give_up)
    : tables_(tables), game_(game), give_up_(std::move(give_up)) {
  if (game.position().IsSlidingPhase()) FindBlockedWins();
}

void TableGuide::FindBlockedWins() {
  for (const Position& past : game_.RepeatablePositions()) {
    if (game_.Occurrences(past) < game_.rules().OccurrencesAllowed()) continue;
    const std::optional<TableValue> value = Probe(past);
    if (!value) {
      shortest_blocked_win_ = {0, 0};
      return;
    }
    if (!value->plies) continue;
    int& shortest = shortest_blocked_win_[value->WinnerIf(past.to_move())];
    shortest = std::min(shortest, *value->plies);
  }
}

std::optional<TableValue> TableGuide::Probe(const Position& position) const {
  const std::optional<TableValue> value =
      tables_.Probe(position, game_.rules().blocked_goats, give_up_);
  if (value) hits_.fetch_add(1, std::memory_order_relaxed);
  return value;
}

std::optional<Advice> TableGuide::Consult(const Position& position, int ply,
                                          int quiet_plies) const {
  const std::optional<TableValue> value = Probe(position);
  if (!value) return std::nullopt;
  return Advice{*value, Holds(*value, position.to_move(), ply, quiet_plies)};
}

bool TableGuide::Holds(const TableValue& value, Side to_move, int ply, int quiet_plies) const {
  // More ways to draw leave a draw a draw, but a ban on repeating can take away the drawing move.
  if (value.outcome == Outcome::kDraw) return game_.rules().repetition == Repetition::kDraw;
  const int plies = value.plies.value_or(kLongestWin);
  if (game_.rules().IsPastLimit(quiet_plies + plies - 1)) return false;
  const bool history_is_behind_us = quiet_plies < ply;
  return history_is_behind_us || plies <= shortest_blocked_win_[value.WinnerIf(to_move)];
}

bool TableGuide::Rank(RootMoves& moves, const Network& network) const {
  std::multimap<Score, RootMove*> by_opponents_score;
  for (RootMove& root : moves) {
    if (root.advice) continue;  // It ends the game.
    by_opponents_score.emplace(Evaluate(network, game_.position().After(root.move())), &root);
  }
  for (const auto& [score, root] : by_opponents_score) {
    const int quiet_plies = IsQuiet(root->move()) ? game_.quiet_plies() + 1 : 0;
    root->advice = Consult(game_.position().After(root->move()), 1, quiet_plies);
    if (root->advice) root->advice->value = root->advice->value.OnePlyEarlier();
  }
  std::ranges::stable_sort(moves, std::greater(), MeritOf);
  return std::ranges::all_of(moves, [](const RootMove& root) { return root.advice.has_value(); });
}

}  // namespace baghchal
