// Solves the sliding phase, which has cycles, by retrograde analysis.
#pragma once

#include <cstddef>

#include "absl/status/status.h"
#include "engine/solver/job.h"
#include "engine/solver/links.h"

namespace baghchal {

// Writes the file for an empty hand.
absl::Status SolveSliding(const SolveJob& job, const Links& links, const WorkDone& on_work);

}  // namespace baghchal
