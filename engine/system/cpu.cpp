#include "engine/system/cpu.h"

#include <array>

namespace baghchal {
namespace {

InstructionSet& SetInUse() {
  static InstructionSet set = SupportedInstructionSets().back();
  return set;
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

InstructionSet BestInstructionSet() { return SetInUse(); }

void UseInstructionSet(std::string_view name) {
  for (const InstructionSet set : SupportedInstructionSets()) {
    if (NameOf(set) == name) SetInUse() = set;
  }
}

}  // namespace baghchal
