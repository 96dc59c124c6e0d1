// The published figures. Each measures the engine, and any baselines beside it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace baghchal {

struct Baseline {
  std::string name;
  std::string command;
};

struct Setup {
  std::string engine;
  std::vector<Baseline> baselines;
  std::string positions;
  std::string tables = "auto";
  std::string plot;  // A file for the mistakes against time, if not empty.
  int position_count = INT32_MAX;
  std::vector<int> move_times_ms = {10};
  int perft_depth = 8;
};

struct Figure {
  const char* name;
  void (*measure)(const Setup&);
};

std::span<const Figure> AllFigures();

}  // namespace baghchal
