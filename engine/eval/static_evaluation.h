// The score of a position by whichever evaluation there is.
#pragma once

#include "engine/eval/hand_written.h"
#include "engine/eval/network.h"

namespace baghchal {

// For the side to move. A null network stands for the hand-written evaluation.
inline Score StaticEvaluation(const Network* network, const Position& position) {
  return network != nullptr ? Evaluate(*network, position) : HandWrittenEvaluation(position);
}

}  // namespace baghchal
