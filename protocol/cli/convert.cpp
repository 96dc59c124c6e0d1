#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "protocol/cli/commands.h"
#include "protocol/io/input.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/obx.h"
#include "protocol/notation/pypi.h"
#include "protocol/records/pgn_writer.h"

namespace baghchal {
namespace {

std::string Convert(const ConvertRequest& request, const GameRecord& record) {
  const Game& game = record.game;
  if (request.to == "pgn") return FormatPgn(record);
  if (request.to == "pypi") return pypi::FormatGame(game, record.Result());
  if (request.to == "obx") return obx::FormatGame(game) + (game.moves().empty() ? "" : "\n");
  return absl::StrJoin(
      request.every_position ? game.positions() : game.positions().last(1), "\n",
      [](std::string* text, const Position& position) { *text += FormatFen(position); });
}

}  // namespace

CommandResult RunConvert(const Rules& rules, const ConvertRequest& request) {
  if (request.every_position && request.to != "fen")
    return PrintError(Refuse("--every goes with --to fen"), kExitWrongUsage);
  ASSIGN_OR_RETURN(RecordReader reader,
                   OpenRecords(request.file, RecordReader::Mode::kGames, rules));
  ExitStatus exit_status = kExitDone;
  while (const std::optional<Record> record = reader.Next()) {
    if (!record->content.ok()) {
      exit_status = PrintError(reader.Locate(*record));
      continue;
    }
    const Game& game = record->content->game;
    if (request.to == "pypi" && game.start() != Position() && !game.moves().empty()) {
      reader.Note(record->line,
                  "the PyPI package cannot load a game from a set-up position, "
                  "so this one is written as its position and moves");
    }
    PrintLine(Convert(request, *record->content));
    if (OutputError()) break;
  }
  RETURN_IF_ERROR(reader.file().status());
  return exit_status;
}

}  // namespace baghchal
