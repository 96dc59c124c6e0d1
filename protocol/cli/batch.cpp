#include "protocol/cli/batch.h"

#include <algorithm>
#include <set>

#include "engine/system/pipeline.h"
#include "protocol/io/progress_bar.h"
#include "protocol/options/table_news.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

struct Task {
  Record record;
  std::optional<double> share_read;
};

struct Result {
  std::optional<double> share_read;
  std::string text;
  absl::Status refusal;
  std::vector<std::string> news;
};

}  // namespace

ExitStatus RunBatch(RecordReader& reader, const EngineOptions& options, int jobs,
                    const BatchJob& job) {
  std::vector<std::unique_ptr<Engine>> engines(
      jobs > 0 ? jobs : std::max(CoreCount() / options.threads, 1));
  for (std::unique_ptr<Engine>& engine : engines) {
    absl::StatusOr<std::unique_ptr<Engine>> created = Engine::Create(options);
    if (!created.ok()) return PrintError(created.status());
    engine = *std::move(created);
  }
  const auto read = [&]() -> std::optional<Task> {
    std::optional<Record> record = reader.Next();
    if (!record) return std::nullopt;
    return Task{*std::move(record), reader.file().ShareRead()};
  };
  const auto work = [&](Task&& task, int thread) {
    const std::int64_t line = task.record.line;
    absl::StatusOr<GameRecord>& content = task.record.content;
    Result result = {task.share_read};
    if (content.ok()) {
      result.text = job.answer(*engines[thread], line, *std::move(content));
      result.news = DescribeTableNews(engines[thread]->TakeTableNews());
    } else {
      if (job.refusal) result.text = job.refusal(line, content.status());
      result.refusal = reader.Locate(task.record);
    }
    return result;
  };

  ProgressBar bar("Working");
  std::set<std::string> news_told;
  std::uint64_t done = 0;
  ExitStatus exit_status = kExitDone;
  const auto write = [&](Result result) {
    for (const std::string& news : result.news) {
      if (news_told.insert(news).second) PrintNote(news);
    }
    if (!result.refusal.ok()) exit_status = PrintError(result.refusal);
    if (!result.text.empty()) PrintLine(std::move(result.text));
    if (bar.on_terminal()) bar.Show(result.share_read, WithCommas(++done) + " done");
  };
  RunPipeline(static_cast<int>(engines.size()), read, work, write);
  return reader.file().status().ok() ? exit_status : PrintError(reader.file().status());
}

}  // namespace baghchal
