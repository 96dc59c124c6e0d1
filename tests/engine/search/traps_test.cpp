#include <gtest/gtest.h>

#include "engine/engine.h"
#include "engine/eval/built_in.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

std::vector<CriticalPosition> DrawnPositions(std::size_t count) {
  std::vector<CriticalPosition> positions = CriticalPositions();
  std::erase_if(positions, [](const CriticalPosition& critical) {
    return critical.value.outcome != Outcome::kDraw ||
           critical.position.in_hand() > kLastTestedHand;
  });
  positions.resize(count);
  return positions;
}

TEST(Traps, WinMostGamesAgainstMediumWithNoTablesAndLoseNone) {
  const auto wins_with = [](bool traps, Side side) {
    int wins = 0;
    for (int seed = 1; seed <= 10; ++seed) {
      const auto engine = Engine::Create({.hash_mebibytes = 1, .seed = seed}).value();
      const auto opponent = Engine::Create({.hash_mebibytes = 1, .seed = seed}).value();
      Game game(Position(), {.move_limit = 60});
      while (!game.IsOver()) {
        game.Play((game.position().to_move() == side
                       ? engine->Search(game, {.limits = {.nodes = 10'000}, .traps = traps})
                       : opponent->Search(game, {.limits = {.depth = 9}, .level = Level::kMedium}))
                      ->BestMove());
      }
      EXPECT_NE(Winner(game.Status()), Opponent(side));
      wins += Winner(game.Status()) == side ? 1 : 0;
    }
    return wins;
  };
  const int wins = wins_with(true, kGoats) + wins_with(true, kTigers);
  EXPECT_GE(wins, 18);
  EXPECT_GT(wins, wins_with(false, kGoats) + wins_with(false, kTigers));
}

TEST(Traps, RankTheDrawsAndEachEndsInTheFirstLosingMove) {
  const auto engine = Engine::Create({.tablebase = OpenTestTables()}).value();
  const auto outcome_in = [&](const Position& position) {
    return engine->LookUp(Game(position))->value().proven;
  };
  int traps = 0;
  for (const CriticalPosition& critical : DrawnPositions(60)) {
    SCOPED_TRACE(FormatFen(critical.position));
    const Report report = *engine->Search(
        Game(critical.position), {.limits = {.depth = 4}, .lines = 500, .full_trap_info = true});
    double last = 1;
    for (const Line& line : report.lines) {
      const auto& [pressure, trap, is_trap_proven, replies] = line.trap_info;
      EXPECT_LE(pressure.value(), last);
      last = *pressure;
      if (line.proven == Outcome::kLoss) {
        EXPECT_EQ(pressure, 0);
        EXPECT_TRUE(trap.empty());
      }

      const Game after(critical.position.After(line.moves.front()));
      const auto loses = [&](Move reply) {
        return outcome_in(after.position().After(reply)) == Outcome::kWin;
      };
      const auto losing = static_cast<int>(std::ranges::count_if(after.LegalMoves(), loses));
      EXPECT_EQ(replies, (ReplyCount{after.LegalMoves().size(), losing}));

      if (trap.empty()) continue;
      ++traps;
      EXPECT_TRUE(is_trap_proven);
      EXPECT_EQ(trap.front(), line.moves.front());
      Game game(critical.position);
      for (const Move move : trap) {
        EXPECT_EQ(outcome_in(game.position()), Outcome::kDraw) << FormatMoves(trap);
        ASSERT_TRUE(game.IsLegal(move));
        game.Play(move);
      }
      EXPECT_EQ(game.position().to_move(), critical.position.to_move());
      EXPECT_EQ(outcome_in(game.position()), Outcome::kWin);
    }
  }
  EXPECT_GT(traps, 10);
}

// The tables prove no draw under a ban on repeating, and no slow win under a short move limit.
TEST(Traps, AreGuessesUnlessTheTablesProveThemUnderTheGamesRules) {
  const auto count_traps = [](const std::shared_ptr<const Tablebase>& tables, const Rules& rules,
                              bool are_proven) {
    const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = tables}).value();
    std::ptrdiff_t count = 0;
    for (const CriticalPosition& critical : DrawnPositions(20)) {
      const Report report =
          *engine->Search(Game(critical.position, rules),
                          {.limits = {.depth = 4}, .lines = 500, .full_trap_info = true});
      count += std::ranges::count_if(report.lines, [&](const Line& line) {
        return !line.trap_info.trap.empty() && line.trap_info.is_trap_proven == are_proven;
      });
    }
    return count;
  };
  for (const auto& [tables, rules] : {std::pair(std::shared_ptr<const Tablebase>(), Rules()),
                                      {OpenTestTables(), {.repetition = Repetition::kForbidden}}}) {
    EXPECT_EQ(count_traps(tables, rules, true), 0);
    EXPECT_GT(count_traps(tables, rules, false), 0);
  }
  EXPECT_GT(count_traps(OpenTestTables(), {.move_limit = 10}, false), 0);
}

std::size_t BytesBelow(const PressureNode& node) {
  std::size_t bytes = node.replies.size_bytes();
  for (const PressureNode::Reply& reply : node.replies) {
    for (const PressureNode& answer : reply.answers) bytes += sizeof answer + BytesBelow(answer);
  }
  return bytes;
}

TEST(Traps, TheTreeFillsItsMemoryAndThenStopsGrowing) {
  PressureMemory memory;
  ASSERT_TRUE(memory.Allocate().ok());
  const Game game;
  const Limits limits;
  const SearchObserver observer;
  const Clock clock = SteadyNow;
  Supervisor supervisor(limits, std::nullopt, observer, clock);
  TranspositionTable unused;
  PressureSearch search({game, limits, unused, supervisor, &BuiltInNetwork()}, memory);
  PressureNode root(game.position(), MoveFrom("c1"));
  while (search.Visit(root)) ASSERT_LT(root.visits, 100'000);

  const std::size_t bytes = BytesBelow(root);
  EXPECT_LE(bytes, memory.tree.size());
  EXPECT_GT(bytes, memory.tree.size() * 99 / 100);
  EXPECT_GT(root.visits, 5'000);
  const double pressure = root.pressure;
  EXPECT_FALSE(search.Visit(root));
  EXPECT_EQ(root.pressure, pressure);
  EXPECT_EQ(BytesBelow(root), bytes);
}

// Pressure puts a new move first at the start of a depth, so a limit may fall just after the search
// has refuted that move, and before it has come back to the safe one.
TEST(Traps, AnUnfinishedDepthDoesNotSwapASafeMoveForARefutedOne) {
  const auto engine = Engine::Create({.hash_mebibytes = 1}).value();
  const Game game = GameFrom("GGG1G/1TT1G/GT1GG/GGTGG/1GGGG g 0 4");
  for (std::uint64_t nodes = 100; nodes < 1'000; nodes += 10) {
    engine->NewGame();
    EXPECT_GT(engine->Search(game, {{.nodes = nodes}})->best().score, -kEvenChance) << nodes;
  }
}

TEST(Traps, KeepToTheRulesAndTheNodeLimit) {
  const auto engine = Engine::Create({.hash_mebibytes = 1}).value();
  int traps = 0;
  for (const CriticalPosition& critical : DrawnPositions(30)) {
    const Game start(critical.position, {.repetition = Repetition::kForbidden, .move_limit = 4});
    for (const bool sets_traps : {true, false}) {
      const Report report = *engine->Search(
          start,
          {.limits = {.nodes = 20'000}, .lines = 500, .traps = sets_traps, .full_trap_info = true});
      EXPECT_LE(report.nodes, 20'000);
      for (const Line& line : report.lines) {
        Game game = start;
        for (const Move move : line.trap_info.trap) {
          ASSERT_TRUE(!game.IsOver() && game.IsLegal(move)) << FormatFen(critical.position);
          game.Play(move);
        }
        traps += line.trap_info.trap.empty() ? 0 : 1;
      }
    }
  }
  EXPECT_GT(traps, 0);
}

TEST(Traps, OffGiveNoPressure) {
  const auto engine = Engine::Create({}).value();
  EXPECT_TRUE(engine->Search(Game(), {{.depth = 3}})->best().trap_info.pressure);
  EXPECT_FALSE(
      engine->Search(Game(), {.limits = {.depth = 3}, .traps = false})->best().trap_info.pressure);
}

TEST(Traps, AvoidRepeatingEarly) {
  const auto engine = Engine::Create({.tablebase = OpenTestTables()}).value();
  const Tablebase tables(TestTables());
  for (Game game = GameFrom(kShuffleFen); game.quiet_plies() < 40 && !game.IsOver();) {
    const bool has_new_draw = std::ranges::any_of(game.LegalMoves(), [&](Move move) {
      const Position after = game.position().After(move);
      return game.Occurrences(after) == 0 &&
             tables.Probe(after, BlockedGoats::kDraw) == ExactValue();
    });
    game.Play(engine->Search(game, {{.depth = 2}})->BestMove());
    ASSERT_EQ(game.Occurrences(game.position()) == 1, has_new_draw) << FormatMoves(game.moves());
  }
}

}  // namespace
}  // namespace baghchal
