#include <gmock/gmock.h>

#include "engine/rules/movegen.h"
#include "engine/study/explanation.h"
#include "engine/study/forcing.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

// Where `tigers` can go in one move, if the points of `room` are empty.
Bitboard SlowDestinations(Bitboard tigers, Bitboard goats, Bitboard room) {
  Bitboard reached = 0;
  for (const Point from : PointsOf(tigers)) {
    for (const Point to : PointsOf(room)) {
      if (Contains(kStepsFrom[from], to) ||
          (Contains(kJumpsFrom[from], to) && Contains(goats, Between(from, to))))
        reached |= Bit(to);
    }
  }
  return reached;
}

TEST(Forcing, ShutInTigersAndWalledOffPointsAgreeWithTheSlowTwins) {
  int found = 0;
  for (const Position& position : RandomPositions(5, 60)) {
    const Bitboard goats = position.goats();
    Bitboard reached = position.tigers();
    for (int step = 0; step < kPointCount; ++step)
      reached |= SlowDestinations(reached, goats, position.empty());
    ASSERT_EQ(WalledOffPoints(position), position.empty() & ~reached);

    // The largest set of tigers that cannot move when the others are off the board.
    Bitboard shut_in = 0;
    for (Bitboard some = position.tigers(); some != 0; some = (some - 1) & position.tigers()) {
      if (SlowDestinations(some, goats, kAllPoints & ~goats & ~some) == 0) shut_in |= some;
    }
    ASSERT_EQ(ShutInTigers(position), shut_in);
    found += shut_in != 0 && WalledOffPoints(position) != 0 ? 1 : 0;
  }
  EXPECT_GT(found, 50);
}

bool SlowCanCapture(const Position& position, int moves) {
  if (moves == 0 || HasEnded(position)) return false;
  const MoveList legal = GenerateMoves(position);
  if (position.to_move() == kGoats)
    return std::ranges::all_of(
        legal, [&](Move move) { return SlowCanCapture(position.After(move), moves); });
  return std::ranges::any_of(legal, [&](Move move) {
    return move.IsJump() || SlowCanCapture(position.After(move), moves - 1);
  });
}

TEST(Forcing, AForcedCaptureAgreesWithTheSlowTwinAndItsLineIsAsLong) {
  int long_ones = 0;
  for (const Position& position : RandomPositions(6, 25)) {
    if (position.to_move() != kGoats || HasEnded(position)) continue;
    Game game(position);
    game.Play(game.LegalMoves()[0]);
    const Goal goal = {Goal::Kind::kCapture, position, [](const Game&) { return 0; }, 0};
    const std::optional<ForcedLine> forced = Force(game, goal, 3);
    ASSERT_EQ(forced.has_value(), SlowCanCapture(game.position(), 3)) << FormatFen(position);
    if (!forced) continue;
    const int moves = static_cast<int>(forced->moves.size() + 1) / 2;
    EXPECT_TRUE(SlowCanCapture(game.position(), moves));
    EXPECT_FALSE(SlowCanCapture(game.position(), moves - 1));
    EXPECT_EQ(forced->point, forced->moves.back().Victim());
    long_ones += moves > 1 ? 1 : 0;
  }
  EXPECT_GT(long_ones, 10);
}

void ExpectLineShows(const Position& start, const Reason& reason) {
  using enum Reason::Kind;
  Game game(start);
  for (const Move move : reason.line) {
    ASSERT_TRUE(game.IsLegal(move));
    game.Play(move);
  }
  const Position& end = game.position();
  if (reason.kind == kWinsGoat || reason.kind == kLosesGoat) {
    EXPECT_GT(end.captured(), start.captured());
  } else if (reason.kind != kOnlyMove) {
    const bool is_wall = reason.kind == kWallsOffPoint || reason.kind == kLetsPointBeWalledOff;
    const auto points_of = is_wall ? WalledOffPoints : ShutInTigers;
    EXPECT_TRUE(Contains(points_of(end) & ~points_of(start), reason.point.value()));
    EXPECT_EQ(end.captured(), game.positions()[1].captured());
  }
}

TEST(Explanation, GivesEachKindOfReasonWithALineThatShowsIt) {
  using enum Reason::Kind;
  const auto engine = Engine::Create({.hash_mebibytes = 1, .tablebase = OpenTestTables()}).value();
  std::map<Reason::Kind, int> seen;
  int positions = 0;
  int greedy_captures = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    const Position& start = critical.position;
    if (start.in_hand() > kLastTestedHand || ++positions > 300) continue;
    const auto right_moves = std::ranges::count_if(
        critical.moves, [&](const auto& valued) { return !critical.IsMistake(valued.move); });
    for (const auto& [move, value] : critical.moves) {
      SCOPED_TRACE(FormatFen(start) + " " + FormatMove(move));
      const Explanation explanation = *ExplainMove(*engine, Game(start), move, {.depth = 2});
      EXPECT_EQ(explanation.after.For(explanation.side), value.outcome);
      EXPECT_EQ(explanation.mistake.has_value(), critical.IsMistake(move));
      EXPECT_EQ(std::ranges::count(explanation.reasons, kOnlyMove, &Reason::kind) == 1,
                right_moves == 1 && !critical.IsMistake(move));
      for (const Reason& reason : explanation.reasons) {
        ++seen[reason.kind];
        EXPECT_TRUE(reason.proven);
        EXPECT_EQ(reason.line.front() == move, reason.kind != kOnlyMove);
        ExpectLineShows(start, reason);
        greedy_captures += move.IsJump() && reason.kind == kLetsTigerBeShutIn ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(seen.size(), 7);
  EXPECT_GT(greedy_captures, 0);
}

TEST(Explanation, WithNoSimpleReasonHasOnlyTheResultAndTheLine) {
  const auto engine = Engine::Create({}).value();
  const Explanation explanation = *ExplainMove(*engine, Game(), MoveFrom("c5"), {.depth = 2});
  EXPECT_THAT(explanation.reasons, testing::IsEmpty());
  EXPECT_EQ(explanation.after.winner, std::nullopt);
  EXPECT_EQ(explanation.line.size(), 6);
}

}  // namespace
}  // namespace baghchal
