// baghchal analyse: the best moves of one position, or of each record of a file.
#pragma once

#include <optional>
#include <string>

#include "engine/engine.h"
#include "protocol/cli/position_request.h"
#include "protocol/io/output.h"

namespace baghchal {

struct AnalyseRequest {
  PositionRequest position;
  std::optional<std::string> file;  // "-" is standard input.
  Limits limits;                    // One second, if there are none.
  int jobs = 0;
  bool value_only = false;
  bool json = false;
  bool csv = false;
};

ExitStatus RunAnalyse(const EngineOptions& options, AnalyseRequest request);

}  // namespace baghchal
