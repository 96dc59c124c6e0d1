// baghchal perft and baghchal bench: the two commands whose answer is a count.
#pragma once

#include <string>

#include "engine/engine.h"
#include "protocol/cli/position_request.h"
#include "protocol/io/output.h"

namespace baghchal {

inline constexpr int kBenchDepth = 12;

// `position` may be empty for the start.
ExitStatus RunPerft(int depth, const PositionRequest& position);

// Searches a fixed set of positions. On one thread the node count is the search's fingerprint.
ExitStatus RunBench(Engine& engine, int depth);

}  // namespace baghchal
