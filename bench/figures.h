// The published figures. Each measures the engine, and the baseline beside it where there is one.
#pragma once

#include <span>
#include <string>

namespace baghchal {

struct Setup {
  std::string engine;
  std::string baseline;  // May be empty.
  std::string positions;
  int position_count = 3000;
  int move_time_ms = 10;
  int perft_depth = 8;
};

struct Figure {
  const char* name;
  void (*measure)(const Setup&);
};

std::span<const Figure> AllFigures();

}  // namespace baghchal
