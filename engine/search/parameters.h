// The numbers that steer the search. `baghchal-train tune` looks for better ones.
#pragma once

#include <array>

namespace baghchal {

// Each is declared only here: its field, value, option, meaning, minimum, maximum, and the step for
// tuning.
#define BAGHCHAL_SEARCH_PARAMETERS(X)                                                              \
  X(aspiration_margin, 12, "AspirationMargin", "Half the width of the root's first window", 2, 60, \
    4)                                                                                             \
  X(confidence, 10, "Confidence",                                                                  \
    "Hundredths of a ply saved for each point by which the evaluation misses the window", 1, 60,   \
    3)                                                                                             \
  X(reduction, 34, "Reduction", "The scale of late move reductions, in hundredths of a ply", 0,    \
    150, 16)

struct SearchParameters {
#define BAGHCHAL_FIELD(name, value, ...) int name = value;
  BAGHCHAL_SEARCH_PARAMETERS(BAGHCHAL_FIELD)
#undef BAGHCHAL_FIELD

  bool operator==(const SearchParameters&) const = default;
};

struct Tunable {
  int SearchParameters::*field;
  const char* name;  // As an engine option.
  const char* help;
  int min;
  int max;
  int step;
};

#define BAGHCHAL_TUNABLE(name, value, ...) Tunable{&SearchParameters::name, __VA_ARGS__},
inline constexpr std::array kTunables = {BAGHCHAL_SEARCH_PARAMETERS(BAGHCHAL_TUNABLE)};
#undef BAGHCHAL_TUNABLE

}  // namespace baghchal
