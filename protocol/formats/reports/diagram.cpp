#include "protocol/formats/reports/diagram.h"

#include <cmath>
#include <complex>

#include "absl/strings/str_format.h"
#include "protocol/formats/notation/fen.h"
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
constexpr int kMargin = 70;
constexpr int kWidth = 4 * kStep + 2 * kMargin;
constexpr int kTextRow = 30;
constexpr int kPieceSize = 76;

using Coordinates = std::complex<double>;

Coordinates CoordinatesOf(Point point) {
  return Coordinates(kMargin + kStep * FileOf(point), kWidth - kMargin - kStep * RankOf(point));
}

std::string Circle(Coordinates centre, int radius, const std::string& style) {
  return absl::StrFormat("<circle cx=\"%.0f\" cy=\"%.0f\" r=\"%d\" %s/>\n", centre.real(),
                         centre.imag(), radius, style);
}

std::string Text(Coordinates centre, const std::string& text, const std::string& style = "") {
  return absl::StrFormat("<text x=\"%.0f\" y=\"%.0f\" %s>%s</text>\n", centre.real(),
                         centre.imag() + 6, style, EscapeMarkup(text));
}

std::string Pair(Coordinates spot) {
  return absl::StrFormat("%.0f %.0f", spot.real(), spot.imag());
}

std::string DrawGrid() {
  std::string path;
  std::string marks;
  ForEachBoardLine([&](Point from, Point to) {
    path += "M" + Pair(CoordinatesOf(from)) + "L" + Pair(CoordinatesOf(to));
  });
  for (const Point from : PointsOf(kAllPoints)) {
    marks += Circle(CoordinatesOf(from), 6, R"(fill="#5b3d1e")");
    if (RankOf(from) == 0)
      marks += Text(CoordinatesOf(from) + Coordinates(0, 50), FormatPoint(from).substr(0, 1));
    if (FileOf(from) == 0)
      marks += Text(CoordinatesOf(from) - Coordinates(52, 0), FormatPoint(from).substr(1));
  }
  return "<path d=\"" + path + "\" stroke=\"#5b3d1e\" stroke-width=\"3\"/>\n" + marks;
}

std::string DrawPieces(Bitboard points, const char* name) {
  std::string text;
  for (const Point point : PointsOf(points)) {
    absl::StrAppendFormat(&text,
                          "<use href=\"#%s\" x=\"%.0f\" y=\"%.0f\" width=\"%d\" height=\"%d\"/>\n",
                          name, CoordinatesOf(point).real() - kPieceSize / 2.0,
                          CoordinatesOf(point).imag() - kPieceSize / 2.0, kPieceSize, kPieceSize);
  }
  return text;
}

std::string DrawLastMove(Move move) {
  std::string text;
  for (const Point point : PointsOf(Bit(move.from) | Bit(move.to)))
    text += Circle(CoordinatesOf(point), point == move.to ? 40 : 20,
                   R"(fill="#ffd93b" opacity="0.85")");
  return move.IsJump() ? text + Text(CoordinatesOf(move.Victim()) + Coordinates(0, 8), "×",
                                     R"(font-size="48" fill="#c0281c")")
                       : text;
}

std::string DrawArrow(Move move, const char* colour, double width) {
  if (move.IsPlacement())
    return Circle(CoordinatesOf(move.to), 24,
                  absl::StrCat(R"(fill="none" stroke-width="8" stroke=")", colour, "\""));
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
    outline += (outline.empty() ? "M" : "L") + Pair(corner);
  }
  return absl::StrCat("<path d=\"", outline, R"(Z" stroke="#fff" opacity="0.9" fill=")", colour,
                      "\"/>\n");
}

const char* ColourOf(Outcome outcome) {
  return std::array{kLossColour, kDrawColour, kWinColour}[static_cast<int>(outcome)];
}

std::string DrawBadge(Coordinates centre, int radius, Outcome outcome, bool proven) {
  const std::string colour = ColourOf(outcome);
  return Circle(centre, radius,
                absl::StrCat(R"(stroke-width="3" stroke=")", colour, "\" fill=\"",
                             proven ? colour : "#fff", "\"")) +
         Text(centre, std::string(1, "LDW"[static_cast<int>(outcome)]),
              "font-size=\"16\" font-weight=\"bold\" fill=\"" + (proven ? "#fff" : colour) + "\"");
}

