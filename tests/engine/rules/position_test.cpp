#include <gtest/gtest.h>

#include <set>

#include "engine/rules/move_count.h"
#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/rules/symmetry.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/words.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/slow_rules.h"

namespace baghchal {
namespace {

TEST(MoveGeneration, AgreesWithTheSlowTwin) {
  int sliding = 0;
  for (const Position& position : RandomPositions(1, 300)) {
    const MoveList moves = GenerateMoves(position);
    ASSERT_EQ(SortedMoveTexts(moves), SlowBoard(position).Moves()) << FormatFen(position);
    ASSERT_EQ(CountMoves(position), moves.size());
    ASSERT_EQ(HasMoves(position), !moves.empty());
    sliding += position.IsSlidingPhase() ? 1 : 0;
  }
  EXPECT_GT(sliding, 1000);
}

// The twin's position has its key computed from scratch, so this checks the key's updates too.
TEST(Position, AfterAgreesWithTheSlowTwin) {
  for (const Position& position : RandomPositions(2, 100)) {
    if (position.captured() == kCapturesToWin) continue;
    for (const Move move : GenerateMoves(position)) {
      SlowBoard board(position);
      board.Play(FormatMove(move));
      ASSERT_TRUE(position.After(move) == board.ToPosition()) << FormatFen(position);
    }
  }
}

TEST(Position, DifferentPositionsHaveDifferentKeysAndIdentities) {
  std::set<std::string> fens;
  std::set<std::uint64_t> keys;
  std::set<std::uint64_t> identities;
  for (const Position& position : RandomPositions(3, 300)) {
    fens.insert(FormatFen(position));
    keys.insert(position.key());
    identities.insert(position.Identity());
  }
  EXPECT_EQ(keys.size(), fens.size());
  EXPECT_EQ(identities.size(), fens.size());
}

TEST(Symmetry, MovesEachPointAsItsCoordinatesSay) {
  for (const Symmetry symmetry : kSymmetries) {
    for (const Point point : PointsOf(kAllPoints)) {
      int file = (symmetry.index() & 1) != 0 ? 4 - FileOf(point) : FileOf(point);
      int rank = (symmetry.index() & 2) != 0 ? 4 - RankOf(point) : RankOf(point);
      if ((symmetry.index() & 4) != 0) std::swap(file, rank);
      EXPECT_EQ(symmetry(point), PointAt(file, rank));
    }
  }
}

TEST(Symmetry, CommutesWithPlaying) {
  for (const Position& position : RandomPositions(4, 10)) {
    if (position.captured() == kCapturesToWin) continue;
    for (const Symmetry symmetry : kSymmetries) {
      MoveList images;
      for (const Move move : GenerateMoves(position)) {
        images.push_back(symmetry(move));
        ASSERT_TRUE(symmetry(position.After(move)) == symmetry(position).After(symmetry(move)));
      }
      ASSERT_EQ(SortedMoveTexts(images), SortedMoveTexts(GenerateMoves(symmetry(position))));
    }
  }
}

// The only count past depth 7, that of the start position, is checked by .ci/full.
TEST(Perft, MatchesTheExactCounts) {
  const auto rows = ReadRows("perft.tsv");
  ASSERT_EQ(rows.size(), 27);
  for (const auto& row : rows) {
    int depth = 0;
    for (const std::string& count : SplitWords(row[1])) {
      if (++depth == 8) break;
      EXPECT_EQ(Perft(ParseFen(row[0]).value(), depth), std::stoull(count)) << row[0];
    }
  }
}

TEST(Perft, GivesNoCountWhenStopped) {
  EXPECT_EQ(Perft(Position(), 20, [] { return true; }), std::nullopt);
}

}  // namespace
}  // namespace baghchal
