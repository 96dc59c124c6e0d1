// The numbers that steer the search. `baghchal-train tune` looks for better ones.
#pragma once

#include <array>

namespace baghchal {

// Each is declared only here: name, value, minimum, maximum, and the step for tuning. A futility
// margin grows by its `_slope` for every four plies. `reduction` is in hundredths of a ply.
#define BAGHCHAL_SEARCH_PARAMETERS(X)       \
  X(aspiration_margin, 12, 2, 60, 4)        \
  X(reverse_futility, 20, 0, 200, 8)        \
  X(reverse_futility_slope, 30, 0, 200, 10) \
  X(futility, 30, 0, 200, 10)               \
  X(futility_slope, 40, 0, 200, 12)         \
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
