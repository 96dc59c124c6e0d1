#include "protocol/api/game_json.h"

#include "absl/strings/str_replace.h"
#include "engine/rules/movegen.h"
#include "engine/system/status_macros.h"
#include "messages/api.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/game_parser.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/reports/record_json.h"

namespace baghchal {
namespace {

// The request's fields for the rules, in the order of OptionsOf(Rules).
constexpr std::array kRuleFields = {"blocked", "repetition", "limit"};

Json PointsAsJson(Bitboard points) {
  Json list = Json::array();
  for (const Point point : PointsOf(points)) list.push_back(FormatPoint(point));
  return list;
}

absl::StatusOr<Rules> RulesOf(const JsonInput& request) {
  Rules rules;
  for (std::size_t i = 0; const Option& option : OptionsOf(rules)) {
    ASSIGN_OR_RETURN(const std::string value, FieldOf(request, kRuleFields[i++]));
    if (!value.empty()) RETURN_IF_ERROR(option.set(value));
  }
  return rules;
}

Json RulesAsJson(Rules rules) {
  Json json;
  for (std::size_t i = 0; const Option& option : OptionsOf(rules))
    json[kRuleFields[i++]] = option.get();
  return json;
}

// Whether the side to move counts as trapped or blocked only because all its moves would repeat.
bool IsEndedByBan(const Game& game) {
  const Position& position = game.position();
  return game.Status() == StatusWithoutMoves(position.to_move(), game.rules().blocked_goats) &&
         HasMoves(position);
}

// The WebAssembly build cannot catch the library's exceptions, so each type is checked first.
absl::StatusOr<std::span<const JsonInput>> ListIn(const JsonInput& object, const char* name) {
  const auto field = object.find(name);
  if (field == object.end() || !field->is_array()) return msg::bad_record(name);
  return std::span(field->get_ref<const JsonInput::array_t&>());
}

absl::StatusOr<std::vector<std::string>> TextsIn(const JsonInput& object, const char* name) {
  ASSIGN_OR_RETURN(const std::span<const JsonInput> list, ListIn(object, name));
  if (!std::ranges::all_of(list, &JsonInput::is_string)) return msg::bad_record(name);
  return std::vector<std::string>(list.begin(), list.end());
}

// Reads a line of moves in the form that `state` gives to a variation.
absl::StatusOr<Variation> VariationOf(const JsonInput& line) {
  Variation variation;
  ASSIGN_OR_RETURN(variation.annotations[0].comments, TextsIn(line, "comments"));
  ASSIGN_OR_RETURN(const std::span<const JsonInput> entries, ListIn(line, "moves"));
  for (const JsonInput& entry : entries) {
    ASSIGN_OR_RETURN(const std::string move, FieldOf(entry, "move"));
    ASSIGN_OR_RETURN(variation.moves.emplace_back(), ParseMove(move));
    Annotation& annotation = variation.annotations[variation.moves.size()];
    ASSIGN_OR_RETURN(annotation.marks, TextsIn(entry, "marks"));
    ASSIGN_OR_RETURN(annotation.comments, TextsIn(entry, "comments"));
    ASSIGN_OR_RETURN(const std::span<const JsonInput> others, ListIn(entry, "variations"));
    for (const JsonInput& other : others) {
      ASSIGN_OR_RETURN(annotation.variations.emplace_back(), VariationOf(other));
    }
  }
  return variation;
}

// A `record` goes through PGN, so that the reader of PGN checks its tags and its variations.
absl::StatusOr<std::string> PgnOf(const JsonInput& request, const Game& game) {
  const auto given = request.find("record");
  if (given == request.end()) return FieldOf(request, "pgn");
  ASSIGN_OR_RETURN(Variation line, VariationOf(*given));
  GameRecord record = {game.AtStart(), {}, std::move(line.annotations)};
  RETURN_IF_ERROR(PlayMoves(record.game, SplitWords(FormatMoves(line.moves))));
  ASSIGN_OR_RETURN(const std::span<const JsonInput> tags, ListIn(*given, "tags"));
  for (const JsonInput& tag : tags) {
    ASSIGN_OR_RETURN(const std::string name, FieldOf(tag, "name"));
    ASSIGN_OR_RETURN(const std::string value, FieldOf(tag, "value"));
    record.tags.emplace_back(name, value);
  }
  ASSIGN_OR_RETURN(const std::string result, FieldOf(*given, "result", "*"));
  if (result != "*") record.stated_result = result;
  return FormatPgn(record);
}

absl::StatusOr<std::size_t> PlyOf(const JsonInput& request, const char* name, std::size_t last,
                                  std::size_t otherwise) {
  ASSIGN_OR_RETURN(const std::string text, FieldOf(request, name));
  if (text.empty()) return otherwise;
  return ParseNumber(name, text, 0, static_cast<std::int64_t>(last));
}

}  // namespace

absl::StatusOr<std::string> FieldOf(const JsonInput& request, const char* name,
                                    const char* otherwise) {
  const auto field = request.find(name);
  if (field == request.end()) return otherwise;
  if (field->is_string()) return field->get<std::string>();
  if (field->is_number()) return field->dump();
  return msg::bad_field_type(name);
}

absl::StatusOr<GameRecord> RecordOf(const JsonInput& request) {
  ASSIGN_OR_RETURN(const Rules rules, RulesOf(request));
  ASSIGN_OR_RETURN(const std::string start, FieldOf(request, "start"));
  ASSIGN_OR_RETURN(const std::string moves, FieldOf(request, "moves"));
  ASSIGN_OR_RETURN(Game game, ParseGame(SplitWords(start.empty() ? "startpos" : start), rules));
  ASSIGN_OR_RETURN(const std::string pgn, PgnOf(request, game));
  // Only `import` reports the reader's notes.
  const NoteHandler ignore_notes = [](std::int64_t, const absl::Status&) {};
  const std::string text = absl::StrReplaceAll(pgn, {{"\r", "\n"}});
  ASSIGN_OR_RETURN(
      GameRecord record,
      ParseRecord(text, 1, {rules, {{game.start(), game.start_counters()}}}, ignore_notes).content);
  if (!pgn.empty()) game = record.game.AtStart();
  RETURN_IF_ERROR(PlayMoves(game, SplitWords(moves)));
  record = WithMainLine(std::move(record), game);
  if (record.game.moves().size() > kMaxWebPlies) return msg::game_too_long_for_page();
  return record;
}

absl::StatusOr<Game> GameOf(const JsonInput& request) {
  ASSIGN_OR_RETURN(GameRecord record, RecordOf(request));
  return UpToPly(std::move(record.game), request);
}

absl::StatusOr<Game> UpToPly(Game game, const JsonInput& request) {
  const std::size_t plies = game.moves().size();
  ASSIGN_OR_RETURN(const std::size_t ply, PlyOf(request, "ply", plies, plies));
  game.UndoTo(ply);
  return game;
}

absl::StatusOr<PlyRange> RangeOf(const JsonInput& request, const Game& game) {
  const std::size_t plies = game.moves().size();
  ASSIGN_OR_RETURN(const std::size_t end, PlyOf(request, "to", plies, plies));
  ASSIGN_OR_RETURN(const std::size_t first, PlyOf(request, "from", end, 0));
  return PlyRange{first, end};
}

absl::StatusOr<std::optional<Move>> MoveOf(const JsonInput& request, const char* name,
                                           const Game& game) {
  ASSIGN_OR_RETURN(const std::string text, FieldOf(request, name));
  if (text.empty()) return std::nullopt;
  return ParseLegalMove(game, text);
}

Json RequestFor(const Game& game) {
  // Of the move counters, only the quiet plies can change a value.
  Json json = {{"start", game.start() == Position() ? "" : FormatStartIgnoringNumber(game)},
               {"moves", FormatMoves(game.moves())}};
  json.update(RulesAsJson(game.rules()));
  return json;
}

Json StateOf(const Game& game, const GameRecord& record) {
  const Game& whole = record.game;
  Json legal = Json::array();
  for (const Move move : game.IsOver() ? MoveList() : game.LegalMoves())
    legal.push_back(MoveAsJson(move));
  Json history = Json::array();
  for (std::size_t ply = 0; ply < whole.moves().size(); ++ply) {
    Json& entry = history.emplace_back(MoveAsJson(whole.moves()[ply]));
    entry["side"] = FormatSide(whole.positions()[ply].to_move());
    entry["number"] = MoveNumber(whole, ply);
    AddAnnotationFields(AnnotationAt(record.annotations, ply + 1), entry);
  }
  const Position& position = game.position();
  Json threats = Json::array();
  if (!game.IsOver())
    ForEachJump(position, [&](Move jump) { threats.push_back(MoveAsJson(jump)); });
  Json state = {{"fen", FormatFen(position)},
                {"start", FormatStart(whole)},
                {"rules", RulesAsJson(game.rules())},
                {"tigers", PointsAsJson(position.tigers())},
                {"goats", PointsAsJson(position.goats())},
                {"turn", FormatSide(position.to_move())},
                {"hand", position.in_hand()},
                {"captured", position.captured()},
                {"status", FormatStatus(game.Status())},
                {"ended_by_ban", IsEndedByBan(game)},
                {"legal", legal},
                {"threats", threats},
                {"ply", game.moves().size()},
                {"history", history}};
  AddRecordFields(record, state);
  return state;
}

Json MoveAsJson(Move move) {
  return {{"move", FormatMove(move)},
          {"from", move.IsPlacement() ? Json() : Json(FormatPoint(move.from))},
          {"to", FormatPoint(move.to)},
          {"victim", move.IsJump() ? Json(FormatPoint(move.Victim())) : Json()}};
}

Json BoardLines() {
  Json lines = Json::array();
  ForEachBoardLine(
      [&](Point from, Point to) { lines.push_back(PointsAsJson(Bit(from) | Bit(to))); });
  return lines;
}

}  // namespace baghchal
