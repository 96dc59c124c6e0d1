#include <gmock/gmock.h>

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"

namespace baghchal {
namespace {

using testing::HasSubstr;

std::string RefusalOf(const std::string& text, const Rules& rules = {}) {
  return MessageOf(ParseGame(SplitWords(text), rules).status());
}

TEST(Fen, RoundTrips) {
  EXPECT_EQ(FormatFen(Position()), "T3T/5/5/5/T3T g 20 0");
  for (const Position& position : RandomPositions(10, 50)) {
    ASSERT_TRUE(ParseFen(FormatFen(position)).value() == position);
  }
}

TEST(Fen, ListsRankFiveFirst) {
  EXPECT_EQ(FormatFen(GameFrom("startpos moves b5 a1a2").position()), "TG2T/5/5/T4/4T g 19 0");
}

TEST(Fen, ARefusalNamesTheCause) {
  EXPECT_THAT(RefusalOf("T3T/5/5/5/T3T g 20"), HasSubstr("has 3"));
  EXPECT_THAT(RefusalOf("T3T/5/5/T3T g 20 0"), HasSubstr("needs 5 ranks, but has 4"));
  EXPECT_THAT(RefusalOf("T3T/5/4/5/T3T g 20 0"), HasSubstr("rank 3 ('4') has 4 points"));
  EXPECT_THAT(RefusalOf("T3TG/5/5/5/T3T g 19 0"), HasSubstr("rank 5 ('T3TG') has 6 points"));
  EXPECT_THAT(RefusalOf("T3T/5/2X2/5/T3T g 20 0"), HasSubstr("'2X2'"));
  EXPECT_THAT(RefusalOf("T4/5/5/5/T3T g 20 0"), HasSubstr("needs 4 tigers, but has 3"));
  EXPECT_THAT(RefusalOf("T3T/5/5/5/T3T w 20 0"), HasSubstr("not 'w'"));
  EXPECT_THAT(RefusalOf("T3T/5/5/5/T3T g 21 0"), HasSubstr("from 0 to 20, not '21'"));
  EXPECT_THAT(RefusalOf("T3T/5/5/5/T3T g 14 6"), HasSubstr("from 0 to 5, not '6'"));
  EXPECT_THAT(RefusalOf("T3T/5/5/5/T3T g 19 0"), HasSubstr("make 19"));
}

TEST(MoveText, TakesEverySpelling) {
  for (const char* text : {"c3", "C3", "G@c3", "g@C3"}) EXPECT_EQ(FormatMove(MoveFrom(text)), "c3");
  for (const char* text : {"a1c3", "A1-C3", "a1xc3", "A1XC3"}) {
    EXPECT_EQ(FormatMove(MoveFrom(text)), "a1c3");
  }
  for (const char* text : {"", "c", "c6", "f1", "a1b", "a1+b2", "T@c3", "a1b2c3", "a1xb2"}) {
    EXPECT_FALSE(ParseMove(text).ok()) << text;
  }
}

TEST(MoveText, ARefusalNamesTheRule) {
  const std::string shuffle = std::string(kShuffleFen) + " moves";
  EXPECT_EQ(RefusalOf("startpos moves c5 a1c3"), "a1c3: no goat on b2 to jump (ply 2)");
  EXPECT_THAT(RefusalOf("startpos moves a1"), HasSubstr("a1 is occupied"));
  EXPECT_THAT(RefusalOf("startpos moves c5 c3"), HasSubstr("only goats are placed"));
  EXPECT_THAT(RefusalOf("startpos moves c5 b1b2"), HasSubstr("no tiger on b1"));
  EXPECT_THAT(RefusalOf("startpos moves c5 a1b3"), HasSubstr("no line leads from a1 to b3"));
  EXPECT_THAT(RefusalOf("startpos moves c5 a1a2 c5c4"), HasSubstr("19 in hand"));
  EXPECT_THAT(RefusalOf(shuffle + " c5"), HasSubstr("no goat is left in hand"));
  EXPECT_THAT(RefusalOf(shuffle + " a5c5"), HasSubstr("goats cannot jump"));
  EXPECT_THAT(RefusalOf("T3T/5/5/5/T3T g 15 5 moves c3"), HasSubstr("the game is over"));
  EXPECT_THAT(RefusalOf(shuffle + kShuffleCycle, {.repetition = Repetition::kForbidden}),
              HasSubstr("Repetition is set to forbidden"));
}

TEST(MoveText, ExactlyTheIllegalMovesAreRefusedAndNeverForTheWrongRule) {
  for (const Position& position : RandomPositions(11, 2)) {
    const Game game(position);
    for (int from = 0; from <= kInHand; ++from) {
      for (const Point to : PointsOf(kAllPoints)) {
        const Move move = {static_cast<Point>(from), to};
        const absl::StatusOr<Move> parsed = ParseLegalMove(game, FormatMove(move));
        ASSERT_EQ(parsed.ok(), game.IsLegal(move));
        ASSERT_EQ(MessageOf(parsed.status()).find("repeat"), std::string::npos);
      }
    }
  }
}

}  // namespace
}  // namespace baghchal
