#include "protocol/formats/reports/ending.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/formats/notation/game_text.h"

namespace baghchal {
namespace {

// Programs that write no Termination tag, such as XBoard, give the cause in the last comment.
bool NamesACause(const std::string& comment) {
  const std::string lower = absl::AsciiStrToLower(comment);
  return std::ranges::any_of(std::array{"resign", "forfeit", "on time", "adjudicat", "agreed"},
                             [&](const char* cause) { return absl::StrContains(lower, cause); });
}

std::string CauseOffTheBoard(const GameRecord& record) {
  std::string termination = Printable(record.Tag("Termination"));
  const std::string lower = absl::AsciiStrToLower(termination);
  if (record.Winner() &&
      IsOneOf(lower, {"crash", "hang", "flood", "illegal move", "time", "time forfeit"}))
    return "the " + FormatSide(Opponent(*record.Winner())) + " forfeit (" + lower + ")";
  if (!IsOneOf(lower, {"", "?", "normal"})) return termination;
  const auto& comments = AnnotationAt(record.annotations, record.game.moves().size()).comments;
  const auto cause = std::ranges::find_if(comments, NamesACause);
  return cause == comments.end() ? "the record does not say how" : Printable(*cause);
}

}  // namespace

std::string DescribeHowItEnded(const GameRecord& record) {
  const GameStatus status = record.game.Status();
  if (record.game.IsOver() && Winner(status) == record.Winner()) return DescribeEnding(status);
  if (record.Result() == "*") return "The game is unfinished";
  return (record.Winner() ? "The " + FormatSide(*record.Winner()) + " win: " : "Draw: ") +
         CauseOffTheBoard(record);
}

}  // namespace baghchal
