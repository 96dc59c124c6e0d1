#include "tuning/suite/positions/critical.h"

#include <utility>

#include "engine/system/status_macros.h"
#include "messages/suite.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/words.h"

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

}  // namespace

absl::StatusOr<CriticalPosition> ParseCriticalPosition(const Position& position,
                                                       const std::string& own_value,
                                                       const std::string& moves) {
  if (own_value.empty()) return msg::bad_suite_row();
  CriticalPosition critical = {position};
  const Side side = critical.position.to_move();
  ASSIGN_OR_RETURN(critical.value, ParseValue(own_value, side));
  for (const std::string& word : SplitWords(moves)) {
    const auto [move_text, value_text] = SplitOnce(word, '=');
    ASSIGN_OR_RETURN(const Move move, ParseMove(move_text));
    ASSIGN_OR_RETURN(const ExactValue value, ParseValue(value_text, side));
    critical.moves.push_back({move, value});
  }
  for (const Move move : Game(position).LegalMoves()) {
    if (!critical.ValueOf(move)) return msg::move_without_value(FormatMove(move));
  }
  return critical;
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
