#include <gmock/gmock.h>

#include "protocol/formats/notation/game_text.h"
#include "tests/support/tables.h"
#include "tuning/match/referee/referee.h"

namespace baghchal {
namespace {

// The goats win in four, starting with d2c3. So c4c3 is a mistake.
GameResult AfterAMistake(int moves_played) {
  return {.moves_played = moves_played,
          .record = GameRecord{
              ParseGame(SplitWords("GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1 moves c4c3"), {}).value()}};
}

TEST(CountMistakes, JudgesTheEnginesMovesButNotTheOpening) {
  GameResult played = AfterAMistake(1);
  EXPECT_THAT(CountMistakes(OpenTestTables().get(), played), testing::ElementsAre(0));
  EXPECT_EQ(played.mistakes, (std::array{1, 0}));
  GameResult opening = AfterAMistake(0);
  EXPECT_THAT(CountMistakes(OpenTestTables().get(), opening), testing::IsEmpty());
  EXPECT_EQ(opening.mistakes, (std::array{0, 0}));
}

TEST(CountMistakes, KeepsTheStoredCountIfTheTablesLackAPosition) {
  GameResult result = {
      .moves_played = 1,
      .mistakes = std::array{1, 0},
      .record = GameRecord{ParseGame(SplitWords("startpos moves c3"), {}).value()}};
  EXPECT_THAT(CountMistakes(OpenTestTables().get(), result), testing::IsEmpty());
  EXPECT_EQ(result.mistakes, (std::array{1, 0}));
}

}  // namespace
}  // namespace baghchal
