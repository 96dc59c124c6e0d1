// Values for the solver's tests, set one position at a time.
#pragma once

#include <gtest/gtest.h>

#include "engine/solver/class_values.h"

namespace baghchal {

using BothKindsOfValues = testing::Types<ClassResults, ClassDistances>;

template <typename Values>
void SetCode(Values& values, Pattern pattern, int code) {
  const Word bit = Word{1} << pattern % kLaneCount;
  for (int plane = 0; plane < Values::kPlanes; ++plane) {
    Word& word = values.planes[plane].words[pattern / kLaneCount];
    word = (code >> plane & 1) != 0 ? word | bit : word & ~bit;
  }
}

}  // namespace baghchal
