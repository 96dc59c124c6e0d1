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
  const std::string& game = own[game_name];
  if (fen.empty() && game.empty()) return {line, msg::row_without_record()};
  if (!row.misfit.ok()) {
    if (!game.empty()) return {line, row.misfit};  // A separator may have cut the moves short.
    on_note(line, row.misfit);
  }

  GameContext context = {rules};
  const auto add_tag = [&](const std::string& name, const std::string& value) {
    context.tags.push_back({Token::kTag, name + "\n" + absl::StrReplaceAll(value, {{"\n", " "}})});
  };
  for (auto [name, value] : *row.fields) {
    if (value.empty() || name == fen_name || name == game_name) continue;
    if (const std::optional<Side> side = SideOfColumn(name)) name = PlayerTag(*side);
    if (IsTagName(absl::StrReplaceAll(name, {{" ", "_"}}))) name[0] = absl::ascii_toupper(name[0]);
    add_tag(name, value);
  }

  // A cell's own line ends must not shift the line that its messages name.
  const NoteHandler note = [&](std::int64_t, const absl::Status& text) { on_note(line, text); };
  const NoteHandler ignore = [](std::int64_t, const absl::Status&) {};
  const auto read = [&](const std::string& start, const std::string& moves, const NoteHandler& to) {
    if (start.empty()) return ParseRecord(moves, line, context, to).content;
    LineKind cell(start);
    if (cell.position.empty()) cell.position = SplitWords(start);
    cell.after_position += "\n" + moves;
    return ParsePositionLine(cell, line, context, to).content;
  };
  if (fen.empty() || game.empty()) return {line, read(fen, game, note)};
  const absl::StatusOr<GameRecord> given = read(fen, "", ignore);
  if (given.ok() && wants_games) {
    // The game may end at the position, or start there.
    const absl::StatusOr<GameRecord> before = read("", game, ignore);
    if (before.ok() && before->game.position() == given->game.position())
      return {line, read("", game, note)};
    const absl::StatusOr<GameRecord> after = read(fen, game, ignore);
    if (after.ok() && after->game.start() == given->game.start())
      return {line, read(fen, game, note)};
    on_note(line, msg::only_fen_read(after.ok() ? msg::duplicate_tag("FEN") : after.status()));
    add_tag("WrittenMoves", game);
  }
  if (!wants_games) on_note(line, msg::moves_beside_fen_ignored());
  return {line, read(fen, "", note)};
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
