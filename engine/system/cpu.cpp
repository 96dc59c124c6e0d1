#include "engine/system/cpu.h"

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
  if (set == InstructionSet::kAvx512) return "avx512";
  return set == InstructionSet::kAvx2 ? "avx2" : "portable";
}

std::vector<InstructionSet> SupportedInstructionSets() {
  std::vector<InstructionSet> sets = {InstructionSet::kPortable};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    sets.push_back(InstructionSet::kAvx2);
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
      sets.push_back(InstructionSet::kAvx512);
    }
  }
#endif
  return sets;
}

InstructionSet BestInstructionSet() {
  static const InstructionSet kBest = ChooseInstructionSet();
  return kBest;
}

}  // namespace baghchal
