// One ply of backward induction for one class in the placement phase.
#pragma once

#include <functional>
#include <span>

#include "engine/solver/class_values.h"
#include "engine/solver/links.h"
#include "engine/system/cpu.h"

namespace baghchal {

// Computes the values with the tigers to move. goats_turn_of(class) gives those one ply later.
template <typename Values>
void SolveTigersTurn(InstructionSet set, std::span<const Link> links, int in_hand,
                     const std::function<const Values&(int)>& goats_turn_of, Values& result);

// Computes the values with the goats to move from `after`, those one ply later. The patterns with
// five goats captured are filled in too, since the tigers' captures will look them up.
template <typename Values>
void SolveGoatsTurn(InstructionSet set, const Values& after, int in_hand, Values& result);

}  // namespace baghchal
