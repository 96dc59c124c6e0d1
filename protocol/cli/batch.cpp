#include "protocol/cli/batch.h"

#include "engine/system/status_macros.h"
#include "protocol/cli/pipeline.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/progress_bar.h"

namespace baghchal {
namespace {

// One record on its way through the pipeline.
struct Task {
  CollectedRecord record;
  std::optional<double> share_read;
  absl::StatusOr<Delivery> answer = Delivery();
};

}  // namespace

absl::StatusOr<ExitStatus> RunBatch(Collection& collection, const EngineOptions& options, int jobs,
                                    const BatchJob& job) {
  ASSIGN_OR_RETURN(const auto engines, Engine::CreateMany(options, jobs));
  const auto read = [&]() -> std::optional<Task> {
    std::optional<CollectedRecord> record = OutputError() ? std::nullopt : collection.Next();
    if (!record) return std::nullopt;
    return Task{*std::move(record), collection.ShareRead()};
  };
  const auto work = [&](Task task, int thread) {
    auto& [origin, content] = task.record;
    task.answer =
        content.ok() ? job.answer(*engines[thread], origin, *std::move(content)) : content.status();
    return task;
  };

  ProgressBar bar("Working");
  std::uint64_t done = 0;
  const auto write = [&](const Task& task) {
    if (task.answer.ok()) {
      (*task.answer)();
    } else {
      collection.Reject(task.record.origin, task.answer.status());
      if (job.refusal) PrintLine(job.refusal(task.record.origin, task.answer.status()));
    }
    bar.Show(task.share_read, WithCommas(++done) + " done");
  };
  RunPipeline(static_cast<int>(engines.size()), read, work, write);
  return collection.Finish();
}

}  // namespace baghchal
