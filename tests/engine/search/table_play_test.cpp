#include <gtest/gtest.h>

#include "engine/engine.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"
#include "tests/support/slow_search.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

std::unique_ptr<Engine> WithTables() {
  return Engine::Create({.tablebase = OpenTestTables()}).value();
}

// The first `count` critical positions with at most `hand` in hand that `keep` accepts.
template <typename Keep>
std::vector<CriticalPosition> Select(std::size_t count, int hand, Keep keep) {
  std::vector<CriticalPosition> chosen;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (chosen.size() < count && critical.position.in_hand() <= hand && keep(critical))
      chosen.push_back(critical);
  }
  EXPECT_EQ(chosen.size(), count);
  return chosen;
}

bool IsWon(const CriticalPosition& critical) { return critical.value.outcome == Outcome::kWin; }

TEST(TablePlay, ProvesEveryLineAndMakesNoMistake) {
  const auto engine = WithTables();
  for (const auto& critical : Select(400, kLastTestedHand + 1, [](const auto&) { return true; })) {
    const Report report =
        *engine->Search(Game(critical.position), {.limits = {.depth = 2}, .lines = 500});
    ASSERT_FALSE(critical.IsMistake(report.BestMove())) << FormatFen(critical.position);
    ASSERT_EQ(report.lines.size(), critical.moves.size());
    for (const Line& line : report.lines) {
      const ExactValue truth = *critical.ValueOf(line.moves.front());
      ASSERT_EQ(line.proven, truth.outcome);
      ASSERT_EQ(std::abs(line.score) >= 20'000, truth.outcome != Outcome::kDraw);
      if (critical.position.IsSlidingPhase() && truth.outcome != Outcome::kDraw) {
        ASSERT_EQ(PliesToMate(line.score), truth.plies);
        ASSERT_EQ(line.moves.size(), truth.plies.value());
      }
    }
  }
}

TEST(TablePlay, AMatesLineEndsInTheMateWithTablesOrWithout) {
  std::vector<Game> games = {GameFrom("GTGGT/2TGG/GGGTG/2G1G/G1GGG g 4 1")};
  for (const auto& critical : Select(25, 8, IsWon)) games.emplace_back(critical.position);
  int mates = 0;
  for (const auto& engine : {WithTables(), Engine::Create({}).value()}) {
    for (const Game& start : games) {
      const auto check = [&](const Report& report) {
        for (const Line& line : report.lines) {
          if (!IsMate(line.score) || line.bound != Bound::kExact) continue;
          Game game = start;
          for (const Move move : line.moves) game.Play(move);
          EXPECT_EQ(line.moves.size(), PliesToMate(line.score)) << FormatFen(start.position());
          EXPECT_EQ(OutcomeFor(start.position().to_move(), Winner(game.Status())), line.proven);
          ++mates;
        }
      };
      ASSERT_TRUE(engine->Search(start, {.limits = {.nodes = 100'000}, .lines = 3}, {check}).ok());
    }
  }
  EXPECT_GT(mates, 200);
}

TEST(TablePlay, WinsByTheShortestWayAgainstTheLongestDefence) {
  const auto engine = WithTables();
  for (const auto& critical : Select(30, 1, IsWon)) {
    Game game(critical.position);
    while (!game.IsOver()) game.Play(engine->Search(game, {{.depth = 1}})->BestMove());
    EXPECT_EQ(Winner(game.Status()), critical.position.to_move());
    EXPECT_EQ(game.moves().size(), critical.value.plies.value());
  }
}

TEST(TablePlay, WinsUnderALimitThatLeavesRoomAndWithRepetitionForbidden) {
  for (const Rules& rules :
       {Rules{.move_limit = 200}, Rules{.repetition = Repetition::kForbidden}}) {
    const auto engine = WithTables();
    for (const auto& critical : Select(15, kLastTestedHand + 1, IsWon)) {
      Game game(critical.position, rules);
      while (!game.IsOver()) game.Play(engine->Search(game, {{.depth = 3}})->BestMove());
      EXPECT_EQ(Winner(game.Status()), critical.position.to_move()) << FormatFen(critical.position);
    }
  }
}

// Moves back and forth, so that positions on the winning line occur twice.
Game WithShuffledHistory(const Position& start, const Rules& rules, Random& random) {
  Game game(start, rules);
  for (int tries = 0; tries < 100 && game.moves().size() < 12; ++tries) {
    const std::size_t played = game.moves().size();
    Move move = random.Pick(game.LegalMoves());
    if (played >= 2 && random.Chance(0.85))
      move = {game.moves()[played - 2].to, game.moves()[played - 2].from};
    if (move.IsJump() || !game.IsLegal(move)) continue;
    game.Play(move);
    if (game.IsOver()) game.Undo();
  }
  return game;
}

TEST(TablePlay, ProvesNoWinThatHistoryOrTheLimitSpoils) {
  Random random(15);
  int checked = 0;
  const auto is_short_win = [](const auto& critical) {
    return IsWon(critical) && critical.value.plies <= 15;
  };
  for (const Rules& rules :
       {Rules{}, Rules{.repetition = Repetition::kForbidden}, Rules{.move_limit = 14}}) {
    const auto engine = WithTables();
    for (const auto& critical : Select(30, 0, is_short_win)) {
      Game game = WithShuffledHistory(critical.position, rules, random);
      const Side side = game.position().to_move();
      const Report report = *engine->Search(game, {.limits = {.depth = 4}, .lines = 500});
      for (const Line& line : report.lines) {
        if (!IsMate(line.score) || PliesToMate(line.score) > 7) continue;
        game.Play(line.moves.front());
        ASSERT_TRUE(
            CanForceWin(game, line.score > 0 ? side : Opponent(side), PliesToMate(line.score) - 1))
            << FormatFen(game.start()) << " " << FormatMoves(game.moves());
        game.Undo();
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(TablePlay, UnderATightLimitALongWinIsNotProven) {
  const Game game = GameFrom("GGGGG/G2GG/GTG1G/GTTGT/GGG1G t 0 3", {.move_limit = 2});
  EXPECT_NE(WithTables()->Search(game, {{.depth = 6}})->best().proven, Outcome::kWin);
}

TEST(TablePlay, ADrawIsNotProvenWhileRepetitionIsForbidden) {
  const Game game = GameFrom(kShuffleFen, {.repetition = Repetition::kForbidden});
  EXPECT_EQ(WithTables()->Search(game, {{.depth = 4}})->best().proven, std::nullopt);
}

TEST(TablePlay, LowerLevelsUseNoTables) {
  EXPECT_EQ(WithTables()
                ->Search(GameFrom(kShuffleFen), {.limits = {.depth = 4}, .level = Level::kHard})
                ->tablebase_hits,
            0);
}

TEST(TablePlay, MovesWithNoTimeToProbe) {
  const Game game = GameFrom(kShuffleFen);
  const Report report = *WithTables()->Search(game, {{.move_time = Duration::zero()}});
  EXPECT_TRUE(game.IsLegal(report.BestMove()));
  EXPECT_EQ(report.tablebase_hits, 0);
}

TEST(TablePlay, ProvesEveryMoveHoweverLateIfAskedToWait) {
  const SearchRequest request = {
      .limits = {.move_time = Duration::zero()}, .lines = 500, .waits_for_tablebase = true};
  for (const auto& critical : Select(20, kLastTestedHand + 1, IsWon)) {
    const Report report = *WithTables()->Search(Game(critical.position), request);
    EXPECT_FALSE(critical.IsMistake(report.BestMove())) << FormatFen(critical.position);
    for (const Line& line : report.lines) EXPECT_TRUE(line.proven) << FormatFen(critical.position);
  }
}

TEST(TablePlay, WithNoTimeToProbeStillLooksPastADrawByTheRules) {
  const Game game = GameFrom("GG1GG/GGTGG/GT1TG/GGTGG/G1GGG t 0 2", {.move_limit = 1});
  const Report report =
      *WithTables()->Search(game, {.limits = {.move_time = Duration::zero()}, .lines = 500});
  EXPECT_TRUE(std::ranges::any_of(report.lines,
                                  [](const Line& line) { return line.moves.front().IsJump(); }));
}

// The clock ticks each time it is read, so each move time cuts the probing short at another point.
TEST(TablePlay, ShortOfTimeListsEveryMoveAndKeepsTheWinsOfPlainSearch) {
  Duration now{};
  const Clock ticking = [&] { return ++now; };
  int partly_probed = 0;
  int thrown_with = 0;
  int thrown_without = 0;
  for (const auto& critical : Select(40, kLastTestedHand + 1, IsWon)) {
    const Game game(critical.position);
    for (const int ticks : {0, 8, 20, 50}) {
      const auto search = [&](std::shared_ptr<const Tablebase> tablebase, int lines) {
        // Probing may take half of the time, however slow the disk.
        const Limits limits = {.move_time = Duration(tablebase ? ticks : ticks / 2)};
        const auto engine =
            Engine::Create({.hash_mebibytes = 1, .tablebase = std::move(tablebase)}, ticking)
                .value();
        return engine->Search(game, {.limits = limits, .lines = lines}).value();
      };
      const std::vector<Line> lines = search(OpenTestTables(), 500).lines;
      ASSERT_EQ(lines.size(), critical.moves.size()) << FormatFen(critical.position);
      const auto proven = std::ranges::count(lines, true, [](auto& line) { return !!line.proven; });
      partly_probed += proven > 0 && proven < std::ssize(lines) ? 1 : 0;
      thrown_with += critical.IsMistake(search(OpenTestTables(), 1).BestMove()) ? 1 : 0;
      thrown_without += critical.IsMistake(search(nullptr, 1).BestMove()) ? 1 : 0;
    }
  }
  EXPECT_LE(thrown_with, thrown_without);
  EXPECT_GT(partly_probed, 30);
}

TEST(BarePlay, ConvertsMostLongWinsAgainstPerfectDefence) {
  const auto defender = WithTables();
  int wins = 0;
  for (const auto& critical : Select(10, 0, [](const auto& row) { return row.value.plies > 35; })) {
    const auto engine = Engine::Create({}).value();
    const Side side = critical.position.to_move();
    Game game(critical.position, {.move_limit = 200});
    while (!game.IsOver()) {
      const bool attacks = game.position().to_move() == side;
      game.Play((attacks ? engine->Search(game, {{.nodes = 20'000}})
                         : defender->Search(game, {.limits = {.depth = 1}, .traps = false}))
                    ->BestMove());
    }
    wins += Winner(game.Status()) == side ? 1 : 0;
  }
  EXPECT_GE(wins, 8);
}

}  // namespace
}  // namespace baghchal
