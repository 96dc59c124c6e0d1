#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "engine/engine.h"
#include "engine/search/root_moves.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/slow_search.h"

namespace baghchal {
namespace {

std::unique_ptr<Engine> MakeEngine(const EngineOptions& options = {}) {
  return Engine::Create(options).value();
}

void ExpectLegalLine(Game game, const Line& line) {
  for (const Move move : line.moves) {
    ASSERT_TRUE(game.IsLegal(move)) << FormatMoves(line.moves);
    game.Play(move);
  }
}

TEST(Search, FindsTheExactDistanceOfShortWins) {
  const auto engine = MakeEngine();
  int checked = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (!critical.value.plies || critical.value.plies > 9) continue;
    engine->NewGame();
    const Report report = *engine->Search(Game(critical.position), {{.depth = 14}});
    EXPECT_EQ(report.best().score, WinIn(*critical.value.plies)) << FormatFen(critical.position);
    EXPECT_EQ(report.best().proven, Outcome::kWin);
    ++checked;
  }
  EXPECT_GT(checked, 20);
}

TEST(Search, ProvesNothingFalse) {
  const auto engine = MakeEngine();
  int proven = 0;
  for (const CriticalPosition& critical : std::span(CriticalPositions()).first(300)) {
    const Game game(critical.position);
    const Report report = *engine->Search(game, {.limits = {.nodes = 20'000}, .lines = 500});
    ASSERT_EQ(report.lines.size(), critical.moves.size());
    for (const Line& line : report.lines) {
      ExpectLegalLine(game, line);
      if (!line.proven) continue;
      const ExactValue truth = *critical.ValueOf(line.moves.front());
      ASSERT_EQ(line.proven, truth.outcome);
      if (truth.outcome != Outcome::kDraw) {
        ASSERT_GE(PliesToMate(line.score), truth.plies);
      }
      ++proven;
    }
  }
  EXPECT_GT(proven, 100);
}

// One engine follows each game, so its table is full of results from other histories.
TEST(Search, AgreesWithMinimaxUnderEveryRuleAndHistory) {
  constexpr int kPlies = 5;
  Random random(9);
  int wins = 0;
  for (const Rules& rules : {Rules{}, Rules{.blocked_goats = BlockedGoats::kLoss},
                             Rules{.repetition = Repetition::kForbidden}, Rules{.move_limit = 6}}) {
    const auto engine = MakeEngine();
    for (int i = 0; i < 40; ++i) {
      const Game whole = RandomGame(random, rules);
      Game game(Position(), rules);
      for (const Move move : whole.moves()) {
        if (game.position().IsSlidingPhase() && whole.moves().size() - game.moves().size() < 12) {
          const Score score = engine->Search(game, {{.mate = (kPlies + 1) / 2}})->best().score;
          const bool can_win = CanForceWin(game, game.position().to_move(), kPlies);
          ASSERT_EQ(score >= WinIn(kPlies), can_win) << FormatMoves(game.moves());
          wins += can_win ? 1 : 0;
        }
        game.Play(move);
      }
    }
  }
  EXPECT_GT(wins, 100);
}

TEST(Search, KeepsWhatItLearnedAfterARepetition) {
  const auto engine = MakeEngine();
  const Game game = GameFrom(std::string(kShuffleFen) + " moves" + kShuffleCycle);
  ASSERT_TRUE(game.HasRepeated());
  const std::uint64_t first = engine->Search(game, {{.depth = 16}})->nodes;
  // With the hash cleared, it would take exactly as many nodes again.
  EXPECT_LT(engine->Search(game, {{.depth = 16}})->nodes, first * 9 / 10);
}

// A game that ends in `start`, and in which the position after the four quiet moves of `line` has
// stood twice. Nothing if the moves cannot be taken back.
std::optional<Game> WithLineRepeated(const Position& start, std::array<Move, 4> line) {
  Position end = start;
  for (const Move move : line) end = end.After(move);
  const auto back = [&](int ply) { return Move{line[ply].to, line[ply].from}; };
  Game game(end);
  for (const Move move : {back(2), back(3), line[2], line[3], back(2), back(3), back(0), back(1)}) {
    if (!IsQuiet(move) || game.IsOver() || !game.IsLegal(move)) return std::nullopt;
    game.Play(move);
  }
  return game.position() == start ? std::optional(game) : std::nullopt;
}

// The engine first stores a mate with no history. Then a history makes one defence a repetition.
TEST(Search, TrustsNoStoredMateThatARepetitionSpoils) {
  constexpr int kPlies = 7;
  const auto engine = MakeEngine();
  const auto best = [&](const Game& game) { return engine->Search(game, {{.mate = 4}})->best(); };
  int spoiled = 0;
  for (const Position& position : RandomPositions(3, 150)) {
    const Line mate = position.IsSlidingPhase() ? best(Game(position)) : Line();
    if (mate.score < WinIn(kPlies) || mate.moves.size() < 5) continue;
    const Position after = position.After(mate.moves[0]);
    for (const Move defence : GenerateMoves(after)) {
      const std::vector<Move> rest = best(Game(after.After(defence))).moves;
      if (rest.size() < 3) continue;
      std::optional<Game> game =
          WithLineRepeated(position, {mate.moves[0], defence, rest[0], rest[1]});
      if (!game) continue;
      best(Game(position));
      const bool can_win = CanForceWin(*game, position.to_move(), kPlies);
      ASSERT_EQ(best(*game).score >= WinIn(kPlies), can_win) << FormatFen(position);
      spoiled += can_win ? 0 : 1;
    }
  }
  EXPECT_GT(spoiled, 5);
}

TEST(Search, AThirdOccurrenceIsAProvenDrawButASecondIsNot) {
  const auto engine = MakeEngine();
  const std::string almost = " b5c5 a2b2 c5b5";
  const Limits limits = {.depth = 6, .search_moves = {MoveFrom("b2a2")}};
  const std::string start = std::string(kShuffleFen) + " moves";
  const Line third = engine->Search(GameFrom(start + kShuffleCycle + almost), {limits})->best();
  EXPECT_EQ(third.proven, Outcome::kDraw);
  EXPECT_EQ(third.score, kDrawScore);
  EXPECT_EQ(engine->Search(GameFrom(start + almost), {limits})->best().proven, std::nullopt);
}

TEST(Search, ADrawingMoveAloneDoesNotProveThePositionDrawn) {
  const Game game =
      GameFrom(std::string(kShuffleFen) + " moves" + kShuffleCycle + " b5c5 a2b2 c5b5");
  const Report report =
      *MakeEngine()->Search(game, {{.depth = 4, .search_moves = {MoveFrom("b2a2")}}});
  EXPECT_EQ(report.best().proven, Outcome::kDraw);
  EXPECT_EQ(report.Value().proven, std::nullopt);
}

TEST(Search, ALosingMoveAloneDoesNotProveThePositionLost) {
  const auto engine = MakeEngine();
  const Game game = GameFrom("T3T/5/5/1G3/T3T g 15 4");
  const Report report = *engine->Search(game, {{.depth = 4, .search_moves = {MoveFrom("c5")}}});
  EXPECT_EQ(report.best().proven, Outcome::kLoss);
  EXPECT_EQ(report.Value().proven, std::nullopt);
  const Game lost = GameFrom("T1TG1/T2GG/GG3/5/T1G2 t 12 2 moves a4a2");
  EXPECT_EQ(engine->Search(lost, {{.depth = 12}})->Value().proven, Outcome::kLoss);
}

TEST(Search, SearchesSymmetricMovesOnceButListsThemAll) {
  EXPECT_EQ(ListRootMoves(Game(), {}, nullptr).size(), 5);
  const Report report = *MakeEngine()->Search(Game(), {.limits = {.depth = 5}, .lines = 21});
  std::set<std::string> moves;
  for (const Line& line : report.lines) {
    ExpectLegalLine(Game(), line);
    moves.insert(FormatMove(line.moves.front()));
  }
  EXPECT_EQ(moves.size(), 21);
  EXPECT_TRUE(std::ranges::is_sorted(report.lines, std::greater(), &Line::score));
}

TEST(Search, KeepsToItsSearchMoves) {
  const Limits limits = {.depth = 4,
                         .search_moves = {MoveFrom("b2"), MoveFrom("d2"), MoveFrom("c3")}};
  EXPECT_EQ(ListRootMoves(Game(), limits.search_moves, nullptr).size(), 2);
  MoveList listed;
  const Report report = *MakeEngine()->Search(Game(), {.limits = limits, .lines = 21});
  for (const Line& line : report.lines) listed.push_back(line.moves.front());
  EXPECT_EQ(SortedMoveTexts(listed), (std::vector<std::string>{"b2", "c3", "d2"}));
}

TEST(Search, RepeatsItselfAfterANewGame) {
  const auto engine = MakeEngine();
  for (const std::uint64_t nodes : {500, 7'777, 100'000}) {
    const Report first = *engine->Search(Game(), {{.nodes = nodes}});
    engine->NewGame();
    const Report second = *engine->Search(Game(), {{.nodes = nodes}});
    engine->NewGame();
    EXPECT_EQ(first.nodes, nodes);
    EXPECT_EQ(FormatMoves(first.best().moves), FormatMoves(second.best().moves));
  }
}

// The main thread waits in its first report, so only helpers can search meanwhile.
TEST(Search, ThreadsAgreeOnAForcedWin) {
  const Game game = GameFrom("T1TG1/T2GG/GG3/5/T1G2 t 12 2");
  std::vector<std::uint64_t> nodes;
  const auto wait = [&](const Report& report) {
    nodes.push_back(report.nodes);
    if (nodes.size() == 1) std::this_thread::sleep_for(std::chrono::seconds(1));
  };
  EXPECT_EQ(MakeEngine({.threads = 4})->Search(game, {{.depth = 14}}, {wait})->best().score,
            WinIn(7));
  EXPECT_GT(nodes.at(1), 10 * MakeEngine()->Search(game, {{.depth = 2}})->nodes);
}

}  // namespace
}  // namespace baghchal
