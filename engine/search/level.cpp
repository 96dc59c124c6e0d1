#include "engine/search/level.h"

#include <algorithm>
#include <cassert>

#include "engine/eval/rule_of_thumb.h"

namespace baghchal {
namespace {

struct Skill {
  int depth;
  std::uint64_t nodes;
  Score misjudgement;  // The most by which a move is overrated.
  double oversight;    // The chance of moving without looking at the replies.
};

Skill SkillOf(Level level) {
  assert(level != Level::kMax);
  if (level == Level::kHard)
    return {.depth = 8, .nodes = 20'000, .misjudgement = 10, .oversight = 0};
  if (level == Level::kMedium) {
    return {.depth = 3, .nodes = 5'000, .misjudgement = 30, .oversight = 0.03};
  }
  return {.depth = 1, .nodes = 1'000, .misjudgement = 80, .oversight = 0.2};
}

// What a move is worth to someone who sees only the move itself.
Score AtFirstGlance(const Line& line) {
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
  const bool careless = random.Chance(skill.oversight);
  auto chosen = lines.begin();
  Score best = -kInfinity;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    Score seen = careless ? AtFirstGlance(*line) : line->score;
    if (!IsMate(seen)) seen += static_cast<Score>(random.Below(skill.misjudgement + 1));
    if (seen > best) {
      best = seen;
      chosen = line;
    }
  }
  std::rotate(lines.begin(), chosen, chosen + 1);
}

}  // namespace baghchal
