#include "engine/system/cpu.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include <array>

namespace baghchal {
namespace {

InstructionSet& SetInUse() {
  static InstructionSet set = SupportedInstructionSets().back();
  return set;
}

#ifdef __x86_64__
bool HasAll(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// Asks the processor itself, since not every toolchain has __builtin_cpu_supports.
std::vector<InstructionSet> VectorSets() {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !HasAll(ecx, bit_FMA | bit_OSXSAVE | bit_POPCNT))
    return {};
  // The operating system must also save the wide registers when it switches threads.
  constexpr unsigned kAvxRegisters = 0x06, kAvx512Registers = 0xe0;
  unsigned kept = 0;
  asm volatile("xgetbv" : "=a"(kept), "=d"(edx) : "c"(0));
  if (!HasAll(kept, kAvxRegisters) || !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) ||
      !HasAll(ebx, bit_AVX2 | bit_BMI | bit_BMI2))
    return {};
  if (!HasAll(kept, kAvx512Registers) || !HasAll(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) ||
      !HasAll(ecx, bit_AVX512VNNI))
    return {InstructionSet::kAvx2};
  return {InstructionSet::kAvx2, InstructionSet::kAvx512};
}
#elif defined(__aarch64__)
std::vector<InstructionSet> VectorSets() { return {InstructionSet::kNeon}; }
#elif defined(__wasm_simd128__)
std::vector<InstructionSet> VectorSets() { return {InstructionSet::kWasmSimd}; }
#else
std::vector<InstructionSet> VectorSets() { return {}; }
#endif

}  // namespace

std::string_view NameOf(InstructionSet set) {
  constexpr std::array kNames = {"portable", "neon", "avx2", "avx512", "wasm-simd"};
  return kNames[static_cast<int>(set)];
}

std::vector<InstructionSet> SupportedInstructionSets() {
  std::vector<InstructionSet> sets = VectorSets();
  sets.insert(sets.begin(), InstructionSet::kPortable);
  return sets;
}

InstructionSet BestInstructionSet() { return SetInUse(); }

void UseInstructionSet(std::string_view name) {
  for (const InstructionSet set : SupportedInstructionSets()) {
    if (NameOf(set) == name) SetInUse() = set;
  }
}

}  // namespace baghchal
