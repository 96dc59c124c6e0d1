#include "engine/search/level.h"

#include <algorithm>
#include <cassert>

#include "engine/eval/hand_written.h"

namespace baghchal {
namespace {

struct Skill {
  int depth;
  std::uint64_t nodes;
  Score noise;            // The most that is added at random to the score of a move.
  double blunder_chance;  // The chance of moving without looking at the replies.
};

Skill SkillOf(Level level) {
  assert(level != Level::kMax);
  if (level == Level::kHard) return {.depth = 8, .nodes = 20'000, .noise = 10, .blunder_chance = 0};
  if (level == Level::kMedium) {
    return {.depth = 3, .nodes = 5'000, .noise = 30, .blunder_chance = 0.03};
  }
  return {.depth = 1, .nodes = 1'000, .noise = 80, .blunder_chance = 0.2};
}

// The score of a move for a player who does not look at the replies.
Score ScoreIgnoringReplies(const Line& line) {
  if (line.score == WinIn(1)) return line.score;
  return line.moves.front().IsJump() ? kGoatValue : 0;
}

}  // namespace

Limits LimitsFor(Level level, Limits limits) {
  if (level == Level::kMax) return limits;
  const Skill skill = SkillOf(level);
  limits.depth = std::min(limits.depth.value_or(skill.depth), skill.depth);
  limits.nodes = std::min(limits.nodes.value_or(skill.nodes), skill.nodes);
  return limits;
}

void ChooseLine(Level level, Random& random, std::vector<Line>& lines) {
  const Skill skill = SkillOf(level);
  const bool careless = random.Chance(skill.blunder_chance);
  auto chosen = lines.begin();
  Score best = -kInfinity;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    Score seen = careless ? ScoreIgnoringReplies(*line) : line->score;
    if (!IsMate(seen)) seen += static_cast<Score>(random.Below(skill.noise + 1));
    if (seen > best) {
      best = seen;
      chosen = line;
    }
  }
  std::rotate(lines.begin(), chosen, chosen + 1);
}

}  // namespace baghchal
