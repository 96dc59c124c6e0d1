#include "tuning/match/standings/standings.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/system/random.h"

namespace baghchal {
namespace {

// A game with no record, so that it is no repeat and has an opening of its own.
GameResult Played(const MatchSettings& settings, int number, std::optional<Side> winner,
                  const std::string& forfeit = "") {
  return {.fixture = Schedule(settings).At(number),
          .winner = winner,
          .forfeit = forfeit,
          .moves_played = 2};
}

TEST(Standings, PairsGamesWhateverTheirOrder) {
  const MatchSettings settings = {.engines = {{}, {}}, .games_per_pairing = 5};
  Standings standings(settings);
  // The first engine has the goats in the even games.
  standings.Add(Played(settings, 3, kTigers));
  standings.Add(Played(settings, 0, kTigers));
  standings.Add(Played(settings, 4, kGoats));
  standings.Add(Played(settings, 1, std::nullopt));
  standings.Add(Played(settings, 2, kGoats, "time"));
  const Scoreboard& board = standings.board();
  EXPECT_EQ(board.PairsOf(0).counts(), (PairCounts{0, 1, 0, 0, 1}));
  EXPECT_EQ(board.PairsOf(1).counts(), (PairCounts{1, 0, 0, 1, 0}));
  EXPECT_EQ(board.of(0).as_side[kGoats].wins, 2);
  EXPECT_EQ(board.of(1).forfeits.size(), 1);
}

TEST(Standings, TheVerdictDoesNotDependOnTheOrderOfTheGames) {
  const MatchSettings settings = {
      .engines = {{}, {}}, .games_per_pairing = 80, .sprt = Sprt{.elo1 = 100, .logistic = true}};
  for (const bool reversed : {false, true}) {
    Standings standings(settings);
    // The first engine wins the first half of the games, and loses the rest.
    for (int i = 0; i < 80; ++i) {
      const int number = reversed ? 79 - i : i;
      standings.Add(
          Played(settings, number, (number < 40) == (number % 2 == 0) ? kGoats : kTigers));
    }
    EXPECT_EQ(standings.verdict(), SprtVerdict::kH1);
  }
}

TEST(Standings, AnEngineThatWinsEveryGameRanksFirstThoughItHasNoRating) {
  const MatchSettings settings = {.engines = {{}, {}, {}, {}}, .games_per_pairing = 4};
  Standings standings(settings);
  for (int number = 0; number < 24; ++number) {
    // Engine 3 beats all, engine 0 loses to all, and engine 2 has one win and three draws with 1.
    const auto [goats, tigers] = Schedule(settings).At(number).engines;
    const bool is_draw = goats * tigers == 2 && number >= 6;
    standings.Add(
        Played(settings, number,
               is_draw ? std::nullopt : std::optional(goats > tigers ? kGoats : kTigers)));
  }
  const Ratings ratings = standings.board().Fit({});
  EXPECT_FALSE(ratings[3]);
  EXPECT_THAT(standings.board().Ranking(ratings), testing::ElementsAre(3, 2, 1, 0));
}

TEST(Standings, AnUnratedEngineRanksBelowThoseThatBeatItWhateverItsScore) {
  const MatchSettings settings = {.engines = std::vector<EngineSpec>(6), .games_per_pairing = 2};
  Standings standings(settings);
  for (int number = 0; number < 30; ++number) {
    // Engines 4 and 5 draw. Otherwise the higher number wins, so engine 3 scores 60%.
    const auto [goats, tigers] = Schedule(settings).At(number).engines;
    const std::optional<Side> winner = goats > tigers ? kGoats : kTigers;
    standings.Add(Played(settings, number, goats + tigers == 9 ? std::nullopt : winner));
  }
  EXPECT_THAT(standings.board().Ranking(standings.board().Fit({})),
              testing::ElementsAre(4, 5, 3, 2, 1, 0));
}

auto FactsOf(const Fixture& fixture) {
  return std::tuple(fixture.pair, fixture.round, fixture.engines);
}

// Each has the round, and the engines by side.
using Meetings = std::multiset<std::tuple<int, int, int>>;

Meetings MeetingsDue(const MatchSettings& settings) {
  Meetings due;
  const auto [engines, games] = settings.LastStage();
  for (int first = 0; first < (settings.gauntlet ? 1 : engines); ++first) {
    for (int second = first + 1; second < engines; ++second) {
      for (int game = 0; game < games; ++game)
        due.emplace(game / 2, game % 2 == 0 ? first : second, game % 2 == 0 ? second : first);
    }
  }
  return due;
}

// Each step adds engines or games, as a resumed match may.
TEST(Schedule, KeepsItsGamesAsItGrowsAndGivesEachPairingItsOwn) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    MatchSettings settings = {
        .engines = {{}, {}}, .gauntlet = trial % 4 == 0, .games_per_pairing = 1};
    for (int step = 0; step < 4; ++step) {
      const Schedule before(settings);
      const std::size_t newcomers = random.Below(3);
      if (newcomers > 0) settings.earlier_stages.push_back(settings.LastStage());
      settings.engines.resize(settings.engines.size() + newcomers);
      settings.games_per_pairing += static_cast<int>(random.Below(4));
      const Schedule after(settings);
      for (int number = 0; number < before.size(); ++number)
        ASSERT_EQ(FactsOf(after.At(number)), FactsOf(before.At(number)));
    }

    const Schedule schedule(settings);
    Meetings found;
    std::map<std::int64_t, Fixture> first_of_pair;
    for (int number = 0; number < schedule.size(); ++number) {
      const Fixture fixture = schedule.At(number);
      const auto [goats, tigers] = fixture.engines;
      found.emplace(fixture.round, goats, tigers);
      const auto [first, is_new] = first_of_pair.emplace(fixture.pair, fixture);
      ASSERT_TRUE(is_new || FactsOf(first->second) ==
                                std::tuple(fixture.pair, fixture.round, std::array{tigers, goats}));
    }
    EXPECT_EQ(found, MeetingsDue(settings));
  }
}

}  // namespace
}  // namespace baghchal
