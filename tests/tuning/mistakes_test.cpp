#include "tuning/match/mistakes.h"

#include <gmock/gmock.h>

#include "protocol/formats/notation/game_text.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

// The goats win in four, starting with d2c3.
Game WonGame(const std::string& moves, const Rules& rules) {
  return ParseGame(SplitWords("GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1 moves " + moves), rules).value();
}

TEST(FindMistakes, TakesNoAccountOfHistory) {
  const Game game = WonGame("d2c3 c2d2 e3d3", {.move_limit = 3});
  ASSERT_EQ(game.Status(), GameStatus::kMoveLimit);
  EXPECT_THAT(FindMistakes(*OpenTestTables(), game, 3).value(), testing::IsEmpty());
}

TEST(FindMistakes, DoesNotJudgeTheMoveThatDrawsByHistory) {
  EXPECT_THAT(FindMistakes(*OpenTestTables(), WonGame("c4c3", {.move_limit = 1}), 1).value(),
              testing::IsEmpty());
}

TEST(FindMistakes, JudgesOnlyTheLastMovesAndOnlyWithTables) {
  const Game game = WonGame("c4c3", {});
  EXPECT_THAT(FindMistakes(*OpenTestTables(), game, 1).value(), testing::ElementsAre(0));
  EXPECT_THAT(FindMistakes(*OpenTestTables(), game, 0).value(), testing::IsEmpty());
  EXPECT_FALSE(
      FindMistakes(*OpenTestTables(), ParseGame(SplitWords("startpos moves c3"), {}).value(), 1));
}

}  // namespace
}  // namespace baghchal
