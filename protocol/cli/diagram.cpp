#include "engine/study/move_values.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/shell.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/input.h"

namespace baghchal {
namespace {

// --arrow takes every word after it, but a position is easily told from an arrow.
void TakePositionFromArrows(DiagramRequest& request) {
  if (request.file || !request.position.position.empty()) return;
  std::vector<std::string>& words = request.arrow_texts;
  const auto start = std::ranges::find_if(words, [](const std::string& text) {
    const std::vector<std::string> parts = SplitWords(text);
    return !parts.empty() && (IsBoardLike(parts[0]) || IsOneOf(parts[0], {"startpos", "fen"}));
  });
  request.position.position.assign(start, words.end());
  words.erase(start, words.end());
}

absl::StatusOr<GameRecord> ReadChosenGame(const std::string& path, std::int64_t number,
                                          const Rules& rules) {
  ASSIGN_OR_RETURN(TextFile file, OpenTextFile(path));
  RecordReader reader = RecordsIn(std::move(file), RecordReader::Mode::kGames, rules);
  GameChooser chooser({.numbers = {number}});
  while (const std::optional<Record> record = reader.Next()) {
    if (!chooser.Chooses(record->content)) continue;
    return record->content.ok() ? record->content : reader.Locate(*record);
  }
  RETURN_IF_ERROR(reader.file().status());
  return chooser.Finish();
}

absl::StatusOr<GameRecord> RecordToDraw(DiagramRequest& request, const Rules& rules) {
  if (request.game) return ReadChosenGame(*request.file, *request.game, rules);
  if (request.file) {
    absl::StatusOr<GameRecord> record = ReadOneGame(*request.file, rules);
    if (msg::second_game.IsCauseOf(record.status())) return msg::choose_a_game(record.status());
    return record;
  }
  ASSIGN_OR_RETURN(Game game, request.position.ToGame(rules, &request.move_before));
  return GameRecord{std::move(game)};
}

}  // namespace

CommandResult RunDiagram(Settings settings, DiagramRequest request) {
  if (request.first_ply > 0 && request.layout == PictureRequest::Layout::kBoard)
    return PrintError(msg::from_without_layout(), kExitWrongUsage);
  TakePositionFromArrows(request);
  ASSIGN_OR_RETURN(request.arrows, ParseArrows(request.arrow_texts));
  ASSIGN_OR_RETURN(GameRecord record, RecordToDraw(request, settings.rules));
  if (request.ply) RETURN_IF_ERROR(CutGame(record.game, *request.ply));
  if (request.shows_values && !record.game.IsOver()) {
    RETURN_IF_ERROR(settings.Load(PrintToStderr));
    ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
    ASSIGN_OR_RETURN(request.values, ValueEveryMove(*engine, record.game, settings.search.limits));
  }
  ASSIGN_OR_RETURN(const std::string picture, DrawGame(record, request));
  PrintLine(picture);
  return kExitDone;
}

}  // namespace baghchal
