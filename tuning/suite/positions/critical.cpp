#include "tuning/suite/positions/critical.h"

#include <utility>

#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/suite.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/rows.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/input.h"

namespace baghchal {
namespace {

// The file names the winner, but an ExactValue is from the view of the side to move.
absl::StatusOr<ExactValue> ParseValue(const std::string& text, Side to_move) {
  if (text == "D") return ExactValue();
  if (!text.starts_with('T') && !text.starts_with('G'))
    return msg::bad_exact_value(Printable(text));
  ExactValue value = {OutcomeFor(to_move, text[0] == 'T' ? kTigers : kGoats)};
  if (text.size() > 1) {
    ASSIGN_OR_RETURN(value.plies, ParseNumber(msg::bad_distance, text.substr(1), 1, 255));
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
  const std::optional<std::vector<std::string>> cells = SplitCells(row, '\t');
  if (!cells) return msg::unclosed_cell();
  const std::vector<std::string>& fields = *cells;
  if (fields.size() < 3) return msg::bad_suite_row();
  CriticalPosition critical;
  ASSIGN_OR_RETURN(critical.position, ParseFen(fields[0]));
  const Side side = critical.position.to_move();
  ASSIGN_OR_RETURN(critical.value, ParseValue(fields[1], side));
  for (const std::string& word : SplitWords(fields[2])) {
    const auto [move_text, value_text] = SplitOnce(word, '=');
    ASSIGN_OR_RETURN(const Move move, ParseMove(move_text));
    ASSIGN_OR_RETURN(const ExactValue value, ParseValue(value_text, side));
    critical.moves.push_back({move, value});
  }
  const MoveList legal = Game(critical.position).LegalMoves();
  if (legal.empty()) return msg::suite_position_is_over();
  for (const Move move : legal) {
    if (!critical.ValueOf(move)) return msg::move_without_value(FormatMove(move));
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
    if (!critical.ok()) return msg::at_line(file.name(), line->number, critical.status());
    positions.push_back(*std::move(critical));
  }
  RETURN_IF_ERROR(file.status());
  if (positions.empty()) return msg::no_positions(file.name());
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
