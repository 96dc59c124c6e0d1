#include "protocol/formats/pictures/board.h"

#include <algorithm>
#include <array>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/system/status_macros.h"
#include "messages/pictures.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

constexpr const char* kGoatPicture =
#include "WhiteKnight.svg.inc"
    ;
constexpr const char* kTigerPicture =
#include "BlackBishop.svg.inc"
    ;

constexpr int kStep = 100;
constexpr int kMargin = (kBoardSize - 4 * kStep) / 2;
constexpr int kPieceSize = 76;

absl::StatusOr<std::string> ParseColour(const std::string& text) {
  const std::map<std::string, std::string> named = {
      {"black", "#000"},     {"blue", kDrawColour}, {"green", kWinColour}, {"orange", "#d9730d"},
      {"purple", "#7a3fa0"}, {"red", kLossColour},  {"yellow", "#e0b000"}};
  const std::string name = absl::AsciiStrToLower(text);
  if (named.contains(name)) return named.at(name);
  if ((name.size() == 4 || name.size() == 7) && name[0] == '#' &&
      std::ranges::all_of(name.substr(1), absl::ascii_isxdigit))
    return name;
  const auto add_name = [](std::string* list, const auto& entry) { *list += entry.first; };
  return msg::bad_colour(Printable(text), absl::StrJoin(named, ", ", add_name));
}

// Makes a piece's dark colours black and its light ones white. The goat's disc becomes white, so
// that the sides can be told apart at a glance.
std::string InBlackAndWhite(std::string picture) {
  constexpr std::size_t kColourSize = 7;
  absl::StrReplaceAll({{"#3f7a63", "#ffffff"}}, &picture);
  for (std::size_t at = 0; (at = picture.find('#', at)) != std::string::npos; ++at)
    picture.replace(at, kColourSize, picture[at + 1] < '8' ? "#000" : "#fff");
  return picture;
}

std::string Circle(Coordinates centre, int radius, const std::string& attributes) {
  return absl::StrFormat("<circle cx=\"%.0f\" cy=\"%.0f\" r=\"%d\" %s/>\n", centre.real(),
                         centre.imag(), radius, attributes);
}

// `corner` is the way from the centre to one of its corners.
std::string Square(Coordinates centre, Coordinates corner, const std::string& attributes) {
  const Coordinates next = corner * Coordinates(0, 1);
  return absl::StrFormat("<path d=\"M%sL%sL%sL%sZ\" %s/>\n", FormatCoordinates(centre + corner),
                         FormatCoordinates(centre + next), FormatCoordinates(centre - corner),
                         FormatCoordinates(centre - next), attributes);
}

std::string ArrowOutline(Move move, double width) {
  const Coordinates from = CoordinatesOf(move.from);
  const Coordinates along =
      (CoordinatesOf(move.to) - from) / std::abs(CoordinatesOf(move.to) - from);
  const Coordinates tip = CoordinatesOf(move.to) - 8.0 * along;
  std::string outline;
  for (const Coordinates corner : {from + along * Coordinates(26, width / 2),
                                   tip + along * Coordinates(-2.2 * width, width / 2),
                                   tip + along * Coordinates(-2.2 * width, 1.4 * width), tip,
                                   tip + along * Coordinates(-2.2 * width, -1.4 * width),
                                   tip + along * Coordinates(-2.2 * width, -width / 2),
                                   from + along * Coordinates(26, -width / 2)}) {
    outline += (outline.empty() ? "M" : "L") + FormatCoordinates(corner);
  }
  return outline + "Z";
}

const char* ColourOf(Outcome outcome) {
  return std::array{kLossColour, kDrawColour, kWinColour}[static_cast<int>(outcome)];
}

}  // namespace

absl::StatusOr<std::vector<Arrow>> ParseArrows(const std::vector<std::string>& texts) {
  std::vector<Arrow> arrows;
  for (const std::string& word : SplitWords(absl::StrReplaceAll(JoinWords(texts), {{",", " "}}))) {
    const auto [points, colour] = SplitOnce(word, ':');
    ASSIGN_OR_RETURN(const Move move, ParseMove(points));
    Arrow& arrow = arrows.emplace_back(Arrow{move.IsNone() ? Move::Placement(move.to) : move});
    if (points == word) continue;
    ASSIGN_OR_RETURN(arrow.colour, ParseColour(colour));
  }
  return arrows;
}

