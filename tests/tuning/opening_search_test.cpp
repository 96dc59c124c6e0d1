#include "tuning/match/opening_search.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "protocol/formats/notation/fen.h"
#include "tests/support/tables.h"
#include "tuning/match/openings.h"

namespace baghchal {
namespace {

TEST(BuiltInOpenings, AreEvenlySplitBetweenTheSides) {
  const std::vector<Game> openings = LoadOpenings("", Rules()).value();
  const auto side_to_move = [](const Game& game) { return game.position().to_move(); };
  EXPECT_EQ(openings.size(), 500);
  EXPECT_EQ(std::ranges::count(openings, kTigers, side_to_move), 250);
}

TEST(BuiltInOpenings, AreInPlayAndNotImagesOfOneAnother) {
  const std::vector<Game> openings = LoadOpenings("", Rules()).value();
  std::set<std::uint64_t> images;
  for (const Game& game : openings) {
    const Position& position = game.position();
    SCOPED_TRACE(FormatFen(position));
    EXPECT_FALSE(game.IsOver());
    EXPECT_FALSE(position.IsSlidingPhase());
    EXPECT_FALSE(images.contains(position.Identity()));
    for (const Symmetry symmetry : kSymmetries) images.insert(symmetry(position).Identity());
  }
}

TEST(OpeningSearch, RefusesTablesOfPartOfTheGame) {
  EXPECT_THAT(std::string(FindOpenings(*OpenTestTables(), 1, 1).status().message()),
              testing::HasSubstr("the tables of the whole game"));
}

}  // namespace
}  // namespace baghchal
