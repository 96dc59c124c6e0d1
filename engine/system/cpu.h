// Runs a piece of code with the best instructions that this processor has.
//
// The build assumes only the baseline of its architecture (which on 64-bit Arm includes NEON).
// RunWith compiles a kernel, and all that it calls, once more for each richer instruction set.
// Highway does the same job, but loading Debian's build of it takes most of the 20 ms that the
// engine has to start in.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace baghchal {

enum class InstructionSet : std::uint8_t { kPortable, kNeon, kAvx2, kAvx512, kWasmSimd };

// WebAssembly has no prefetch, and no threads unless the page is served with special headers.
#ifdef __wasm__
inline constexpr bool kHasPrefetch = false;
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasPrefetch = true;
inline constexpr bool kHasThreads = true;
#endif

std::string_view NameOf(InstructionSet set);

// The sets that this processor can run, slowest first.
std::vector<InstructionSet> SupportedInstructionSets();

// The fastest supported set, unless UseInstructionSet has chosen another.
InstructionSet BestInstructionSet();
// Affects the whole process, so call it before any thread starts. Ignores an unsupported name.
void UseInstructionSet(std::string_view name);

#ifdef __x86_64__
#define BAGHCHAL_TARGET_AVX2 gnu::target("avx2,fma,bmi,bmi2,popcnt")
#define BAGHCHAL_TARGET_AVX512 \
  gnu::target("avx512f,avx512bw,avx512vl,avx512vnni,avx2,fma,bmi,bmi2,popcnt")

template <typename Kernel>
[[BAGHCHAL_TARGET_AVX2, gnu::flatten]] auto RunWithAvx2(const Kernel& kernel) {
  return kernel();
}

template <typename Kernel>
[[BAGHCHAL_TARGET_AVX512, gnu::flatten]] auto RunWithAvx512(const Kernel& kernel) {
  return kernel();
}
#endif

template <typename Kernel>
[[gnu::flatten, gnu::noinline]] auto RunPortably(const Kernel& kernel) {
  return kernel();
}

// Returns kernel(). The kernel must not be recursive, since it is inlined whole.
template <typename Kernel>
auto RunWith([[maybe_unused]] InstructionSet set, const Kernel& kernel) {
#ifdef __x86_64__
  if (set == InstructionSet::kAvx512) return RunWithAvx512(kernel);
  if (set == InstructionSet::kAvx2) return RunWithAvx2(kernel);
#endif
  return RunPortably(kernel);
}

}  // namespace baghchal
