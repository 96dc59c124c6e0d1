#include "protocol/formats/records/row.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/records/pgn_tags.h"

namespace baghchal {

Record ParseRow(const Row& row, const Rules& rules, bool wants_games, const NoteHandler& on_note) {
  const std::int64_t line = row.line;
  if (!row.fields.ok()) return {line, row.fields.status()};
  std::map<std::string, std::string> own;
  for (const auto& [name, value] : *row.fields) {
    if (!value.empty() && IsOneOf(name, {"fen", "position", "pgn", "moves"}) &&
        own.emplace(name, value).first->second != value)
      return {line, msg::duplicate_field(name)};
  }
  const std::string fen_name = own.contains("fen") ? "fen" : "position";
  const std::string& fen = own[fen_name];
  // Beside a FEN, `moves` may be something else, such as a count or the values of a suite's moves.
  const bool has_moves = fen.empty() || LineKind(own["moves"]).IsMostlyMoves();
  const std::string game_name = own.contains("pgn") || !has_moves ? "pgn" : "moves";
  const std::string& text = own[game_name];
  if (fen.empty() && text.empty()) return {line, msg::row_without_record()};
  if (!row.misfit.ok()) {
    if (!text.empty()) return {line, row.misfit};  // A separator may have cut the moves short.
    on_note(line, row.misfit);
  }

  GameContext context = {rules};
  for (auto [name, value] : *row.fields) {
    if (value.empty() || name == fen_name || name == game_name) continue;
    if (const std::optional<Side> side = SideOfColumn(name)) name = PlayerTag(*side);
    if (IsTagName(absl::StrReplaceAll(name, {{" ", "_"}}))) name[0] = absl::ascii_toupper(name[0]);
    context.fields.emplace_back(name, absl::StrReplaceAll(value, {{"\n", " "}}));
  }

  // Several readings may be tried, and only the notes of the one that is taken are passed on.
  std::vector<absl::Status> notes;
  const NoteHandler hold = [&](std::int64_t, const absl::Status& note) { notes.push_back(note); };
  const auto take = [&](Record reading) {
    for (const absl::Status& note : notes) on_note(line, note);
    return Record{line, std::move(reading.content)};
  };
  const auto read = [&](const std::string& moves) {
    notes.clear();
    LineKind cell(fen);
    if (cell.position.empty()) cell.position = SplitWords(fen);
    cell.after_position += "\n" + moves;
    return ParsePositionLine(cell, line, context, hold);
  };
  if (fen.empty()) return take(ParseRecord(text, line, context, hold));
  const Record position = read("");
  if (text.empty() || !position.content.ok()) return take(position);
  if (!wants_games) {
    notes.push_back(msg::moves_beside_fen_ignored());
    return take(position);
  }

  // The game may end at the position, or start there.
  const Game& given = position.content->game;
  notes.clear();
  Record game = ParseRecord(text, line, context, hold);
  if (game.content.ok() && game.content->game.position() == given.position()) return take(game);
  game = read(text);
  if (game.content.ok() && game.content->game.start() == given.start()) return take(game);
  on_note(line, msg::only_fen_read(game.content.ok() ? msg::duplicate_tag("FEN")
                                                     : game.content.status()));
  context.fields.emplace_back("WrittenMoves", JoinWords(SplitWords(text)));
  return take(read(""));
}

Record ParsePositionLine(const LineKind& kind, std::int64_t line, GameContext context,
                         const NoteHandler& on_note) {
  WrittenPosition& start = context.start.emplace();
  const absl::Status status = ParseGame(kind.position, context.rules, &start).status();
  if (!status.ok()) return {line, status};
  if (!start.warning.ok()) on_note(line, start.warning);
  return ParseRecord(kind.after_position, line, context, on_note);
}

std::optional<Side> SideOfColumn(std::string_view name) {
  if (IsOneOf(name, {"goat", "goats", "white"})) return kGoats;
  return IsOneOf(name, {"tiger", "tigers", "black"}) ? std::optional(kTigers) : std::nullopt;
}

}  // namespace baghchal