Coordinates CoordinatesOf(Point point) {
  return Coordinates(kMargin + kStep * FileOf(point), kBoardSize - kMargin - kStep * RankOf(point));
}

std::string FormatCoordinates(Coordinates spot) {
  return absl::StrFormat("%.0f %.0f", spot.real(), spot.imag());
}

std::string DrawText(Coordinates centre, const std::string& text, const std::string& attributes) {
  return absl::StrFormat("<text x=\"%.0f\" y=\"%.0f\" %s>%s</text>\n", centre.real(),
                         centre.imag() + 6, attributes, EscapeMarkup(text));
}

const char* PictureOf(Side side) { return side == kGoats ? kGoatPicture : kTigerPicture; }

// Each style has its own names, since a page may hold pictures of both.
std::string BoardPainter::NameOf(Side side) const {
  return absl::StrCat(is_print_ ? "print-" : "", side == kGoats ? "goat" : "tiger");
}

std::string BoardPainter::Definitions() const {
  std::string text = "<defs>\n";
  for (const Side side : {kGoats, kTigers}) {
    absl::StrAppend(&text, "<symbol id=\"", NameOf(side), R"(" viewBox="0 0 100 100">)",
                    is_print_ ? InBlackAndWhite(PictureOf(side)) : PictureOf(side), "</symbol>\n");
  }
  return text + "</defs>\n";
}

std::string BoardPainter::File(Coordinates size, const std::string& title,
                               const std::string& body) const {
  return absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$.0f" height="%2$.0f" )"
      R"(viewBox="0 0 %1$.0f %2$.0f" role="img" font-family="sans-serif" font-size="18" )"
      R"(text-anchor="middle" fill="%3$s">)"
      "\n<title>%4$s</title>\n"
      R"(<rect width="%1$.0f" height="%2$.0f" rx="16" fill="%5$s"/>)"
      "\n%6$s</svg>",
      size.real(), size.imag(), Ink("#3a2814"), EscapeMarkup(title), is_print_ ? "#fff" : "#f0d9a8",
      body);
}

std::string BoardPainter::Grid() const {
  const std::string colour = Ink("#5b3d1e");
  std::string path;
  std::string marks;
  ForEachBoardLine([&](Point from, Point to) {
    path +=
        "M" + FormatCoordinates(CoordinatesOf(from)) + "L" + FormatCoordinates(CoordinatesOf(to));
  });
  for (const Point point : PointsOf(kAllPoints)) {
    const Coordinates centre = CoordinatesOf(point);
    const std::string name = FormatPoint(point);
    marks += Circle(centre, 6, "fill=\"" + colour + "\"");
    if (RankOf(point) == 0) marks += DrawText(centre + Coordinates(0, 55), name.substr(0, 1));
    if (FileOf(point) == 0) marks += DrawText(centre - Coordinates(54, 0), name.substr(1));
  }
  return absl::StrFormat("<path d=\"%s\" stroke=\"%s\" stroke-width=\"%d\"/>\n%s", path, colour,
                         is_print_ ? 2 : 3, marks);
}

std::string BoardPainter::LastMove(Move move) const {
  const char* look = is_print_
                         ? R"(fill="#fff" stroke="#000" stroke-width="3" stroke-dasharray="7 5")"
                         : R"(fill="#ffd93b" opacity="0.85")";
  std::string text;
  for (const Point point : PointsOf(Bit(move.from) | Bit(move.to)))
    text += Circle(CoordinatesOf(point), point == move.to ? 40 : 20, look);
  if (!move.IsJump()) return text;
  const Coordinates victim = CoordinatesOf(move.Victim());
  // A black cross would be lost among the black lines.
  if (is_print_) text += Circle(victim, 24, R"(fill="#fff")");
  return text + DrawText(victim + Coordinates(0, 9), "×",
                         R"(font-size="48" fill=")" + Ink(kLossColour) + "\"");
}