// Several moves may reach one point, so each badge sits near the end of its own arrow.
std::string DrawValues(std::span<const Diagram::Value> values) {
  std::string arrows;
  std::string badges;
  for (const auto& [move, outcome, proven] : values) {
    Coordinates centre = CoordinatesOf(move.to);
    if (!move.IsPlacement()) {
      arrows += DrawArrow(move, ColourOf(outcome), 6);
      centre += std::polar(40.0, std::arg(CoordinatesOf(move.from) - centre));
    }
    badges += DrawBadge(centre, move.IsPlacement() ? 19 : 13, outcome, proven);
  }
  return arrows + badges;
}

std::string DrawLegend(double y) {
  std::string text;
  double x = 70;
  for (const Outcome outcome : {Outcome::kWin, Outcome::kDraw, Outcome::kLoss}) {
    text += DrawBadge({x, y}, 11, outcome, true) + Text({x + 42, y}, FormatOutcome(outcome));
    x += 100;
  }
  return text + DrawBadge({x, y}, 11, Outcome::kDraw, false) + Text({x + 68, y}, "not proven");
}

}  // namespace

std::string DrawDiagram(const Diagram& diagram, const std::string& definitions) {
  const Position& position = diagram.position;
  std::string body = DrawGrid();
  if (diagram.last_move) body += DrawLastMove(*diagram.last_move);
  body += DrawPieces(position.goats(), "goat") + DrawPieces(position.tigers(), "tiger") +
          DrawValues(diagram.values);
  for (const auto& [move, colour] : diagram.arrows) body += DrawArrow(move, colour, 12);

  double y = kWidth - kTextRow / 2.0;
  const auto add_row = [&](const std::string& text, const char* style) {
    if (!text.empty()) body += Text({kWidth / 2.0, y += kTextRow}, text, style);
  };
  add_row(diagram.state.empty() ? DescribeState(Game(position)) : diagram.state,
          R"(font-weight="bold")");
  add_row(absl::StrCat("Goats in hand: ", position.in_hand(), " · captured: ", position.captured()),
          "");
  if (!diagram.values.empty()) body += DrawLegend(y += kTextRow);
  add_row(diagram.caption, R"(font-style="italic")");
  return absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$.0f" viewBox="0 0 %1$d %2$.0f" )"
      R"(role="img" font-family="sans-serif" font-size="18" text-anchor="middle" fill="#3a2814">)"
      "\n<title>%3$s</title>\n%4$s"
      R"(<rect width="%1$d" height="%2$.0f" rx="16" fill="#f0d9a8"/>)"
      "\n%5$s</svg>",
      kWidth, y + kTextRow, FormatFen(position), definitions, body);
}

Diagram DiagramOf(const Game& game) {
  Diagram diagram = {.position = game.position(), .state = DescribeState(game)};
  if (!game.moves().empty()) diagram.last_move = game.moves().back();
  return diagram;
}

std::string DrawEmptyBoard() {
  return absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$d %1$d" font-family="sans-serif" )"
      R"(font-size="18" text-anchor="middle" fill="#3a2814">)"
      R"(<rect width="%1$d" height="%1$d" rx="16" fill="#f0d9a8"/>%2$s</svg>)",
      kWidth, DrawGrid());
}

const char* PictureOf(Side side) { return side == kGoats ? kGoatPicture : kTigerPicture; }

std::string DefinePieces() {
  const auto define = [](const char* name, const char* picture) {
    return absl::StrCat("<symbol id=\"", name, "\" viewBox=\"0 0 100 100\">", picture,
                        "</symbol>\n");
  };
  return "<defs>\n" + define("goat", kGoatPicture) + define("tiger", kTigerPicture) + "</defs>\n";
}

}  // namespace baghchal
