#include "engine/rules/game.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/games.h"

namespace baghchal {
namespace {

const std::string kShuffle = std::string(kShuffleFen) + " moves";
constexpr const char* kTrapped = "TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0";
constexpr const char* kBlocked = "1TGGG/TTGGG/TGGGG/GGGGG/GGGGG g 0 0";

TEST(Game, EndsInEachWay) {
  EXPECT_EQ(Game().Status(), GameStatus::kOngoing);
  EXPECT_EQ(GameFrom("T3T/5/5/5/T3T g 15 5").Status(), GameStatus::kFiveCaptured);
  EXPECT_EQ(GameFrom(kTrapped).Status(), GameStatus::kTigersTrapped);
  EXPECT_EQ(GameFrom(kBlocked).Status(), GameStatus::kGoatsBlockedDraw);
  EXPECT_EQ(GameFrom(kBlocked, {.blocked_goats = BlockedGoats::kLoss}).Status(),
            GameStatus::kGoatsBlockedLoss);
  EXPECT_EQ(GameFrom(kShuffle + kShuffleCycle).Status(), GameStatus::kOngoing);
  EXPECT_EQ(GameFrom(kShuffle + kShuffleCycle + kShuffleCycle).Status(), GameStatus::kRepetition);
  EXPECT_EQ(GameFrom(kShuffle + kShuffleCycle, {.move_limit = 5}).Status(), GameStatus::kOngoing);
  EXPECT_EQ(GameFrom(kShuffle + kShuffleCycle, {.move_limit = 4}).Status(), GameStatus::kMoveLimit);
}

TEST(Game, RepetitionTakesPrecedenceOverTheLimit) {
  EXPECT_EQ(GameFrom(kShuffle + kShuffleCycle + kShuffleCycle, {.move_limit = 8}).Status(),
            GameStatus::kRepetition);
}

TEST(Game, MayGoOnPastARepetition) {
  EXPECT_EQ(GameFrom(kShuffle + kShuffleCycle + kShuffleCycle + " d5c5").Status(),
            GameStatus::kOngoing);
}

TEST(Game, ForbidsARepetitionOnlyWhenTheRuleSaysSo) {
  Game game = GameFrom(kShuffle + " b5c5 a2b2 c5b5");
  EXPECT_TRUE(game.IsLegal(MoveFrom("b2a2")));
  game.set_rules({.repetition = Repetition::kForbidden});
  EXPECT_FALSE(game.IsLegal(MoveFrom("b2a2")));
}

TEST(Game, NoPositionRecursWhileRepetitionIsForbidden) {
  Random random(5);
  for (int i = 0; i < 200; ++i) {
    const Game game = RandomGame(random, {.repetition = Repetition::kForbidden});
    EXPECT_NE(game.Status(), GameStatus::kRepetition);
    for (const Position& position : game.positions()) {
      ASSERT_EQ(std::ranges::count(game.positions(), position), 1);
    }
  }
}

TEST(Game, UndoLeavesWhatReplayingWould) {
  Random random(6);
  for (int i = 0; i < 20; ++i) {
    for (Game game = RandomGame(random); !game.moves().empty();) {
      const Position undone = game.position();
      game.Undo();
      Game replayed;
      for (const Move move : game.moves()) replayed.Play(move);
      ASSERT_EQ(game.quiet_plies(), replayed.quiet_plies());
      ASSERT_EQ(game.Occurrences(undone), std::ranges::count(replayed.positions(), undone));
    }
  }
}

TEST(Game, CountsOccurrencesFromAnyStartAndInABranch) {
  Random random(7);
  for (int i = 0; i < 100; ++i) {
    const Game whole = RandomGame(random);
    const std::size_t first = random.Below(whole.positions().size());
    const std::size_t fork = first + random.Below(whole.positions().size() - first);
    Game trunk(whole.positions()[first]);
    for (const Move move : whole.moves().subspan(first, fork - first)) trunk.Play(move);
    Game branch = trunk.Branch();
    for (const Move move : whole.moves().subspan(fork)) branch.Play(move);
    for (const Position& played : whole.positions()) {
      for (const Position& position : {played, Symmetry(1)(played)}) {
        ASSERT_EQ(trunk.Occurrences(position), std::ranges::count(trunk.positions(), position));
        ASSERT_EQ(branch.Occurrences(position),
                  std::ranges::count(whole.positions().subspan(first), position));
      }
    }
  }
}

TEST(Game, ALopsidedHistoryBreaksASymmetry) {
  const std::string mirrored = "GG1GG/GTGTG/GGGGG/GTGTG/GG1GG g 0 1";
  EXPECT_TRUE(GameFrom(mirrored).HasSymmetry(Symmetry(1)));
  EXPECT_FALSE(GameFrom(mirrored + " moves b5c5 b2c1 c5b5 c1b2").HasSymmetry(Symmetry(1)));
  EXPECT_FALSE(GameFrom("startpos moves b5").HasSymmetry(Symmetry(1)));
}

TEST(Game, ABranchEndsAsACopyWould) {
  Random random(9);
  for (const Repetition repetition : {Repetition::kDraw, Repetition::kForbidden}) {
    const Game trunk = GameFrom(std::string(kShuffleFen) + " moves b5c5 a2b2 c5b5",
                                {.repetition = repetition, .move_limit = 9});
    Game copy = trunk;
    Game branch = trunk.Branch();
    for (int step = 0; step < 5'000; ++step) {
      if (!branch.moves().empty() && (copy.IsOver() || random.Below(2) == 0)) {
        copy.Undo();
        branch.Undo();
      } else {
        const Move move = random.Pick(copy.LegalMoves());
        copy.Play(move);
        branch.Play(move);
      }
      ASSERT_EQ(branch.Status(), copy.Status());
      ASSERT_EQ(branch.quiet_plies(), copy.quiet_plies());
      ASSERT_EQ(branch.Occurrences(branch.position()), copy.Occurrences(copy.position()));
    }
  }
}

}  // namespace
}  // namespace baghchal
