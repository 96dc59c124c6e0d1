#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "messages/match.h"
#include "protocol/formats/notation/fen.h"
#include "tests/support/tables.h"
#include "tuning/match/commands.h"
#include "tuning/match/schedule/openings.h"

namespace baghchal {
namespace {

TEST(BuiltInOpenings, AreInPlayAndDistinctUnderSymmetry) {
  const std::vector<Game> openings = LoadOpenings("", Rules()).value();
  EXPECT_EQ(openings.size(), 5000);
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
  EXPECT_TRUE(msg::openings_need_tables.IsCauseOf(PrintOpenings(1, {.tables = TestTables()})));
}

}  // namespace
}  // namespace baghchal
