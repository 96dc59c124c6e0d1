// The numbers that steer the search. `baghchal-train tune` looks for better ones.
#pragma once

#include <array>

namespace baghchal {

// Each is declared here alone: name, value, lowest, highest, and a change that is worth testing.
// `fall` and `rise` are how far a search is expected to move from the network's score, with
// `_by_depth` more for every four plies. `reduction` is in hundredths of a ply.
#define BAGHCHAL_SEARCH_PARAMETERS(X) \
  X(aspiration_margin, 12, 2, 60, 4)  \
  X(fall, 20, 0, 200, 8)              \
  X(fall_by_depth, 30, 0, 200, 10)    \
  X(rise, 30, 0, 200, 10)             \
  X(rise_by_depth, 40, 0, 200, 12)    \
  X(reduction, 34, 0, 150, 16)

struct SearchParameters {
#define BAGHCHAL_FIELD(name, value, ...) int name = value;
  BAGHCHAL_SEARCH_PARAMETERS(BAGHCHAL_FIELD)
#undef BAGHCHAL_FIELD

  bool operator==(const SearchParameters&) const = default;
};

struct Tunable {
  const char* name;
  int SearchParameters::*field;
  int min;
  int max;
  int step;
};

#define BAGHCHAL_TUNABLE(name, value, ...) Tunable{#name, &SearchParameters::name, __VA_ARGS__},
inline constexpr std::array kTunables = {BAGHCHAL_SEARCH_PARAMETERS(BAGHCHAL_TUNABLE)};
#undef BAGHCHAL_TUNABLE

}  // namespace baghchal
