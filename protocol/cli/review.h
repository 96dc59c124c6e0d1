// baghchal review: where each game of a file was won and lost.
#pragma once

#include <string>

#include "engine/engine.h"
#include "protocol/io/output.h"

namespace baghchal {

struct ReviewRequest {
  std::string file;
  Limits limits;
  int jobs = 0;
  bool json = false;
  bool pgn = false;
  bool html = false;
};

ExitStatus RunReview(EngineOptions options, ReviewRequest request);

}  // namespace baghchal
