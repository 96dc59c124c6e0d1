#include "tuning/check/findings.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "messages/check.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/json.h"
#include "tuning/players/transcript.h"

namespace baghchal {
namespace {

const char* ResultOf(const Finding& finding) {
  if (finding.status.ok()) return "ok";
  return finding.IsFailure() ? "failed" : "skipped";
}

}  // namespace

bool Finding::IsFailure() const {
  return !status.ok() && !msg::perft_not_offered.IsCauseOf(status);
}

std::string FormatFinding(const Finding& finding) {
  std::string text =
      absl::StrFormat("%-8s%s", finding.IsFailure() ? "FAILED" : ResultOf(finding), finding.step);
  if (!finding.status.ok()) text += ": " + MessageOf(finding.status);
  if (!finding.IsFailure()) return text;

  const auto add = [&](const std::string& heading, const std::deque<std::string>& lines) {
    if (!lines.empty()) text += "\n" + FormatExcerpt("  " + heading, lines);
  };
  add("Sent (>) and heard (<):", finding.dialogue);
  add("Its standard error ends with:", finding.error_output);
  if (const std::optional<Game>& game = finding.game) {
    add("The position:", absl::StrSplit(DrawBoard(*game), '\n'));
    if (!game->IsOver()) add("The legal moves:", {FormatMoves(game->LegalMoves())});
  }
  add("What to do:", finding.advice);
  return text + "\n";
}

bool HasPassed(const std::vector<Finding>& findings) {
  return std::ranges::none_of(findings, &Finding::IsFailure);
}

std::string FormatConclusion(const std::vector<Finding>& findings) {
  const std::size_t failures = std::ranges::count_if(findings, &Finding::IsFailure);
  if (failures == 0) return "The engine is ready for a match.";
  if (failures == 1) return "One step failed.";
  return absl::StrCat(failures, " steps failed. Start with the first, which may cause the others.");
}

std::string FindingsAsJson(const std::vector<Finding>& findings) {
  Json steps = Json::array();
  for (const Finding& finding : findings) {
    Json step = {{"name", finding.step}, {"result", ResultOf(finding)}};
    if (!finding.status.ok()) AddMessageFields(finding.status, "reason", step);
    if (finding.IsFailure()) {
      step.update({{"fen", finding.game ? Json(FormatFen(finding.game->position())) : Json()},
                   {"dialogue", finding.dialogue},
                   {"stderr", finding.error_output},
                   {"advice", absl::StrJoin(finding.advice, " ")}});
    }
    steps.push_back(step);
  }
  return Dump({{"passed", HasPassed(findings)}, {"steps", steps}});
}

}  // namespace baghchal
