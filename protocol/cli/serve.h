// baghchal with no command: an engine on standard input and output.
#pragma once

#include "engine/engine.h"
#include "protocol/io/output.h"

namespace baghchal {

// The first line of input picks the protocol.
ExitStatus Serve(Engine& engine);

}  // namespace baghchal
