// A record keeps its tags, result, comments, marks and variations.
#include <gmock/gmock.h>

#include "protocol/api/api.h"
#include "protocol/formats/records/game_parser.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/reports/json.h"
#include "protocol/formats/reports/review_pgn.h"
#include "protocol/formats/text/words.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/records.h"

namespace baghchal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Annotations, AnyRecordSurvivesPgnInBothDialects) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const GameRecord record = RandomRecord(random);
    for (const PgnDialect dialect : {PgnDialect::kOurs, PgnDialect::kXboard}) {
      const std::string pgn = FormatPgn(record, dialect);
      ExpectSameRecord(ReadFirst(pgn), record);
      ASSERT_THAT(WithoutNotes(Read(pgn + pgn)),
                  ElementsAre(Brief(record.game), Brief(record.game)));
      for (const std::string& line : LinesOf(pgn)) ASSERT_LT(line.size(), 80) << line;
    }
  }
}

TEST(Annotations, AnyRecordSurvivesAReviewWhichReplacesAnEarlierOne) {
  const std::unique_ptr<Engine> engine = Engine::Create({.hash_mebibytes = 1}).value();
  const auto reviewed = [&](const GameRecord& record) {
    return ReviewInFull(*engine, record, {.depth = 2}).value();
  };
  Random random(2);
  int with_mistakes = 0;
  for (int i = 0; i < 20; ++i) {
    const GameRecord record = RandomRecord(random);
    const ReviewedGame review = reviewed(record);
    with_mistakes += review.HasMistake() ? 1 : 0;
    const std::string pgn = ReviewAsPgn(review);
    ExpectSameRecord(WithoutReview(ReadFirst(pgn)), record);
    ASSERT_EQ(ReviewAsPgn(reviewed(ReadFirst(pgn))), pgn);
    ExpectSameRecord(ReadFirst(ReviewAsJson(review)), record);
  }
  EXPECT_GT(with_mistakes, 3);
}

TEST(Annotations, WhatPeopleAddToAReviewStays) {
  EXPECT_EQ(Movetext(WithoutReview(
                ReadFirst("1. b2? $14 {Why? [%review ? tigers win. Throws away the draw.] Oh.} "
                          "(1. c5 {[%review better]}) (1. c1 {[%review better]} a1a2) *"))),
            "1. b2 $14 {Why? Oh.} (1. c1 a1a2) *");
}

TEST(Annotations, AnyRecordSurvivesTheApi) {
  const Api api = Api::Create({}, Milliseconds(1), 1).value();
  const auto ask = [&](const char* name, const Json& request) {
    return JsonInput::parse(api.Answer(name, Dump(request)).value());
  };
  Random random(3);
  for (int i = 0; i < 10; ++i) {
    const GameRecord record = RandomRecord(random);
    const std::string pgn = ask("import", {{"text", FormatPgn(record)}})["games"][0]["pgn"];
    for (const char* name : {"state", "review"})
      ExpectSameRecord(ReadFirst(ask(name, {{"pgn", pgn}})["pgn"]), record);
  }
  const JsonInput state = ask("state", {{"pgn", "{a} c5! a1b2? {b} 1-0"}, {"moves", "c5 e1e2"}});
  EXPECT_EQ(state["comments"], JsonInput::array({"a"}));
  EXPECT_EQ(state["history"][0]["marks"], JsonInput::array({"!"}));
  EXPECT_EQ(state["history"][1]["variations"], JsonInput::parse(R"([{"comments": [], "moves": [
      {"move": "a1b2", "marks": ["?"], "comments": ["b", "1-0"], "variations": []}]}])"));
  EXPECT_THAT(MessageOf(api.Answer("state", R"({"pgn":"a1"})").status()), HasSubstr("is occupied"));
}