std::string BoardPainter::Piece(Side side, Coordinates centre) const {
  return absl::StrFormat("<use href=\"#%s\" x=\"%.0f\" y=\"%.0f\" width=\"%d\" height=\"%d\"/>\n",
                         NameOf(side), centre.real() - kPieceSize / 2.0,
                         centre.imag() - kPieceSize / 2.0, kPieceSize, kPieceSize);
}

std::string BoardPainter::Pieces(const Position& position) const {
  std::string text;
  for (const Point point : PointsOf(position.goats())) text += Piece(kGoats, CoordinatesOf(point));
  for (const Point point : PointsOf(position.tigers()))
    text += Piece(kTigers, CoordinatesOf(point));
  return text;
}

std::string BoardPainter::OneArrow(const Position& position, const Arrow& arrow,
                                   double width) const {
  const bool is_hollow = is_print_ && arrow.colour == kLossColour;
  // A ring goes round a piece, where it can be seen and hides nothing.
  const auto ring = [&](int thickness, const std::string& colour) {
    return Circle(
        CoordinatesOf(arrow.move.to), Contains(position.empty(), arrow.move.to) ? 26 : 42,
        absl::StrFormat(R"(fill="none" stroke-width="%d" stroke="%s")", thickness, colour));
  };
  if (arrow.move.IsPlacement())
    return is_hollow ? ring(10, "#000") + ring(6, "#fff") : ring(8, Ink(arrow.colour));
  return absl::StrFormat("<path d=\"%s\" stroke=\"%s\" fill=\"%s\" %s/>\n",
                         ArrowOutline(arrow.move, width), is_hollow ? "#000" : "#fff",
                         is_hollow ? "#fff" : Ink(arrow.colour),
                         is_print_ ? R"(stroke-width="2")" : R"(opacity="0.9")");
}

std::string BoardPainter::Badge(Coordinates centre, int radius, Outcome outcome,
                                bool proven) const {
  const std::string colour = Ink(ColourOf(outcome));
  const std::string look = absl::StrFormat(R"(stroke-width="3" stroke="%s" fill="%s")", colour,
                                           proven ? colour : "#fff");
  // In print, the shape does the colour's job: a square for a loss, and a diamond for a win.
  const Coordinates corner = outcome == Outcome::kLoss ? Coordinates(0.8, 0.8) : 1.2;
  return (is_print_ && outcome != Outcome::kDraw ? Square(centre, 1.0 * radius * corner, look)
                                                 : Circle(centre, radius, look)) +
         DrawText(
             centre, std::string(1, "LDW"[static_cast<int>(outcome)]),
             R"(font-size="16" font-weight="bold" fill=")" + (proven ? "#fff" : colour) + "\"");
}

std::string BoardPainter::Marks(const Position& position, std::span<const Arrow> arrows,
                                std::span<const MoveValue> values) const {
  std::string below;
  std::string badges;
  for (const auto& [move, outcome, proven] : values) {
    Coordinates centre = CoordinatesOf(move.to);
    // Several moves may reach one point, so each badge sits near the end of its own arrow.
    if (!move.IsPlacement()) {
      below += OneArrow(position, {move, ColourOf(outcome)}, 6);
      centre += std::polar(40.0, std::arg(CoordinatesOf(move.from) - centre));
    }
    badges += Badge(centre, move.IsPlacement() ? 19 : 13, outcome, proven);
  }
  for (const Arrow& arrow : arrows) below += OneArrow(position, arrow, 12);
  return below + badges;
}

std::string BoardPainter::Legend() const {
  std::string text;
  double x = kMargin;
  for (const Outcome outcome : {Outcome::kWin, Outcome::kDraw, Outcome::kLoss}) {
    text += Badge(x, 11, outcome, true) + DrawText(x + 42, FormatOutcome(outcome));
    x += kStep;
  }
  return text + Badge(x, 11, Outcome::kDraw, false) + DrawText(x + 68, "not proven");
}

}  // namespace baghchal
