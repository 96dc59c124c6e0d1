#include "protocol/formats/records/row.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/records/pgn_tags.h"

namespace baghchal {
namespace {

Token AsTag(std::string name, const std::string& value) {
  if (const std::optional<Side> side = SideOfColumn(name)) name = PlayerTag(*side);
  if (IsTagName(absl::StrReplaceAll(name, {{" ", "_"}}))) name[0] = absl::ascii_toupper(name[0]);
  return {Token::kTag, name + "\n" + absl::StrReplaceAll(value, {{"\n", " "}})};
}

// Plays the game from the FEN, if there is one. By default it is a trial, and gives no notes.
absl::StatusOr<GameRecord> ParseCells(
    const std::string& fen, const std::string& game, const GameContext& context,
    const NoteHandler& on_note = [](auto...) {}) {
  if (fen.empty()) return ParseRecord(game, 1, context, on_note).content;
  LineKind cell(fen);
  if (cell.position.empty()) cell.position = SplitWords(fen);
  cell.after_position += "\n" + game;
  return ParsePositionLine(cell, 1, context, on_note).content;
}

// The game may end at the FEN, or start there.
absl::StatusOr<GameRecord> ParseGameBesideFen(const std::string& fen, const std::string& game,
                                              GameContext context, const NoteHandler& on_note) {
  ASSIGN_OR_RETURN(const GameRecord given, ParseCells(fen, "", context));
  const absl::StatusOr<GameRecord> before = ParseCells("", game, context);
  if (before.ok() && before->game.position() == given.game.position())
    return ParseCells("", game, context, on_note);
  const absl::StatusOr<GameRecord> after = ParseCells(fen, game, context);
  if (after.ok() && after->game.start() == given.game.start())
    return ParseCells(fen, game, context, on_note);
  on_note(1, msg::only_fen_read(after.ok() ? msg::duplicate_tag("FEN") : after.status()));
  context.tags.push_back(AsTag("WrittenMoves", game));
  return ParseCells(fen, "", context, on_note);
}

}  // namespace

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
  if (!row.misfit.ok() && !game.empty()) return {line, row.misfit};  // The moves may be cut short.
  if (!row.misfit.ok()) on_note(line, row.misfit);

  GameContext context = {rules};
  for (const auto& [name, value] : *row.fields) {
    if (!value.empty() && name != fen_name && name != game_name)
      context.tags.push_back(AsTag(name, value));
  }
  const NoteHandler at_row = [&](std::int64_t, const absl::Status& note) { on_note(line, note); };
  if (fen.empty() || game.empty()) return {line, ParseCells(fen, game, context, at_row)};
  if (wants_games) return {line, ParseGameBesideFen(fen, game, context, at_row)};
  on_note(line, msg::moves_beside_fen_ignored());
  return {line, ParseCells(fen, "", context, at_row)};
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
