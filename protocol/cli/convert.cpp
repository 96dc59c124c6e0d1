#include "absl/strings/str_join.h"
#include "protocol/cli/commands.h"
#include "protocol/io/collection.h"
#include "protocol/io/progress_bar.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/move_text.h"
#include "protocol/notation/obx.h"
#include "protocol/notation/pypi.h"
#include "protocol/records/pgn_writer.h"

namespace baghchal {
namespace {

std::string Convert(const ConvertRequest& request, const Origin& origin, const GameRecord& record) {
  if (request.to == "pgn") return FormatPgn(WithSource(record, origin));
  if (request.to == "xboard") return FormatPgn(WithSource(record, origin), PgnDialect::kXboard);
  const Game& game = record.game;
  const std::string heading = origin.is_one_of_many ? "# " + origin.Describe() + "\n" : "";
  if (request.to == "pypi") return heading + pypi::FormatGame(game, record.Result());
  if (request.to == "obx")
    return heading + obx::FormatGame(game) + (game.moves().empty() ? "" : "\n");
  return heading +
         absl::StrJoin(
             request.every_position ? game.positions() : game.positions().last(1), "\n",
             [](std::string* text, const Position& position) { *text += FormatFen(position); });
}

std::optional<std::string> WhyPypiRefuses(const Game& game) {
  if (game.start() != Position() && !game.moves().empty()) {
    return "the PyPI package cannot load a game from a set-up position, "
           "so this one is written as its position and moves";
  }
  const std::size_t plies = pypi::PliesUntilDraw(game);
  if (plies == game.moves().size()) return std::nullopt;
  return "the PyPI package will refuse " +
         FormatNumberedMoves(game, plies, game.moves().subspan(plies, 1)) +
         ": it ends a game when a board stands for the third time, whichever side is to move";
}

std::optional<std::string> WhyXboardRefuses(const GameRecord& record) {
  if (record.game.moves().size() > 999) return "XBoard loads only the first 999 plies of a game";
  const auto is_too_long = [](const auto& entry) {
    return JoinWords(entry.second.comments).size() > 9'000;
  };
  if (std::ranges::none_of(record.annotations, is_too_long)) return std::nullopt;
  return "XBoard may not load a comment of more than 9,000 bytes";
}

}  // namespace

CommandResult RunConvert(const Rules& rules, const ConvertRequest& request) {
  if (request.every_position && request.to != "fen")
    return PrintError(Refuse("--every goes with --to fen"), kExitWrongUsage);
  Collection collection(request.files, RecordReader::Mode::kGames, rules);
  ProgressBar bar("Converting");
  while (const std::optional<CollectedRecord> record = collection.Next()) {
    const auto& [origin, content] = *record;
    if (!content.ok()) {
      collection.Reject(origin, content.status());
      continue;
    }
    std::optional<std::string> warning;
    if (request.to == "pypi") warning = WhyPypiRefuses(content->game);
    if (request.to == "xboard") warning = WhyXboardRefuses(*content);
    if (warning) collection.Warn(origin, *warning);
    PrintLine(Convert(request, origin, *content));
    if (OutputError()) break;
    bar.Show(collection.ShareRead());
  }
  return collection.Finish();
}

}  // namespace baghchal
