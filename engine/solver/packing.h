// Converts between the solver's planes and a file's blocks, for one class with the tigers to move.
#pragma once

#include <span>
#include <vector>

#include "engine/solver/class_values.h"
#include "engine/system/cpu.h"
#include "engine/tables/format.h"

namespace baghchal {

std::vector<Block> PackClass(InstructionSet set, const ClassResults& values, int in_hand);
std::vector<Block> PackClass(InstructionSet set, const ClassDistances& values, int in_hand);

// The blocks are those of the file `id`. Results can be read from a file of either kind.
void UnpackClass(InstructionSet set, std::span<const Block> blocks, TableId id,
                 ClassResults& values);
void UnpackClass(InstructionSet set, std::span<const Block> blocks, TableId id,
                 ClassDistances& values);

}  // namespace baghchal
