#include "engine/system/cpu.h"

#include <array>
#include <cstdlib>

namespace baghchal {
namespace {

InstructionSet ChooseInstructionSet() {
  const std::vector<InstructionSet> supported = SupportedInstructionSets();
  if (const char* wanted = std::getenv("BAGHCHAL_CPU")) {
    for (const InstructionSet set : supported) {
      if (NameOf(set) == wanted) return set;
    }
  }
  return supported.back();
}

}  // namespace

std::string_view NameOf(InstructionSet set) {
  constexpr std::array kNames = {"portable", "neon", "avx2", "avx512"};
  return kNames[static_cast<int>(set)];
}

std::vector<InstructionSet> SupportedInstructionSets() {
  std::vector<InstructionSet> sets = {InstructionSet::kPortable};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
      __builtin_cpu_supports("fma")) {
    sets.push_back(InstructionSet::kAvx2);
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vnni")) {
      sets.push_back(InstructionSet::kAvx512);
    }
  }
#elif defined(__aarch64__)
  sets.push_back(InstructionSet::kNeon);
#endif
  return sets;
}

InstructionSet BestInstructionSet() {
  static const InstructionSet kBest = ChooseInstructionSet();
  return kBest;
}

}  // namespace baghchal
