#include "engine/study/playout.h"

#include <gmock/gmock.h>

#include "protocol/formats/notation/fen.h"
#include "tests/support/games.h"
#include "tests/support/slow_search.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

Report PlayedOut(Engine& engine, const Game& game, const SearchRequest& request) {
  Report report = engine.Search(game, request).value();
  EXPECT_TRUE(PlayOutBestLine(engine, game, report, {}).ok());
  return report;
}

// Every move must be legal and keep the tables' winner, who must have won at the end.
void ExpectWinShown(const Tablebase& tables, Game game, std::span<const Move> line, Side winner) {
  for (const Move move : line) {
    ASSERT_FALSE(game.IsOver());
    ASSERT_TRUE(game.IsLegal(move));
    game.Play(move);
    const Position& position = game.position();
    ASSERT_EQ(tables.Probe(position, game.rules().blocked_goats)->outcome,
              OutcomeFor(position.to_move(), winner));
  }
  EXPECT_EQ(Winner(game.Status()), winner);
}

TEST(PlayOut, EndsEveryDecidedLineAndIsExactOnlyIfItIs) {
  const auto tables = OpenTestTables();
  const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = tables}).value();
  std::map<LineLength, int> counts;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (critical.position.in_hand() > kLastTestedHand + 1 || counts[LineLength::kOfThisLine] > 60)
      continue;
    for (const auto& [move, value] : critical.moves) {
      if (value.outcome == Outcome::kDraw) continue;
      SCOPED_TRACE(FormatFen(critical.position));
      const Game game(critical.position);
      std::vector<Move> line = {move};
      const LineLength length = PlayOut(*engine, game, line, {}).value();
      ++counts[length];
      ASSERT_EQ(line.front(), move);
      ExpectWinShown(*tables, game, line, value.WinnerIf(game.position().to_move()));
      const bool has_distance = tables->Probe(game.position().After(move), {})->plies.has_value();
      ASSERT_EQ(length, has_distance ? LineLength::kExact : LineLength::kOfThisLine);
      if (has_distance) {
        ASSERT_EQ(line.size(), value.plies);
      }
    }
  }
  EXPECT_GT(counts[LineLength::kExact], 60);
  EXPECT_GT(counts[LineLength::kOfThisLine], 60);
}

// A defence that gave up at once would end these lines in a fraction of their exact length.
TEST(PlayOut, DefendsStubbornlyWhereTheTablesHaveNoDistances) {
  const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = OpenTestTables()}).value();
  double played = 0;
  double exact = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (critical.position.in_hand() != kLastTestedHand + 1 ||
        critical.position.to_move() != kTigers || !critical.value.plies)
      continue;
    const Line best = PlayedOut(*engine, Game(critical.position), {{.depth = 1}}).best();
    played += static_cast<double>(best.moves.size());
    exact += *critical.ValueOf(best.moves.front())->plies;
  }
  EXPECT_NEAR(played / exact, 1, 0.1);
}

TEST(PlayOut, LeavesALineThatItCannotFinish) {
  const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = OpenTestTables()}).value();
  const auto stays = [&](const Game& game, Move move, bool is_stopped) {
    std::vector<Move> line = {move};
    return PlayOut(*engine, game, line, [&] { return is_stopped; }).value() ==
               LineLength::kUnfinished &&
           line.size() == 1;
  };
  EXPECT_TRUE(stays(GameFrom("startpos moves c2 a1a2 b2 a2a1"), MoveFrom("c3"), false));
  EXPECT_TRUE(stays(GameFrom(kShuffleFen), MoveFrom("b5c5"), false));  // It is a draw.
  const Game won = GameFrom("GGGGG/GGGGG/TG1GG/TGGTG/GTG1G t 0 1");
  EXPECT_TRUE(stays(won, won.LegalMoves()[0], true));
}

TEST(PlayOut, ShowsTheLongestWinOfTheSlidingPhaseUnderEitherRuleForRepetition) {
  const auto tables = OpenTestTables();
  const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = tables}).value();
  for (const Repetition rule : {Repetition::kDraw, Repetition::kForbidden}) {
    const Game game = GameFrom("GGGGG/GGGGG/TG1GG/TGGTG/GTG1G t 0 1", {.repetition = rule});
    const Line best = PlayedOut(*engine, game, {{.depth = 1}}).best();
    ExpectWinShown(*tables, game, best.moves, kTigers);
    EXPECT_EQ(best.moves.size(), 137);
    EXPECT_EQ(best.length,
              rule == Repetition::kDraw ? LineLength::kExact : LineLength::kOfThisLine);
  }
}

// The tables give 13 plies, but under the ban the tigers run the goats out of moves in 9.
TEST(PlayOut, DoesNotTakeTheTablesDistanceForExactUnderABanOnRepetition) {
  const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = OpenTestTables()}).value();
  Game game =
      GameFrom("1GG1T/1GG1G/GGTGG/GGGTG/GGGTG g 0 3", {.repetition = Repetition::kForbidden});
  const Line best = PlayedOut(*engine, game, {{.nodes = 20'000}}).best();
  game.Play(best.moves.front());
  ASSERT_TRUE(CanForceWin(game, kTigers, static_cast<int>(best.moves.size()) - 3));
  EXPECT_EQ(best.length, LineLength::kOfThisLine);
}

TEST(PlayOut, GivesTheMirrorImagesOfTheBestMoveTheirOwnLines) {
  const auto tables = OpenTestTables();
  const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = tables}).value();
  const Game game = GameFrom("T1G1T/GGGGG/1G1G1/GGGGG/T1G1T g 2 4");
  const Report report = PlayedOut(*engine, game, {{.depth = 1}, MoveList::kCapacity});
  ASSERT_EQ(report.best().proven, Outcome::kLoss);
  ASSERT_TRUE(report.lines[1].is_symmetric_duplicate);
  for (const Line& line : std::span(report.lines).first(2)) {
    ExpectWinShown(*tables, game, line.moves, kTigers);
    EXPECT_NE(line.length, LineLength::kUnfinished);
  }
  EXPECT_NE(report.lines[0].moves[0], report.lines[1].moves[0]);
}

TEST(PlayOut, CallsASearchsMateExactOnlyIfNoneIsQuicker) {
  const auto engine = Engine::Create({.hash_mebibytes = 1}).value();
  int exact = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (critical.value.plies.value_or(kLongestWin) > 13) continue;
    const Line best = PlayedOut(*engine, Game(critical.position), {{.nodes = 5'000}}).best();
    if (best.length != LineLength::kExact) continue;
    ++exact;
    EXPECT_EQ(best.moves.size(), critical.ValueOf(best.moves.front())->plies);
  }
  EXPECT_GT(exact, 10);

  // The tigers can take the fifth goat on their second move, but this line takes three.
  Game game = GameFrom("TG2T/5/5/5/TG2T t 14 4");
  Line slow = {.score = WinIn(5), .proven = Outcome::kWin};
  for (const char* move : {"e1e2", "c3", "e2e1", "c2", "a1c1"})
    slow.moves.push_back(MoveFrom(move));
  Report report = {.lines = {slow}};
  ASSERT_TRUE(PlayOutBestLine(*engine, game, report, {}).ok());
  game.Play(slow.moves.front());
  ASSERT_TRUE(CanForceWin(game, kTigers, 2));
  EXPECT_EQ(report.best().length, LineLength::kOfThisLine);
}

}  // namespace
}  // namespace baghchal
