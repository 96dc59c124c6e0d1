// Compiles the solver's loops once for each size of vector.
#pragma once

#include "engine/system/cpu.h"

// A kernel is compiled for an instruction set only if it is fully inlined. GCC's flatten is
// recursive, but Clang's goes one call deep, so put all that a kernel calls between these macros.
#ifdef __clang__
#define BAGHCHAL_BEGIN_INLINED \
  _Pragma("clang attribute push(__attribute__((always_inline)), apply_to = function)")
#define BAGHCHAL_END_INLINED _Pragma("clang attribute pop")
#else
#define BAGHCHAL_BEGIN_INLINED
#define BAGHCHAL_END_INLINED
#endif

namespace baghchal {

// Like RunWith, but calls kernel.operator()<kBytes>() with the size of the set's vectors.
template <typename Kernel>
void RunWithVectors([[maybe_unused]] InstructionSet set, const Kernel& kernel) {
#ifdef __x86_64__
  if (set == InstructionSet::kAvx512)
    return RunWithAvx512([&]() __attribute__((flatten)) { kernel.template operator()<64>(); });
  if (set == InstructionSet::kAvx2)
    return RunWithAvx2([&]() __attribute__((flatten)) { kernel.template operator()<32>(); });
#endif
  RunPortably([&] { kernel.template operator()<16>(); });
}

}  // namespace baghchal
