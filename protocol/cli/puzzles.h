// baghchal puzzles.
#pragma once

#include "protocol/io/output.h"
#include "protocol/study/puzzles.h"

namespace baghchal {

struct PuzzlesRequest : PuzzleRequest {
  int count = 5;
  bool json = false;
};

ExitStatus RunPuzzles(const EngineOptions& options, const PuzzlesRequest& request);

}  // namespace baghchal
