// baghchal solve.
#pragma once

#include "protocol/cli/tables.h"
#include "protocol/io/output.h"

namespace baghchal {

struct SolveRequest {
  bool sliding_only = false;
  bool distances = false;
};

ExitStatus RunSolve(const TableSet& tables, const SolveRequest& request);

}  // namespace baghchal
