// Tries an engine's protocol and rules, so that its author learns of a fault before a match does.
#pragma once

#include "tuning/players/engine_spec.h"
#include "tuning/players/transcript.h"

namespace baghchal {

struct CheckRequest {
  EngineSpec engine;     // Its limits apply to the steps that try the rules.
  Milliseconds margin;   // By how much a timed answer may be late.
  Milliseconds timeout;  // For any move.
  bool json;
};

// Prints the result of each step, and returns whether none failed.
bool CheckEngine(const CheckRequest& request, DialogueLog& log);

}  // namespace baghchal
