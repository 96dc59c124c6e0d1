// baghchal puzzles.
#pragma once

#include "engine/study/puzzles.h"
#include "protocol/io/output.h"

namespace baghchal {

struct PuzzlesRequest : PuzzleRequest {
  int count = 5;
  bool json = false;
};

ExitStatus RunPuzzles(const EngineOptions& options, const PuzzlesRequest& request);

}  // namespace baghchal
