#include "protocol/cli/analyse.h"

#include "protocol/cli/batch.h"
#include "protocol/notation/game_text.h"
#include "protocol/options/table_news.h"
#include "protocol/reports/analysis_csv.h"
#include "protocol/reports/analysis_text.h"
#include "protocol/reports/json.h"

namespace baghchal {
namespace {

constexpr Milliseconds kDefaultMoveTime{1000};

// Each position starts from a cleared search, so that its result does not depend on the others.
Report Analyse(Engine& engine, const Game& game, const AnalyseRequest& request,
               const ReportHandler& on_report = {}) {
  if (const std::optional<Line> value = request.value_only ? engine.LookUp(game) : std::nullopt)
    return {.lines = {*value}};
  engine.NewGame();
  return engine.Search(game, request.limits, on_report);
}

BatchJob JobFor(const AnalyseRequest& request) {
  const auto format = request.json ? AnalysisAsJson : request.csv ? AnalysisAsCsv : Summary;
  BatchJob job = {[&request, format](Engine& engine, std::int64_t line, const GameRecord& record) {
    return format(line, record.game, Analyse(engine, record.game, request));
  }};
  if (request.json || request.csv) job.refusal = request.json ? RefusalAsJson : RefusalAsCsv;
  return job;
}

void ShowThinking(Engine& engine, const Game& game, const AnalyseRequest& request) {
  PrintLine(DrawBoard(game));
  if (game.IsOver()) return;
  bool has_header = false;
  const Report report = Analyse(engine, game, request, [&](const Report& so_far) {
    if (!std::exchange(has_header, true)) PrintLine("\n" + ThinkingHeader());
    PrintLine(ThinkingRow(so_far));
  });
  PrintTableNews(engine.TakeTableNews());
  PrintLine("\n" + Conclusion(game, report));
}

ExitStatus AnalyseOne(const EngineOptions& options, const AnalyseRequest& request) {
  const absl::StatusOr<std::unique_ptr<Engine>> engine = Engine::Create(options);
  if (!engine.ok()) return PrintError(engine.status());
  const BatchJob job = JobFor(request);
  if (request.csv) PrintLine(kCsvHeader);
  const absl::StatusOr<Game> game = request.position.ToGame(options.rules);
  if (!game.ok()) {
    if (job.refusal) PrintLine(job.refusal(1, game.status()));
    return PrintError(game.status());
  }
  if (request.json || request.csv) {
    PrintLine(job.answer(**engine, 1, {*game}));
    PrintTableNews((*engine)->TakeTableNews());
  } else {
    ShowThinking(**engine, *game, request);
  }
  return kExitDone;
}

}  // namespace

ExitStatus RunAnalyse(const EngineOptions& options, AnalyseRequest request) {
  if (request.limits.IsInfinite()) request.limits.move_time = kDefaultMoveTime;
  if (!request.file) return AnalyseOne(options, request);
  absl::StatusOr<RecordReader> reader =
      OpenRecords(*request.file, RecordReader::Grain::kPositions, options.rules);
  if (!reader.ok()) return PrintError(reader.status());
  if (request.csv) PrintLine(kCsvHeader);
  return RunBatch(*reader, options, request.jobs, JobFor(request));
}

}  // namespace baghchal
