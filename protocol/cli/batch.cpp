#include "protocol/cli/batch.h"

#include "engine/system/pipeline.h"
#include "engine/system/status_macros.h"
#include "protocol/io/progress_bar.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

// One record on its way through the pipeline.
struct Task {
  Record record;
  std::optional<double> share_read;
  absl::StatusOr<std::string> answer = "";
};

}  // namespace

absl::StatusOr<ExitStatus> RunBatch(RecordReader& reader, const EngineOptions& options, int jobs,
                                    const BatchJob& job) {
  ASSIGN_OR_RETURN(const auto engines, Engine::CreateMany(options, jobs));
  const auto read = [&]() -> std::optional<Task> {
    std::optional<Record> record = OutputError() ? std::nullopt : reader.Next();
    if (!record) return std::nullopt;
    return Task{*std::move(record), reader.file().ShareRead()};
  };
  const auto work = [&](Task task, int thread) {
    auto& [line, content] = task.record;
    task.answer =
        content.ok() ? job.answer(*engines[thread], line, *std::move(content)) : content.status();
    return task;
  };

  ProgressBar bar("Working");
  std::uint64_t done = 0;
  ExitStatus exit_status = kExitDone;
  const auto write = [&](const Task& task) {
    if (task.answer.ok()) {
      PrintLine(*task.answer);
    } else {
      exit_status = PrintError(reader.Locate({task.record.line, task.answer.status()}));
      if (job.refusal) PrintLine(job.refusal(task.record.line, task.answer.status()));
    }
    if (bar.on_terminal()) bar.Show(task.share_read, WithCommas(++done) + " done");
  };
  RunPipeline(static_cast<int>(engines.size()), read, work, write);
  RETURN_IF_ERROR(reader.file().status());
  return exit_status;
}

}  // namespace baghchal
