// clients/web/tests/pictures.test.js looks at these pictures in a browser.
#include <gmock/gmock.h>

#include <set>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "protocol/formats/pictures/footer.h"
#include "protocol/formats/pictures/game_picture.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/records.h"

namespace baghchal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Layout = PictureRequest::Layout;

TEST(Captions, WrapBetweenWordsAndLoseNoLetter) {
  EXPECT_THAT(WrapText("one two three\n\nfour", 5), ElementsAre("one two", "three", "four"));
  EXPECT_THAT(WrapText(" \n", 5), testing::IsEmpty());
  Random random(1);
  constexpr std::array kPieces = {"a", "W", "il", " ", "\n", "बाघ", "虎", "🐐", "<&>"};
  for (int i = 0; i < 200; ++i) {
    std::string text;
    for (int pieces = 0; pieces < i; ++pieces) text += kPieces[random.Below(kPieces.size())];
    const std::vector<std::string> lines = WrapText(text, 8);
    ASSERT_EQ(absl::StrReplaceAll(absl::StrJoin(lines, ""), {{" ", ""}}),
              absl::StrJoin(SplitWords(text), ""));
    for (const std::string& line : lines) ASSERT_THAT(WrapText(line, 8), ElementsAre(line));
  }
}

TEST(Pictures, InPrintUseOnlyBlackAndWhite) {
  const GameRecord record = ReadFirst("b2 a1c3 b2");
  PictureRequest request = {.style = PictureStyle::kPrint,
                            .arrows = ParseArrows({"c3a1:red e1d2:#f80", "b3:red,b4"}).value()};
  for (const Outcome outcome : {Outcome::kLoss, Outcome::kDraw, Outcome::kWin})
    request.values.push_back({MoveFrom("c3a1"), outcome, outcome != Outcome::kDraw});
  for (const Layout layout : {Layout::kBoard, Layout::kStrip, Layout::kAnimation}) {
    request.layout = layout;
    const std::string others = absl::StrReplaceAll(
        DrawGame(record, request).value(), {{"\"#000\"", ""}, {"\"#fff\"", ""}, {"#print-", ""}});
    EXPECT_THAT(others, testing::AllOf(Not(HasSubstr("#")), Not(HasSubstr("opacity"))));
  }
}

TEST(Pictures, AStripHasARowOfBoardsWithTheirMovesAndMarks) {
  const auto strip = [](const char* flag) {
    return Baghchal({"diagram", "--file=-", "--strip", flag}, "c2 a1a2 b2 a2a1 c3? $14 a5b4 $1")
        .out;
  };
  EXPECT_THAT(
      strip("--columns=9"),
      testing::AllOf(HasSubstr("width=\"1890\""), HasSubstr(">Start<"), HasSubstr(">2... a2a1<"),
                     HasSubstr(">3. c3?<"), HasSubstr(">3... a5b4!<")));
  EXPECT_THAT(strip("--from=5"),
              testing::AllOf(HasSubstr("width=\"540\""), Not(HasSubstr(">2... a2a1<"))));
  EXPECT_THAT(strip("--ply=4"), Not(HasSubstr(">3. c3?<")));
}

TEST(Pictures, ArrowsTakeSeveralValuesAndAPositionMayFollowThem) {
  const std::string svg =
      Baghchal({"diagram", "--arrow", "a1c3:Red", "b3", "e1d2:#F80", "T3T/5/5/1G3/T3T t 19 0"}).out;
  EXPECT_THAT(svg, testing::AllOf(HasSubstr("<title>T3T/5/5/1G3/T3T t 19 0<"), HasSubstr("#f80"),
                                  HasSubstr(kLossColour), HasSubstr(kDrawColour)));
}

TEST(Pictures, RefuseWhatTheyCannotDraw) {
  const auto error = [](const Lines& flags) {
    Lines words = {"diagram", "--moves=c1"};
    words.insert(words.end(), flags.begin(), flags.end());
    const ProgramResult result = Baghchal(words);
    EXPECT_EQ(result.out, "");
    return result.err;
  };
  EXPECT_THAT(error({"--arrow=c3:#12x"}), HasSubstr("is no colour"));
  EXPECT_THAT(error({"--strip", "--from=2"}), HasSubstr("it ends at ply 1"));
  EXPECT_THAT(error({"--from=1"}), HasSubstr("--from goes with"));
  EXPECT_THAT(error({"--animate", "--seconds=0"}), HasSubstr("from 0.1 to 60"));
  std::string game = absl::StrCat(kShuffleFen, " moves");
  for (int i = 0; i < 251; ++i) game += kShuffleCycle;
  EXPECT_THAT(MessageOf(DrawGame({GameFrom(game)}, {Layout::kAnimation}).status()),
              HasSubstr("1,004 plies are too many"));
}

}  // namespace
}  // namespace baghchal
