// The static evaluation: a guess at a position's worth, made without searching.
#pragma once

#include "engine/eval/score.h"
#include "engine/rules/position.h"
#include "engine/system/cpu.h"

namespace baghchal {

// Each search thread has its own.
class Evaluator {
 public:
  explicit Evaluator(InstructionSet set = BestInstructionSet()) : set_(set) {}

  // For the side to move, within kMaxEstimate. The game must not be over.
  Score Evaluate(const Position& position) const;

 private:
  InstructionSet set_;
};

}  // namespace baghchal
