#include "tuning/check/findings.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/json.h"
#include "tuning/players/transcript.h"

namespace baghchal {
namespace {

std::string NameOf(Finding::Result result) {
  return std::array{"ok", "failed", "skipped"}[static_cast<int>(result)];
}

std::size_t CountFailures(const std::vector<Finding>& findings) {
  return std::ranges::count(findings, Finding::Result::kFailed, &Finding::result);
}

}  // namespace

std::string FormatFinding(const Finding& finding) {
  const bool has_failed = finding.result == Finding::Result::kFailed;
  std::string text =
      absl::StrFormat("%-8s%s", has_failed ? "FAILED" : NameOf(finding.result), finding.step);
  if (!finding.reason.empty()) text += ": " + finding.reason;
  if (!has_failed) return text;

  const auto add = [&](const std::string& heading, const std::deque<std::string>& lines) {
    if (!lines.empty()) text += "\n" + FormatExcerpt("  " + heading, lines);
  };
  add("Sent (>) and heard (<):", finding.dialogue);
  add("Its standard error ends with:", finding.error_output);
  if (const std::optional<Game>& game = finding.game) {
    add("The position:", absl::StrSplit(DrawBoard(*game), '\n'));
    if (!game->IsOver()) add("The legal moves:", {FormatMoves(game->LegalMoves())});
  }
  add("What to do:", absl::StrSplit(absl::StrReplaceAll(finding.advice, {{". ", ".\n"}}), '\n'));
  return text + "\n";
}

bool HasPassed(const std::vector<Finding>& findings) { return CountFailures(findings) == 0; }

std::string FormatConclusion(const std::vector<Finding>& findings) {
  const std::size_t failures = CountFailures(findings);
  if (failures == 0) return "The engine is ready for a match.";
  if (failures == 1) return "One step failed.";
  return absl::StrCat(failures, " steps failed. Start with the first, which may cause the others.");
}

std::string FindingsAsJson(const std::vector<Finding>& findings) {
  Json steps = Json::array();
  for (const Finding& finding : findings) {
    Json step = {{"name", finding.step}, {"result", NameOf(finding.result)}};
    if (!finding.reason.empty()) step["reason"] = finding.reason;
    if (finding.result == Finding::Result::kFailed) {
      step.update({{"fen", finding.game ? Json(FormatFen(finding.game->position())) : Json()},
                   {"dialogue", finding.dialogue},
                   {"stderr", finding.error_output},
                   {"advice", finding.advice}});
    }
    steps.push_back(step);
  }
  return Dump({{"passed", HasPassed(findings)}, {"steps", steps}});
}

}  // namespace baghchal
