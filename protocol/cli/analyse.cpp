#include "engine/study/playout.h"
#include "engine/system/status_macros.h"
#include "messages/protocols.h"
#include "protocol/cli/batch.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/any_move.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/formats/reports/analysis_csv.h"
#include "protocol/formats/reports/analysis_text.h"
#include "protocol/formats/reports/json.h"

namespace baghchal {
namespace {

constexpr Milliseconds kDefaultMoveTime{1000};

absl::StatusOr<std::vector<Move>> ReadMoves(const Game& game,
                                            const std::vector<std::string>& texts) {
  std::vector<Move> moves;
  for (const std::string& word : SplitWords(Normalise(JoinWords(texts)))) {
    ASSIGN_OR_RETURN(moves.emplace_back(), MoveReader().Read(game, word));
  }
  return moves;
}

// Keeps the first `count` distinct moves, each with its symmetric duplicates.
void KeepDistinctLines(std::vector<Line>& lines, int count) {
  const auto is_one_too_many = [&](const Line& line) {
    return !line.is_symmetric_duplicate && count-- == 0;
  };
  lines.erase(std::ranges::find_if(lines, is_one_too_many), lines.end());
}

// For a single line, only the position's own value is looked up, which is quicker.
absl::StatusOr<std::optional<Report>> LookUp(const Engine& engine, const Game& game, int lines) {
  if (lines > 1) return engine.LookUpMoves(game, lines);
  ASSIGN_OR_RETURN(const std::optional<Line> value, engine.LookUp(game));
  return value ? std::optional(Report{.lines = {*value}}) : std::nullopt;
}

// Each position starts from a cleared search, so that its result does not depend on the others.
absl::StatusOr<Report> Analyse(Engine& engine, const Game& game, SearchRequest search,
                               const AnalyseRequest& request, SearchObserver observer = {}) {
  ASSIGN_OR_RETURN(search.limits.search_moves, ReadMoves(game, request.only));
  const bool is_for_people = !request.json && !request.csv;
  const int rows = search.lines;
  // The text shows symmetric moves in one row, so more lines are needed to fill the rows.
  if (is_for_people && rows > 1)
    search.lines *= static_cast<int>(
        std::ranges::count_if(kSymmetries, std::bind_front(&Game::HasSymmetry, &game)));
  ASSIGN_OR_RETURN(std::optional<Report> report,
                   request.value_only ? LookUp(engine, game, search.lines) : std::nullopt);
  if (!report) {
    engine.NewGame();
    observer.should_stop = [] { return static_cast<bool>(OutputError()); };
    ASSIGN_OR_RETURN(report, engine.Search(game, search, observer));
    if (report->ran_out_of_memory) PrintWarning(msg::search_out_of_memory());
    if (!request.value_only && !report->ran_out_of_memory)
      RETURN_IF_ERROR(PlayOutBestLine(engine, game, *report, observer.should_stop));
  }
  if (is_for_people) {
    KeepDistinctLines(report->lines, rows);
    // With --only, the text gives the value of the best chosen move, not of the position.
    if (!request.only.empty()) report->best_is_certain = true;
  }
  return *std::move(report);
}

BatchJob JobFor(const SearchRequest& search, const AnalyseRequest& request) {
  BatchJob job = {[&](Engine& engine, const Origin& origin,
                      const GameRecord& record) -> absl::StatusOr<Delivery> {
    ASSIGN_OR_RETURN(const Report report, Analyse(engine, record.game, search, request));
    return std::bind_front(
        PrintLine, request.json  ? AnalysisAsJson(origin, record.game, report)
                   : request.csv ? AnalysisAsCsv(origin, record.game, report)
                                 : Summary(origin, record.game, report, request.only.empty()));
  }};
  if (request.json) job.refusal = RefusalAsJson;
  if (request.csv) job.refusal = std::bind_front(RefusalAsCsv, kAnalysisCsvHeader);
  return job;
}

CommandResult ShowThinking(Engine& engine, const Game& game, const SearchRequest& search,
                           const AnalyseRequest& request) {
  PrintLine(DrawBoard(game));
  if (game.IsOver()) return kExitDone;
  const auto show = [has_header = false](const Report& so_far) mutable {
    if (!std::exchange(has_header, true)) PrintLine("\n" + ThinkingHeader());
    PrintLine(ThinkingRow(so_far));
  };
  ASSIGN_OR_RETURN(const Report report, Analyse(engine, game, search, request, {show}));
  PrintLine("\n" + Conclusion(game, report, request.only.empty()));
  return kExitDone;
}

}  // namespace

CommandResult RunAnalyse(Settings settings, const AnalyseRequest& request) {
  if (settings.search.limits.IsInfinite()) settings.search.limits.move_time = kDefaultMoveTime;
  RETURN_IF_ERROR(settings.Load(PrintToStderr));
  const BatchJob job = JobFor(settings.search, request);
  if (request.csv) PrintLine(kAnalysisCsvHeader);
  if (!request.files.empty()) {
    Collection collection(
        request.files,
        request.each_line ? RecordReader::Mode::kEachLine : RecordReader::Mode::kPositions,
        settings.rules);
    return RunBatch(collection, settings.engine, request.jobs, job);
  }
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
  const absl::StatusOr<Game> game = request.position.ToGame(settings.rules);
  if (game.ok() && !job.refusal) return ShowThinking(*engine, *game, settings.search, request);
  const absl::StatusOr<Delivery> answer =
      game.ok() ? job.answer(*engine, {}, {*game}) : game.status();
  if (!answer.ok() && job.refusal) PrintLine(job.refusal({}, answer.status()));
  RETURN_IF_ERROR(answer.status());
  (*answer)();
  return kExitDone;
}

}  // namespace baghchal
