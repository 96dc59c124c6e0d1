#include "engine/search/level.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/eval/built_in.h"
#include "engine/eval/pressure.h"
#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

struct Skill {
  int depth;
  std::uint64_t nodes;
  Score noise;                      // The most that is added at random to the score of a move.
  double blunder_chance = 0;        // The chance of moving without looking at the replies.
  double overlook_chance = 0;       // The chance of not seeing the captures along a diagonal.
  Score pressure_weight = 0;        // The bonus for a move with a pressure of 1.
  double network_check_chance = 0;  // The chance of checking the moves against the network.
  Style style;
};

constexpr Style kCountsOnlyGoats = {.per_tiger_move = 0,
                                    .per_trapped_tiger = 0,
                                    .per_threat = 0,
                                    .per_sheltered_point = 0,
                                    .per_exposed_goat = 0};

// In the order of Level, without kMax. share/levels.tsv has their ratings.
constexpr std::array<Skill, 3 + kRungCount> kSkills = {{
    {.depth = 8, .nodes = 20'000, .noise = 10},
    {.depth = 3, .nodes = 5'000, .noise = 30, .blunder_chance = 0.03},
    {.depth = 1, .nodes = 1'000, .noise = 80, .blunder_chance = 0.2},

    {.depth = 1, .nodes = 1'000, .noise = 40, .overlook_chance = 0.6, .style = kCountsOnlyGoats},
    {.depth = 1, .nodes = 1'000, .noise = 30, .overlook_chance = 0.3},
    {.depth = 2, .nodes = 2'000, .noise = 85, .overlook_chance = 0.35},
    {.depth = 2, .nodes = 2'000, .noise = 35},
    {.depth = 3, .nodes = 5'000, .noise = 28},
    {.depth = 4, .nodes = 10'000, .noise = 18},
    {.depth = 5, .nodes = 20'000, .noise = 10},
    {.depth = 6, .nodes = 20'000, .noise = 10, .pressure_weight = 25},
    {.depth = 6, .nodes = 20'000, .noise = 10, .pressure_weight = 75, .network_check_chance = 0.6},
    {.depth = 6, .nodes = 20'000, .noise = 10, .pressure_weight = 1'000, .network_check_chance = 1},
}};

const Skill& SkillOf(Level level) {
  assert(level != Level::kMax);
  return kSkills[static_cast<int>(level) - 1];
}

// The score of a move for a player who does not look at the replies.
Score ScoreIgnoringReplies(const Line& line) {
  if (line.score == WinIn(1)) return line.score;
  return line.moves.front().IsJump() ? kGoatValue : 0;
}

bool IsDiagonalJump(Move move) { return move.IsJump() && move.IsDiagonal(); }

// How much a player who overlooks diagonal captures overrates the move.
Score DiagonalError(const Position& position, Move move) {
  if (position.to_move() == kTigers) return IsDiagonalJump(move) ? -kGoatValue : 0;
  MoveList jumps;
  ForEachJump(position.After(move), [&](Move jump) { jumps.push_back(jump); });
  return !jumps.empty() && std::ranges::all_of(jumps, IsDiagonalJump) ? kGoatValue : 0;
}

// What the evaluation and pressure networks add to the score of the move that leads to `after`.
Score NetworkBonus(const Skill& skill, bool checks_with_network, const Position& after) {
  if (skill.pressure_weight == 0 || !HasBuiltInWeights() || HasEnded(after)) return 0;
  const Score known = checks_with_network ? -Evaluate(BuiltInNetwork(), after) : kDrawScore;
  // The evaluation counts only if it sees a win or a loss, which must outweigh any pressure.
  if (!IsDrawish(known)) return known + (known > 0 ? 2 : -1) * skill.pressure_weight;
  return static_cast<Score>(skill.pressure_weight * PressureOn(after, BuiltInNetworks()));
}

}  // namespace

Limits LimitsFor(Level level, Limits limits) {
  if (level == Level::kMax) return limits;
  const Skill& skill = SkillOf(level);
  limits.depth = std::min(limits.depth.value_or(skill.depth), skill.depth);
  return limits.WithAtMost(skill.nodes);
}

Style StyleOf(Level level) { return level == Level::kMax ? Style{} : SkillOf(level).style; }

void ChooseLine(Level level, const Position& position, Random& random, std::vector<Line>& lines) {
  const Skill& skill = SkillOf(level);
  const bool is_careless = random.Chance(skill.blunder_chance);
  const bool overlooks = random.Chance(skill.overlook_chance);
  const bool checks_with_network = random.Chance(skill.network_check_chance);
  auto chosen = lines.begin();
  Score best = -kInfinity;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const Move move = line->moves.front();
    Score seen = is_careless ? ScoreIgnoringReplies(*line) : line->score;
    if (!IsMate(seen)) {
      seen += static_cast<Score>(random.Below(skill.noise + 1));
      seen += NetworkBonus(skill, checks_with_network, position.After(move));
      if (overlooks) seen += DiagonalError(position, move);
    }
    if (seen > best) {
      best = seen;
      chosen = line;
    }
  }
  std::rotate(lines.begin(), chosen, chosen + 1);
  for (Line& line : lines) line.is_symmetric_duplicate = false;  // The order has changed.
}

}  // namespace baghchal
