#include "engine/study/review.h"

#include <gtest/gtest.h>

#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

// Random play from the first position that the tests' tables cover, up to a third repetition.
Game RandomEndgame(Random& random, const Rules& rules = {}) {
  Game game = GameFrom("GGGGT/G1GG1/TGG1T/GGTG1/GGGG1 g 2 2", rules);
  while (!game.IsOver() && game.moves().size() < 40) game.Play(random.Pick(game.LegalMoves()));
  return game;
}

class ReviewWithTables : public testing::Test {
 protected:
  std::optional<Side> WinnerAt(const Position& position) const {
    const ExactValue value = tables->Probe(position, BlockedGoats::kDraw).value();
    if (value.outcome == Outcome::kDraw) return std::nullopt;
    return value.WinnerIf(position.to_move());
  }

  void ExpectSoundLine(Position position, std::span<const Move> line) const {
    for (const Move move : line) {
      EXPECT_EQ(WinnerAt(position.After(move)), WinnerAt(position));
      position = position.After(move);
    }
  }

  const std::shared_ptr<const Tablebase> tables = OpenTestTables();
  const std::unique_ptr<Engine> engine = Engine::Create({.tablebase = tables}).value();
  Random random{6};
};

TEST_F(ReviewWithTables, AgreesWithASearchOfEachMoveAndGivesSoundLines) {
  int mistakes = 0;
  for (int i = 0; i < 20; ++i) {
    Game game = RandomEndgame(random);
    const Review review = ReviewGame(*engine, game, {.nodes = kStudyNodes}).value();
    while (!game.moves().empty()) {
      const Move move = game.moves().back();
      game.Undo();
      const ReviewedMove& reviewed = review.moves[game.moves().size()];
      const Report report =
          engine->Search(game, {.limits = {.depth = 1, .search_moves = {move}}}).value();
      const Assessment searched = Assessment::Of(report.best(), reviewed.side, 1);
      ASSERT_EQ(reviewed.after.proven(), searched.proven());
      if (searched.proven()) {
        ASSERT_EQ(reviewed.after.winner, searched.winner);
      }
      if (!reviewed.mistake) continue;
      ++mistakes;
      ExpectSoundLine(game.position(), reviewed.mistake->best_line);
      ExpectSoundLine(game.position().After(move), reviewed.mistake->punishment);
    }
  }
  EXPECT_GT(mistakes, 20);
}

TEST_F(ReviewWithTables, AMoveLimitChangesNoValueAndIsFlaggedWhereItCouldComeFirst) {
  const auto review = [&](int limit) {
    const Game game =
        GameFrom("GGGGT/G1GG1/TGG1T/GGTGG/GGGGG g 0 2 moves c5b4", {.move_limit = limit});
    return ReviewGame(*engine, game, {.depth = 1}).value();
  };
  // One quiet ply has been played, and the tigers win on the ninth after it.
  for (const int limit : {0, 2, 9, 10}) {
    const ReviewedMove move = review(limit).moves.front();
    EXPECT_TRUE(move.mistake.value().proven);
    EXPECT_EQ(move.after.moves(), 5);
    EXPECT_EQ(move.after.limit_may_draw, limit == 2 || limit == 9) << limit;
    EXPECT_FALSE(review(limit).start.limit_may_draw);
  }
  const ReviewedMove last = review(1).moves.front();
  EXPECT_TRUE(last.after.proven() && !last.after.winner && !last.mistake);
}

TEST_F(ReviewWithTables, ARepetitionThrowsAwayAWinThatHadAWayRound) {
  const Game game = GameFrom(
      "GGGGG/GG1TG/G1TGG/TGGGT/GGGGG g 0 1 moves b4b3 c3c4 b3b4 c4c3 b4b3 c3c4 b5b4 c4c3 b4b5");
  const ReviewedMove last = ReviewGame(*engine, game, {.nodes = kStudyNodes})->moves.back();
  EXPECT_EQ(last.mistake.value().thrown, Outcome::kWin);
  EXPECT_EQ(last.mistake->best_line.front(), MoveFrom("c5b5"));
}

TEST_F(ReviewWithTables, APartOfAGameThatGoesPastItsMoveLimitIsJudgedAsInTheWhole) {
  int mistakes = 0;
  for (int i = 0; i < 10; ++i) {
    Game game = RandomEndgame(random);
    game.set_rules({.move_limit = 1});
    const Review whole = ReviewGame(*engine, game, {.depth = 1}).value();
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      const ReviewedMove part =
          ReviewGame(*engine, game, {.depth = 1}, {}, {ply, ply + 1})->moves.at(0);
      ASSERT_EQ(part.after.winner, whole.moves[ply].after.winner);
      ASSERT_EQ(part.mistake.has_value(), whole.moves[ply].mistake.has_value());
      mistakes += part.mistake ? 1 : 0;
    }
  }
  EXPECT_GT(mistakes, 10);
}

TEST_F(ReviewWithTables, LookingUpEveryMoveGivesTheExactValues) {
  int count = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (critical.position.in_hand() > kLastTestedHand || ++count > 100) continue;
    const Report report =
        engine->LookUpMoves(Game(critical.position), MoveList::kCapacity)->value();
    ASSERT_EQ(report.lines.size(), critical.moves.size());
    for (const Line& line : report.lines)
      ASSERT_EQ(line.proven.value() < report.Value().proven,
                critical.IsMistake(line.moves.front()));
  }
  EXPECT_GT(count, 100);
  EXPECT_FALSE(engine->LookUpMoves(Game(), 2)->has_value());
}

}  // namespace
}  // namespace baghchal
