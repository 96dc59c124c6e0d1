// The numbers that steer the search. `baghchal-train tune` looks for better ones.
#pragma once

#include <array>

namespace baghchal {

// Each is declared only here: name, value, minimum, maximum, and the step for tuning. `reduction`
// is in hundredths of a ply, and so is `confidence`, for each point by which the estimate misses
// the window.
#define BAGHCHAL_SEARCH_PARAMETERS(X) \
  X(aspiration_margin, 12, 2, 60, 4)  \
  X(confidence, 10, 1, 60, 3)         \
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
