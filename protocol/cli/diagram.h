// baghchal diagram: a position as SVG.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "protocol/cli/position_request.h"
#include "protocol/io/output.h"

namespace baghchal {

struct DiagramRequest {
  PositionRequest position;
  std::optional<std::string> file;  // With one game.
  std::optional<int> ply;           // The last, if not given.
  std::vector<std::string> arrows;
  std::string caption;
  bool values = false;
  Limits limits;
};

ExitStatus RunDiagram(const EngineOptions& options, const DiagramRequest& request);

}  // namespace baghchal
