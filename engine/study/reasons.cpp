#include "engine/study/reasons.h"

#include <algorithm>

#include "engine/study/forcing.h"

namespace baghchal {
namespace {

struct Theme {
  Goal::Kind goal;
  int max_moves;  // A longer proof is no longer a simple reason.
  Reason::Kind as_gain;
  Reason::Kind as_concession;
};

using enum Reason::Kind;
constexpr std::array<Theme, 3> kThemes = {{
    {Goal::Kind::kCapture, 4, kWinsGoat, kLosesGoat},
    {Goal::Kind::kShutIn, 3, kShutsInTiger, kLetsTigerBeShutIn},
    {Goal::Kind::kWall, 3, kWallsOffPoint, kLetsPointBeWalledOff},
}};

// A goal counts only if the attacker still seems to have `outcome` after reaching it. So a goat
// that the tigers cannot afford to capture is not reported as lost.
Goal GoalOf(const Theme& theme, const Engine& engine, const Game& game, Outcome outcome) {
  const auto evaluate = [&engine](const Game& end) {
    if (!end.IsOver()) return -engine.Evaluate(end.position());
    return Winner(end.Status()) ? kMate : kDrawScore;
  };
  constexpr std::array kMinScoreByOutcome = {-kInfinity, -kEvenChance, kEvenChance};
  return {theme.goal, game.position(), evaluate, kMinScoreByOutcome[static_cast<int>(outcome)]};
}

std::optional<ForcedLine> ForceAfter(const Game& before, Move move, const Goal& goal,
                                     int max_moves) {
  Game game = before.Branch();
  const bool is_attack = game.position().to_move() == goal.attacker();
  game.Play(move);
  std::optional<ForcedLine> forced = Force(game, goal, is_attack ? max_moves - 1 : max_moves);
  if (forced) forced->moves.insert(forced->moves.begin(), move);
  return forced;
}

}  // namespace

std::vector<Reason> FindGains(const Engine& engine, const Game& game, Move move, Outcome outcome) {
  std::vector<Reason> reasons;
  for (const Theme& theme : kThemes) {
    const Goal goal = GoalOf(theme, engine, game, outcome);
    if (goal.attacker() != game.position().to_move()) continue;
    if (const std::optional<ForcedLine> forced = ForceAfter(game, move, goal, theme.max_moves))
      reasons.push_back({theme.as_gain, forced->moves, forced->point});
  }
  return reasons;
}

std::vector<Reason> FindConcessions(const Engine& engine, const Game& game, Move move,
                                    Outcome outcome, std::span<const Move> alternatives) {
  std::vector<Reason> reasons;
  for (const Theme& theme : kThemes) {
    const Goal goal = GoalOf(theme, engine, game, Reversed(outcome));
    if (goal.attacker() == game.position().to_move()) continue;
    const auto force_after = [&](Move each) {
      return ForceAfter(game, each, goal, theme.max_moves);
    };
    const std::optional<ForcedLine> forced = force_after(move);
    if (forced &&
        std::ranges::any_of(alternatives, [&](Move other) { return !force_after(other); }))
      reasons.push_back({theme.as_concession, forced->moves, forced->point});
  }
  return reasons;
}

}  // namespace baghchal
