#include "tuning/suite/positions/critical.h"

#include <utility>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/input.h"

namespace baghchal {
namespace {

// A file names the winner, where an ExactValue is for the side to move.
absl::StatusOr<ExactValue> ParseValue(const std::string& text, Side to_move) {
  if (text == "D") return ExactValue();
  if (!text.starts_with('T') && !text.starts_with('G')) return Refuse(Quoted(text), " is no value");
  ExactValue value = {OutcomeFor(to_move, text[0] == 'T' ? kTigers : kGoats)};
  if (text.size() > 1) {
    ASSIGN_OR_RETURN(value.plies, ParseNumber("a distance", text.substr(1), 1, 255));
  }
  return value;
}

std::string FormatValue(const ExactValue& value, Side to_move) {
  if (value.outcome == Outcome::kDraw) return "D";
  return (value.WinnerIf(to_move) == kTigers ? "T" : "G") +
         (value.plies ? std::to_string(*value.plies) : "");
}

// A spreadsheet may add quotes and further columns.
absl::StatusOr<CriticalPosition> ParseRow(const std::string& row) {
  const std::vector<std::string> fields =
      absl::StrSplit(absl::StrReplaceAll(row, {{"\"", ""}}), '\t');
  if (fields.size() < 3) return Refuse("expected a FEN, a value and moves, between tabs");
  CriticalPosition critical;
  ASSIGN_OR_RETURN(critical.position, ParseFen(fields[0]));
  const Side side = critical.position.to_move();
  ASSIGN_OR_RETURN(critical.value, ParseValue(fields[1], side));
  for (const std::string& word : SplitWords(fields[2])) {
    const std::pair<std::string, std::string> parts = absl::StrSplit(word, '=');
    ASSIGN_OR_RETURN(const Move move, ParseMove(parts.first));
    ASSIGN_OR_RETURN(const ExactValue value, ParseValue(parts.second, side));
    critical.moves.push_back({move, value});
  }
  const MoveList legal = Game(critical.position).LegalMoves();
  if (legal.empty()) return Refuse("the game is already over");
  for (const Move move : legal) {
    if (!critical.ValueOf(move)) return Refuse("the move ", FormatMove(move), " has no value");
  }
  return critical;
}

}  // namespace

absl::StatusOr<std::vector<CriticalPosition>> ReadCriticalPositions(const std::string& path) {
  ASSIGN_OR_RETURN(TextFile file, OpenTextFile(path));
  return ReadCriticalPositions(std::move(file));
}

absl::StatusOr<std::vector<CriticalPosition>> ReadCriticalPositions(TextFile file) {
  std::vector<CriticalPosition> positions;
  while (const std::optional<NumberedLine> line = file.Next()) {
    const std::string& row = line->text;
    const bool is_header =
        (positions.empty() && row.find('/') == std::string::npos) || row.starts_with("fen\t");
    if (!line->too_long && (is_header || SplitWords(row).empty() || row.starts_with('#'))) continue;
    absl::StatusOr<CriticalPosition> critical = line->too_long ? line->status() : ParseRow(row);
    if (!critical.ok())
      return Refuse(file.name(), ":", line->number, ": ", MessageOf(critical.status()));
    positions.push_back(*std::move(critical));
  }
  RETURN_IF_ERROR(file.status());
  if (positions.empty()) return Refuse(file.name(), " has no positions");
  return positions;
}

std::string FormatCriticalPositions(std::span<const CriticalPosition> positions) {
  std::string text = "fen\tvalue\tmoves";
  for (const CriticalPosition& critical : positions) {
    const Side side = critical.position.to_move();
    absl::StrAppend(&text, "\n", FormatFen(critical.position), "\t",
                    FormatValue(critical.value, side));
    const char* separator = "\t";
    for (const auto& [move, value] : critical.moves)
      absl::StrAppend(&text, std::exchange(separator, " "), FormatMove(move), "=",
                      FormatValue(value, side));
  }
  return text;
}

}  // namespace baghchal
