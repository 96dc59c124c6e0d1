// Solves the placement phase. It has no cycles, so one pass over the hands, from 1 up, does it.
#pragma once

#include <cstddef>

#include "absl/status/status.h"
#include "engine/solver/job.h"
#include "engine/solver/links.h"
#include "engine/tables/table_file.h"

namespace baghchal {

// Starts from the values in `solved`, and writes the files above it up to the job's last.
absl::Status SolvePlacement(const SolveJob& job, const TableFile& solved, const Links& links,
                            const WorkDone& on_work);

std::size_t MemoryForPlacement(const SolveJob& job, const Links& links);

}  // namespace baghchal
