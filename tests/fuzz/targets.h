// A target feeds any bytes to one of our parsers, and throws if a promise is broken. libFuzzer
// drives them in .ci/full, and the tests replay the inputs in seeds/.
#pragma once

#include <string_view>

namespace baghchal {

void FuzzBci(std::string_view input);
void FuzzXboard(std::string_view input);
void FuzzWeb(std::string_view input);
void FuzzNotations(std::string_view input);
void FuzzTable(std::string_view input);
void FuzzDifferences(std::string_view input);
void FuzzWeights(std::string_view input);
void FuzzMatchFolder(std::string_view input);
void FuzzConfig(std::string_view input);
void FuzzReplies(std::string_view input);

struct FuzzTarget {
  const char* name;  // Also of its folder of seeds.
  void (*run)(std::string_view);
};

inline constexpr FuzzTarget kFuzzTargets[] = {
    {"bci", FuzzBci},           {"xboard", FuzzXboard},
    {"web", FuzzWeb},           {"notations", FuzzNotations},
    {"table", FuzzTable},       {"weights", FuzzWeights},
    {"match", FuzzMatchFolder}, {"config", FuzzConfig},
    {"replies", FuzzReplies},   {"differences", FuzzDifferences}};

}  // namespace baghchal
