// The search's tunable parameters. `baghchal-train tune` looks for better values.
#pragma once

#include <array>

namespace baghchal {

// Each is declared only here: field, value, minimum, maximum, step for tuning, option and meaning.
#define BAGHCHAL_SEARCH_PARAMETERS(X)                                                          \
  X(aspiration_margin, 12, 2, 60, 4, "AspirationMargin", "Half the width of the first window") \
  X(confidence, 10, 1, 60, 3, "Confidence",                                                    \
    "Hundredths of a ply saved for each point by which the evaluation misses the window")      \
  X(reduction, 34, 0, 150, 16, "Reduction", "Scales late move reductions, in hundredths of a ply")

struct SearchParameters {
#define BAGHCHAL_FIELD(name, value, ...) int name = value;
  BAGHCHAL_SEARCH_PARAMETERS(BAGHCHAL_FIELD)
#undef BAGHCHAL_FIELD

  bool operator==(const SearchParameters&) const = default;
};

struct Tunable {
  int SearchParameters::*field;
  int min;
  int max;
  int step;
  const char* name;  // As an engine option.
  const char* help;
};

#define BAGHCHAL_TUNABLE(name, value, ...) Tunable{&SearchParameters::name, __VA_ARGS__},
inline constexpr std::array kTunables = {BAGHCHAL_SEARCH_PARAMETERS(BAGHCHAL_TUNABLE)};
#undef BAGHCHAL_TUNABLE

}  // namespace baghchal
