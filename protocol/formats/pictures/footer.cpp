#include "protocol/formats/pictures/footer.h"

#include <utf8.h>

#include <algorithm>
#include <string_view>

#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr double kFontSize = 18;
constexpr double kRowHeight = 28;
constexpr double kSideMargin = 16;

double EmsOf(char32_t letter) {
  const auto is_among = [&](std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
  };
  if (is_among(U" ijlI.,:;'|")) return 0.34;
  if (is_among(U"frt()-!")) return 0.42;
  if (is_among(U"mwMW@%")) return 1;
  if (is_among(U"#&+<=>^~") || (letter >= 'A' && letter <= 'Z')) return 0.84;
  if (letter < 0xc0) return 0.64;
  if (letter >= 0x900 && letter < 0x980) return 0.7;  // Devanagari.
  return letter < 0x900 ? 0.9 : 1.25;                 // Other alphabets; then Chinese, and emoji.
}

double EmsOf(const std::u32string& word) {
  double ems = 0;
  for (const char32_t letter : word) ems += EmsOf(letter);
  return ems;
}

void WrapParagraph(const std::string& paragraph, double ems, std::vector<std::string>& lines) {
  double used = 0;
  const auto start_line = [&] {
    lines.emplace_back();
    used = 0;
  };
  start_line();
  for (const std::string& written : SplitWords(paragraph)) {
    std::u32string word = utf8::utf8to32(Printable(written, std::string::npos));
    if (used > 0 && used + EmsOf(' ') + EmsOf(word) > ems) start_line();
    if (used > 0) word.insert(0, U" ");
    for (const char32_t letter : word) {
      if (used + EmsOf(letter) > ems) start_line();
      utf8::append(letter, std::back_inserter(lines.back()));
      used += EmsOf(letter);
    }
  }
}

}  // namespace

std::vector<std::string> WrapText(const std::string& text, double ems) {
  std::vector<std::string> lines;
  for (const auto paragraph : absl::StrSplit(text, '\n', absl::SkipWhitespace()))
    WrapParagraph(std::string(paragraph), ems, lines);
  return lines;
}

std::string DescribeGoats(const Position& position) {
  return absl::StrCat("Goats in hand: ", position.in_hand(), " · captured: ", position.captured());
}

void Footer::AddRows(const std::string& text, const std::string& attributes, double breadth) {
  for (const std::string& line : WrapText(text, (width_ - 2 * kSideMargin) / kFontSize / breadth)) {
    svg_ += DrawText({width_ / 2, bottom_ + kRowHeight / 2}, line, attributes);
    bottom_ += kRowHeight;
  }
}

void Footer::AddLegend(const BoardPainter& painter) {
  const double scale = std::min(width_ / kBoardSize, 1.0);
  const Coordinates start((width_ - scale * kBoardSize) / 2, bottom_ + kRowHeight / 2);
  absl::StrAppendFormat(&svg_, "<g transform=\"translate(%s) scale(%.2f)\">\n%s</g>\n",
                        FormatCoordinates(start), scale, painter.Legend());
  bottom_ += kRowHeight;
}

Coordinates Footer::FinalSize() const { return {width_, bottom_ + kRowHeight / 2}; }

}  // namespace baghchal
