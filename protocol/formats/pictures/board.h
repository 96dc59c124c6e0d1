// The parts that every picture of a board is made of, as SVG.
#pragma once

#include <complex>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/study/move_values.h"

namespace baghchal {

// kPrint uses only black and white.
enum class PictureStyle : std::uint8_t { kColour, kPrint };

inline constexpr const char* kWinColour = "#1b7f3b";
inline constexpr const char* kDrawColour = "#3b6ea5";
inline constexpr const char* kLossColour = "#c0281c";

// A placement is drawn as a ring. In print, kLossColour is hollow and any other colour is black.
struct Arrow {
  Move move;
  std::string colour = kDrawColour;
};

// Each word is a move or a point, with an optional colour: "a1c3", "c3:red" or "a1b2:#ff8800".
absl::StatusOr<std::vector<Arrow>> ParseArrows(const std::vector<std::string>& texts);

// The board is a square of this size, and its points are 100 apart.
inline constexpr int kBoardSize = 540;

using Coordinates = std::complex<double>;
Coordinates CoordinatesOf(Point point);
// "X Y", in whole units.
std::string FormatCoordinates(Coordinates spot);
// One line of text, which is escaped here. `attributes` are not.
std::string DrawText(Coordinates centre, const std::string& text,
                     const std::string& attributes = "");

// A standalone SVG file of one piece, in colour.
const char* PictureOf(Side side);

class BoardPainter {
 public:
  explicit BoardPainter(PictureStyle style) : is_print_(style == PictureStyle::kPrint) {}

  // The pictures that Piece refers to.
  std::string Definitions() const;
  // A whole SVG file, with its background.
  std::string File(Coordinates size, const std::string& title, const std::string& body) const;

  std::string Grid() const;
  std::string LastMove(Move move) const;
  std::string Piece(Side side, Coordinates centre) const;
  std::string Pieces(const Position& position) const;
  // A value is shown by a badge's colour and letter. The badge is hollow if it is not proven.
  std::string Marks(const Position& position, std::span<const Arrow> arrows,
                    std::span<const MoveValue> values) const;
  // A row as wide as the board, which explains the badges.
  std::string Legend() const;

 private:
  std::string OneArrow(const Position& position, const Arrow& arrow, double width) const;
  std::string Badge(Coordinates centre, int radius, Outcome outcome, bool proven) const;
  std::string NameOf(Side side) const;
  std::string Ink(const std::string& colour) const { return is_print_ ? "#000" : colour; }

  const bool is_print_;
};

}  // namespace baghchal
