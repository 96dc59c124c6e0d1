// Answers each record of a collection with an engine, on several threads.
#pragma once

#include <functional>
#include <string>

#include "engine/engine.h"
#include "protocol/cli/collection.h"

namespace baghchal {

// Prints an answer, or adds it to a total. These are called one at a time, in the records' order.
using Delivery = std::function<void()>;

struct BatchJob {
  // Several threads call it, each with an engine of its own.
  std::function<absl::StatusOr<Delivery>(Engine&, const Origin&, GameRecord)> answer;
  // Optional. Formats what standard output gets for a refused record.
  std::function<std::string(const Origin&, const absl::Status&)> refusal;
};

// Works on `jobs` records at once, or with 0 on enough to fill the cores. Shows a progress bar.
absl::StatusOr<ExitStatus> RunBatch(Collection& collection, const EngineOptions& options, int jobs,
                                    const BatchJob& job);

}  // namespace baghchal
