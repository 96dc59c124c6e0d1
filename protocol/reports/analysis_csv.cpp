#include "protocol/reports/analysis_csv.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/records/spreadsheet.h"

namespace baghchal {

std::string AnalysisAsCsv(std::int64_t line, const Game& game, const Report& report) {
  int rank = 0;
  return absl::StrJoin(report.lines, "\n", [&](std::string* text, const Line& variation) {
    const std::optional<Chances>& chances = variation.chances;
    const Score score = variation.score;
    const auto& [pressure, trap, replies] = variation.prospects;
    *text += absl::StrJoin(
        std::tuple(
            line, FormatFen(game.position()), FormatStatus(game.Status()), ++rank,
            variation.moves.empty() ? "" : FormatMove(variation.moves.front()),
            variation.proven ? FormatOutcome(*variation.proven) : "",
            IsMate(score) ? absl::StrCat(MovesToMate(score), ",") : absl::StrCat(",", score),
            chances ? absl::StrCat(chances->win, ",", chances->draw, ",", chances->loss) : ",,",
            variation.depth, report.nodes, ToMilliseconds(report.elapsed),
            FormatMoves(variation.moves), "", pressure ? absl::StrFormat("%.3f", *pressure) : "",
            replies ? absl::StrCat(replies->all, ",", replies->losing) : ",", FormatMoves(trap)),
        ",");
  });
}

std::string RefusalAsCsv(std::int64_t line, const absl::Status& cause) {
  const std::string_view header = kCsvHeader;
  const auto commas_of = [](std::string_view part) {
    return std::string(std::ranges::count(part, ','), ',');
  };
  const std::size_t error = header.find("error");
  return absl::StrCat(line, commas_of(header.substr(0, error)), FormatCsvText(MessageOf(cause)),
                      commas_of(header.substr(error)));
}

}  // namespace baghchal
