#include "protocol/cli/analyse.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "absl/cleanup/cleanup.h"
#include "engine/system/status_macros.h"
#include "protocol/cli/analysis_json.h"
#include "protocol/cli/analysis_text.h"
#include "protocol/io/line_reader.h"
#include "protocol/notation/game_text.h"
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

ExitStatus AnalyseLines(Engine& engine, const AnalyseRequest& request, const std::string& name,
                        LineReader& input) {
  ExitStatus exit_status = kExitDone;
  std::int64_t number = 0;
  while (const std::optional<InputLine> line = input.Next()) {
    ++number;
    const std::vector<std::string> words = SplitWords(line->text.substr(0, line->text.find('#')));
    if (words.empty() && !line->too_long) continue;
    const absl::StatusOr<Game> game =
        line->too_long ? line->status() : ParseGame(words, engine.options().rules);
    if (!game.ok()) {
      if (request.json) PrintLine(RefusalAsJson(number, game.status()));
      exit_status = PrintError(Refuse(name, ":", number, ": ", MessageOf(game.status())));
      continue;
    }
    const Report report = Analyse(engine, *game, request.limits);
    PrintLine(request.json ? AnalysisAsJson(number, *game, report)
                           : Summary(number, *game, report));
  }
  if (input.status().ok()) return exit_status;
  return PrintError(Refuse("cannot read ", name, ": ", MessageOf(input.status())));
}

}  // namespace

ExitStatus RunAnalyse(Engine& engine, AnalyseRequest request) {
  if (request.limits.IsInfinite()) request.limits.move_time = kDefaultMoveTime;
  if (!request.file) return AnalyseOne(engine, request);

  const bool is_standard_input = request.file == "-";
  const std::string name = is_standard_input ? "standard input" : Printable(*request.file);
  const int descriptor =
      is_standard_input ? dup(STDIN_FILENO) : open(request.file->c_str(), O_RDONLY);
  if (descriptor < 0) return PrintError(Refuse("cannot open ", name, ": ", std::strerror(errno)));
  const absl::Cleanup close_file = [=] { close(descriptor); };
  LineReader input(descriptor);
  return AnalyseLines(engine, request, name, input);
}

}  // namespace baghchal
