// The published figures. Each measures the engine, and the baseline beside it where there is one.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace baghchal {

struct Setup {
  std::string engine;
  std::string baseline;  // May be empty.
  std::string positions;
  std::string tables = "auto";
  std::string plot;  // A file for the mistakes against time, if not empty.
  int position_count = 3000;
  std::vector<int> move_times_ms = {10};
  int perft_depth = 8;
};

struct Figure {
  const char* name;
  void (*measure)(const Setup&);
};

std::span<const Figure> AllFigures();

}  // namespace baghchal
