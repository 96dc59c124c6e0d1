// Solves the two phases of the game. docs/solver.md explains how.
#pragma once

#include <cstddef>

#include "absl/status/status.h"
#include "engine/solver/links.h"
#include "engine/solver/solve.h"
#include "engine/tables/table_file.h"

namespace baghchal {

// Called, from any thread, when a further `share` of the work on a hand is done.
using WorkDone = std::function<void(int in_hand, double share)>;

// The sliding phase has cycles, so it needs retrograde analysis. Writes the file for hand 0.
absl::Status SolveSliding(const SolveJob& job, const Links& links, const WorkDone& on_work);

// The placement phase has no cycles, so one pass over the hands solves it. Starts from the values
// in `solved`, and writes the files for the larger hands, up to job.last_hand.
absl::Status SolvePlacement(const SolveJob& job, const TableFile& solved, const Links& links,
                            const WorkDone& on_work);

std::size_t MemoryForPlacement(const SolveJob& job, const Links& links);

// Reads the job's finished files for blocked goats draw, and writes the differences for loss.
// `on_work` gets each further share of this work that is done, from any thread.
absl::Status SolveDifferences(const SolveJob& job, const std::function<void(double)>& on_work);

}  // namespace baghchal