TEST(Annotations, MovesThatLeaveTheMainLineBecomeAVariation) {
  const GameRecord record = ReadFirst("1. c5 {a} a1b2! (1... e1e2) 2. c1 {b} *");
  const auto after = [&](const std::string& moves) {
    return Movetext(WithMainLine(record, GameFrom("startpos moves " + moves)));
  };
  EXPECT_EQ(after("c5 a1a2"), "1. c5 {a} 1... a1a2 (1... a1b2! 2. c1 {b}) (1... e1e2) *");
  EXPECT_EQ(after("c5 a1b2"), "1. c5 {a} 1... a1b2! (1... a1b2 2. c1 {b}) (1... e1e2) *");
  EXPECT_EQ(after("c5"), "1. c5 {a} (1. c5 a1b2! (1... e1e2) 2. c1 {b}) *");
  EXPECT_EQ(after("c5 a1b2 c1 b2a1"), "1. c5 {a} 1... a1b2! (1... e1e2) 2. c1 {b} 2... b2a1 *");
  EXPECT_EQ(after(""), Movetext(record));
  const GameRecord resumed =
      WithMainLine(ReadFirst("[Termination \"time\"] c5 1-0"), GameFrom("startpos moves c5 a1b2"));
  EXPECT_EQ(resumed.Tag("Termination") + Movetext(resumed),
            "1. c5 {1-0} {Termination: time} 1... a1b2 *");
}

TEST(Annotations, BracketsThatAreNoVariationAreKeptAsAComment) {
  const std::string text = "1. c5 (a solid,\nquiet start (see game 1)) a1b2 (1... a1c3) 2. c1 *";
  EXPECT_EQ(Movetext(ReadFirst(text)),
            "1. c5 {(a solid, quiet start (see game 1))} 1... a1b2 {(1... a1c3)} 2. c1 *");
  EXPECT_THAT(Read(text), ElementsAre(HasSubstr("kept as a comment: 'a' is not a move"),
                                      HasSubstr("no goat on b2"), "c5 a1b2 c1"));
}

TEST(Annotations, VariationsNestUpToTheLimit) {
  const auto nested = [](int depth) {
    std::string text = "1. c5";
    for (int i = 0; i < depth; ++i) text += " (1. c5";
    return text + std::string(depth, ')') + " *";
  };
  EXPECT_THAT(Read(nested(kMaxVariationDepth)), ElementsAre("c5"));
  EXPECT_THAT(Read(nested(kMaxVariationDepth + 1)), ElementsAre(HasSubstr("over 32 deep"), "c5"));
  EXPECT_THAT(Movetext(ReadFirst(nested(50'000))), testing::StartsWith("1. c5 {(1. c5 (1. c5"));
  const GameRecord deepest = ReadFirst(nested(kMaxVariationDepth));
  ExpectSameRecord(ReadFirst(ReviewAsJson({{.moves = {{kGoats}}}, deepest})), deepest);
}

TEST(Annotations, EveryMarkIsKept) {
  const auto written = [](const char* name) {
    return Movetext(ReadFirst(ReadWhole(DataFile(name))));
  };
  EXPECT_EQ(written("inputs/glyphs.pgn"), "1. c5 a1b2 $10 2. c3 $19 b2d4 $146 3. c1 $16 *");
  EXPECT_EQ(written("inputs/marks.pgn"), "1. c3! $14 a1b2 $2 $17 2. c1 b2b3 *");
  EXPECT_EQ(written("inputs/variation.pgn"), "1. c5 a1b2 (1... a1a2 {calmer} 2. a3) 2. c3 *");
  EXPECT_EQ(Movetext(ReadFirst("c5!± a1-b2+- c1+/= # so")), "1. c5! $16 a1b2 $18 2. c1 $14 {so} *");
}

TEST(Annotations, OnlyXboardsPictureOfTheBoardIsDropped) {
  EXPECT_EQ(Movetext(ReadFirst("{--------------\nt . t\n--------------} {-------------- a} c5")),
            "{-------------- a} 1. c5 *");
}

TEST(Annotations, PgnStartsWithTheSevenRequiredTags) {
  EXPECT_THAT(
      FormatPgn(ReadFirst("[Own \"x\"] [black \"b\"] c5 1-0")),
      testing::StartsWith("[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                          "[White \"?\"]\n[Black \"b\"]\n[Result \"1-0\"]\n[Own \"x\"]\n"));
}

}  // namespace
}  // namespace baghchal
