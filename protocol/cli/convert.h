// baghchal convert: the games of a file in another notation.
#pragma once

#include <string>

#include "engine/rules/rules.h"
#include "protocol/io/output.h"

namespace baghchal {

struct ConvertRequest {
  std::string file;
  std::string to;  // "pgn", "fen", "obx" or "pypi".
  bool every_position = false;
};

ExitStatus RunConvert(const Rules& rules, const ConvertRequest& request);

}  // namespace baghchal
