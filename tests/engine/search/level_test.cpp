#include <gtest/gtest.h>

#include "engine/engine.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"

namespace baghchal {
namespace {

Game PlayLevels(Level goats, Level tigers, int seed, int move_limit) {
  Game game(Position(), {.move_limit = move_limit});
  const EngineOptions options = {.hash_mebibytes = 1, .seed = seed};
  const std::array engines = {Engine::Create(options).value(), Engine::Create(options).value()};
  while (!game.IsOver()) {
    const Side side = game.position().to_move();
    const SearchRequest request = {.limits = {.nodes = 20'000},
                                   .level = side == kGoats ? goats : tigers};
    game.Play(engines[side]->Search(game, request)->BestMove());
  }
  return game;
}

TEST(Levels, ASeedRepeatsAGameAndAnotherVariesIt) {
  for (const Level level :
       {Level::kEasy, Level::kMedium, Level::kHard, Level::kMax, Rung(1), Rung(9)}) {
    const auto play = [&](int seed) {
      return FormatMoves(PlayLevels(level, level, seed, 10).moves());
    };
    EXPECT_EQ(play(1), play(1));
    EXPECT_NE(play(1), play(2));
  }
}

// Neighbouring rungs are too close for so few games to tell them apart.
TEST(Levels, EachBeatsAWeakerOne) {
  std::vector pairs = {std::pair(Level::kMedium, Level::kEasy),
                       std::pair(Level::kHard, Level::kMedium)};
  for (int rung = 3; rung <= kRungCount; ++rung) pairs.emplace_back(Rung(rung), Rung(rung - 2));
  for (const auto& [strong, weak] : pairs) {
    int lead = 0;
    for (int seed = 1; seed <= 10; ++seed) {
      lead +=
          static_cast<int>(OutcomeFor(kGoats, Winner(PlayLevels(strong, weak, seed, 40).Status())));
      lead -=
          static_cast<int>(OutcomeFor(kGoats, Winner(PlayLevels(weak, strong, seed, 40).Status())));
    }
    EXPECT_GE(lead, 5) << static_cast<int>(strong);
  }
}

TEST(Levels, TheFirstRungOverlooksOnlyTheCapturesAlongADiagonal) {
  const auto engine = Engine::Create({.seed = 1}).value();
  int diagonal = 0;
  for (int game = 0; game < 200; ++game) {
    const Move move =
        engine->Search(Game(), {.limits = {.depth = 9}, .level = Rung(1)})->BestMove();
    const Bitboard next_to_a_tiger = Neighbours(kCorners);
    if (!Contains(next_to_a_tiger, move.to)) continue;
    EXPECT_EQ(move.to % 2, 0) << FormatMove(move);
    ++diagonal;
  }
  EXPECT_GT(diagonal, 10);
}

}  // namespace
}  // namespace baghchal
