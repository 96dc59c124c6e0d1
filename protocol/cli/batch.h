// Answers each record of a file with an engine, on several threads.
#pragma once

#include <functional>
#include <string>

#include "engine/engine.h"
#include "protocol/io/output.h"
#include "protocol/records/record_reader.h"

namespace baghchal {

struct BatchJob {
  // The text for one record. Several threads call it, each with an engine of its own.
  std::function<absl::StatusOr<std::string>(Engine&, std::int64_t line, GameRecord)> answer;
  // What to print on standard output for a refused record. It may be empty.
  std::function<std::string(std::int64_t line, const absl::Status&)> refusal;
};

// Works on `jobs` records at once, or with 0 on as many as fill the cores. It prints in the order
// of the file, and shows progress on a terminal.
absl::StatusOr<ExitStatus> RunBatch(RecordReader& reader, const EngineOptions& options, int jobs,
                                    const BatchJob& job);

}  // namespace baghchal
