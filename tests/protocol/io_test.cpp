#include <gtest/gtest.h>

#include "protocol/formats/text/lines.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

std::vector<InputLine> SplitInPieces(std::string_view input, std::size_t piece_size) {
  LineSplitter splitter;
  std::vector<InputLine> lines;
  for (std::size_t start = 0; start < input.size(); start += piece_size) {
    for (std::string_view piece = input.substr(start, piece_size); !piece.empty();) {
      if (auto line = splitter.Take(piece)) lines.push_back(*line);
    }
  }
  if (auto line = splitter.Finish()) lines.push_back(*line);
  return lines;
}

TEST(LineSplitter, GivesTheSameLinesHoweverTheBytesArrive) {
  for (std::size_t size = 1; size < 20; ++size) {
    std::vector<std::string> texts;
    for (const InputLine& line : SplitInPieces("\xef\xbb\xbfone\r\n\ntwo\nlast", size)) {
      texts.push_back(line.text);
    }
    EXPECT_EQ(texts, (std::vector<std::string>{"one", "", "two", "last"}));
  }
}

TEST(LineSplitter, RefusesALineOnlyPastTheLimit) {
  const std::string longest(kMaxLineBytes, 'x');
  const std::vector<InputLine> lines = SplitInPieces(longest + "\r\n" + longest + "y\nnext\n", 999);
  ASSERT_EQ(lines.size(), 3);
  EXPECT_FALSE(lines[0].too_long);
  EXPECT_TRUE(lines[1].too_long);
  EXPECT_LT(lines[1].text.size(), 100);
  EXPECT_EQ(lines[2].text, "next");
}

TEST(Words, PrintableKeepsTextAndEscapesTheRest) {
  EXPECT_EQ(Printable("बाघचाल"), "बाघचाल");
  EXPECT_EQ(Printable("a\nb\x1b\xff\xc0\x80"), R"(a\x0ab\x1b\xff\xc0\x80)");
  EXPECT_LT(Printable(std::string(5000, 'x')).size(), 300);
}

TEST(Words, NumbersMustBeWholeAndInRange) {
  EXPECT_EQ(ParseNumber("n", "-3", -3, 3).value(), -3);
  for (const char* text : {"", "4", "1.5", "2x", "99999999999999999999"}) {
    EXPECT_FALSE(ParseNumber("n", text, -3, 3).ok()) << text;
  }
  EXPECT_EQ(WithCommas(999), "999");
  EXPECT_EQ(WithCommas(1234567), "1,234,567");
}

}  // namespace
}  // namespace baghchal
