// Counts the wins, draws and losses of one class in the placement phase.
#pragma once

#include "engine/solver/class_values.h"
#include "engine/system/cpu.h"
#include "engine/tables/census.h"

namespace baghchal {

struct ClassLayer {
  int class_number;
  Side to_move;
  int in_hand;
};

template <typename Values>
LayerCensus CountClass(InstructionSet set, const Values& values, const ClassLayer& layer);

}  // namespace baghchal
