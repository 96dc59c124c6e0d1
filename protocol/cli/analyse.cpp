#include "engine/system/status_macros.h"
#include "protocol/cli/batch.h"
#include "protocol/cli/commands.h"
#include "protocol/io/input.h"
#include "protocol/notation/game_text.h"
#include "protocol/reports/analysis_csv.h"
#include "protocol/reports/analysis_text.h"
#include "protocol/reports/json.h"

namespace baghchal {
namespace {

constexpr Milliseconds kDefaultMoveTime{1000};

// Each position starts from a cleared search, so that its result does not depend on the others.
absl::StatusOr<Report> Analyse(Engine& engine, const Game& game, const SearchRequest& search,
                               bool value_only, SearchObserver observer = {}) {
  ASSIGN_OR_RETURN(const std::optional<Line> value,
                   value_only ? engine.LookUp(game) : std::nullopt);
  if (value) return Report{.lines = {*value}};
  engine.NewGame();
  observer.should_stop = [] { return static_cast<bool>(OutputError()); };
  return engine.Search(game, search, observer);
}

BatchJob JobFor(const SearchRequest& search, const AnalyseRequest& request) {
  const auto format = request.json ? AnalysisAsJson : request.csv ? AnalysisAsCsv : Summary;
  BatchJob job = {[&, format](Engine& engine, std::int64_t line,
                              const GameRecord& record) -> absl::StatusOr<std::string> {
    ASSIGN_OR_RETURN(const Report report, Analyse(engine, record.game, search, request.value_only));
    return format(line, record.game, report);
  }};
  if (request.json || request.csv) job.refusal = request.json ? RefusalAsJson : RefusalAsCsv;
  return job;
}

CommandResult ShowThinking(Engine& engine, const Game& game, const SearchRequest& search,
                           bool value_only) {
  PrintLine(DrawBoard(game));
  if (game.IsOver()) return kExitDone;
  const auto show = [has_header = false](const Report& so_far) mutable {
    if (!std::exchange(has_header, true)) PrintLine("\n" + ThinkingHeader());
    PrintLine(ThinkingRow(so_far));
  };
  ASSIGN_OR_RETURN(const Report report, Analyse(engine, game, search, value_only, {show}));
  PrintLine("\n" + Conclusion(game, report));
  return kExitDone;
}

}  // namespace

CommandResult RunAnalyse(Settings settings, const AnalyseRequest& request) {
  if (settings.search.limits.IsInfinite()) settings.search.limits.move_time = kDefaultMoveTime;
  RETURN_IF_ERROR(settings.Load(PrintNote));
  const BatchJob job = JobFor(settings.search, request);
  if (request.file) {
    ASSIGN_OR_RETURN(RecordReader reader,
                     OpenRecords(*request.file, RecordReader::Mode::kPositions, settings.rules));
    if (request.csv) PrintLine(kCsvHeader);
    return RunBatch(reader, settings.engine, request.jobs, job);
  }
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
  if (request.csv) PrintLine(kCsvHeader);
  const absl::StatusOr<Game> game = request.position.ToGame(settings.rules);
  if (!game.ok() && job.refusal) PrintLine(job.refusal(1, game.status()));
  RETURN_IF_ERROR(game.status());
  if (!request.json && !request.csv)
    return ShowThinking(*engine, *game, settings.search, request.value_only);
  ASSIGN_OR_RETURN(const std::string answer, job.answer(*engine, 1, {*game}));
  PrintLine(answer);
  return kExitDone;
}

}  // namespace baghchal
