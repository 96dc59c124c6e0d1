// Tries an engine's protocol and rules, so that its author learns of a fault before a match does.
#pragma once

#include <functional>
#include <vector>

#include "tuning/check/findings.h"
#include "tuning/players/engine_spec.h"
#include "tuning/players/transcript.h"

namespace baghchal {

struct CheckRequest {
  EngineSpec engine;     // Its limits are for the steps that try the rules.
  Milliseconds margin;   // By how much a timed answer may be late.
  Milliseconds timeout;  // For any move.
};

// `on_finding` gets each as soon as it is made.
std::vector<Finding> CheckEngine(const CheckRequest& request, DialogueLog& log,
                                 const std::function<void(const Finding&)>& on_finding);

}  // namespace baghchal
