// baghchal play: a game in the terminal.
#pragma once

#include <optional>
#include <string>

#include "engine/engine.h"
#include "protocol/io/output.h"

namespace baghchal {

struct PlayRequest {
  std::string side = "goats";  // The player's: or "tigers", or "both".
  std::optional<std::string> load;
  Limits limits;  // One second, if there are none.
};

ExitStatus RunPlay(Engine& engine, const PlayRequest& request);

}  // namespace baghchal
