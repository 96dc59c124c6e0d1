// baghchal analyse: the best moves of one position, or of each line of a file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "protocol/io/output.h"

namespace baghchal {

struct AnalyseRequest {
  std::string position;  // The start, if empty.
  std::string moves;
  std::optional<std::string> file;  // "-" is standard input.
  Limits limits;                    // One second, if there are none.
  bool json = false;
};

ExitStatus RunAnalyse(Engine& engine, AnalyseRequest request);

}  // namespace baghchal
