#include "engine/eval/evaluator.h"

#include <gtest/gtest.h>

#include "tests/support/games.h"

namespace baghchal {
namespace {

TEST(Evaluator, GivesTheSameScoreWithEveryInstructionSet) {
  for (const InstructionSet set : SupportedInstructionSets()) {
    Evaluator fast(set);
    Evaluator portable(InstructionSet::kPortable);
    for (const Position& position : RandomPositions(7, 50)) {
      if (Game(position).IsOver()) continue;
      ASSERT_EQ(fast.Evaluate(position), portable.Evaluate(position));
      ASSERT_LE(std::abs(fast.Evaluate(position)), kMaxEstimate);
    }
  }
}

TEST(Evaluator, PrefersCapturesForTheTigers) {
  Evaluator evaluator;
  EXPECT_GT(evaluator.Evaluate(GameFrom("T3T/5/5/5/T3T t 18 2").position()), kGoatValue);
  EXPECT_LT(evaluator.Evaluate(GameFrom("T3T/5/5/5/T3T g 18 2").position()), -kGoatValue);
}

}  // namespace
}  // namespace baghchal
