#include "protocol/cli/analyse.h"

#include "engine/system/status_macros.h"
#include "protocol/cli/analysis_json.h"
#include "protocol/cli/analysis_text.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/position_file.h"
#include "protocol/options/table_news.h"

namespace baghchal {
namespace {

constexpr Milliseconds kDefaultMoveTime{1000};

// Each position starts from a cleared search, so that its result does not depend on the others.
Report Analyse(Engine& engine, const Game& game, const Limits& limits,
               const ReportHandler& on_report = {}) {
  engine.NewGame();
  Report report = engine.Search(game, limits, on_report);
  for (const std::string& note : DescribeTableNews(engine.TakeTableNews())) PrintNote(note);
  return report;
}

absl::StatusOr<Game> GameOf(const AnalyseRequest& request, const Rules& rules) {
  Game game(Position(), rules);
  if (!request.position.empty()) {
    ASSIGN_OR_RETURN(game, ParseGame(SplitWords(request.position), rules));
  }
  RETURN_IF_ERROR(PlayMoves(game, SplitWords(request.moves)));
  return game;
}

ExitStatus AnalyseOne(Engine& engine, const AnalyseRequest& request) {
  const absl::StatusOr<Game> game = GameOf(request, engine.options().rules);
  if (!game.ok()) {
    if (request.json) PrintLine(RefusalAsJson(1, game.status()));
    return PrintError(game.status());
  }
  if (request.json) {
    PrintLine(AnalysisAsJson(1, *game, Analyse(engine, *game, request.limits)));
    return kExitDone;
  }
  PrintLine(DrawBoard(*game));
  if (game->IsOver()) return kExitDone;
  PrintLine("\n" + ThinkingHeader());
  const Report report = Analyse(engine, *game, request.limits,
                                [](const Report& so_far) { PrintLine(ThinkingRow(so_far)); });
  PrintLine("\n" + Conclusion(*game, report));
  return kExitDone;
}

ExitStatus AnalyseFile(Engine& engine, const AnalyseRequest& request, PositionFile& file) {
  ExitStatus exit_status = kExitDone;
  while (const std::optional<PositionFile::Entry> entry = file.Next()) {
    const auto& [line, game] = *entry;
    if (!game.ok()) {
      if (request.json) PrintLine(RefusalAsJson(line, game.status()));
      exit_status = PrintError(file.Locate(*entry));
      continue;
    }
    const Report report = Analyse(engine, *game, request.limits);
    PrintLine(request.json ? AnalysisAsJson(line, *game, report) : Summary(line, *game, report));
  }
  return file.status().ok() ? exit_status : PrintError(file.status());
}

}  // namespace

ExitStatus RunAnalyse(Engine& engine, AnalyseRequest request) {
  if (request.limits.IsInfinite()) request.limits.move_time = kDefaultMoveTime;
  if (!request.file) return AnalyseOne(engine, request);
  const auto file = PositionFile::Open(*request.file, engine.options().rules);
  return file.ok() ? AnalyseFile(engine, request, **file) : PrintError(file.status());
}

}  // namespace baghchal
