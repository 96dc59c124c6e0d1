// The rows of text below a picture. SVG does not wrap text, so that is done here.
#pragma once

#include <string>
#include <vector>

#include "protocol/formats/pictures/board.h"

namespace baghchal {

// Breaks `text` at its line ends, and between words so that no line is wider than `ems`. A word
// that is too long by itself is broken too. The reader's font is unknown, so the widths are those
// of a wide one.
std::vector<std::string> WrapText(const std::string& text, double ems);

// "Goats in hand: 17 · captured: 1".
std::string DescribeGoats(const Position& position);

class Footer {
 public:
  // The footer starts at the bottom of a picture of this size.
  explicit Footer(Coordinates picture) : width_(picture.real()), bottom_(picture.imag()) {}

  void AddHeading(const std::string& text) { AddRows(text, R"(font-weight="bold")", 1.15); }
  void AddText(const std::string& text) { AddRows(text, "", 1); }
  void AddCaption(const std::string& text) { AddRows(text, R"(font-style="italic")", 1); }
  void AddLegend(const BoardPainter& painter);

  const std::string& svg() const { return svg_; }
  // Of the picture with its footer so far.
  Coordinates size() const { return {width_, bottom_}; }
  // The same with a margin below.
  Coordinates FinalSize() const;

 private:
  // `breadth` is how much wider the font is than the plain one.
  void AddRows(const std::string& text, const std::string& attributes, double breadth);

  const double width_;
  double bottom_;
  std::string svg_;
};

}  // namespace baghchal
