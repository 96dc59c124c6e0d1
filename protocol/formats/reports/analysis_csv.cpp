#include "protocol/formats/reports/analysis_csv.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {

std::string AnalysisAsCsv(const Origin& origin, const Game& game, const Report& report) {
  const auto word = [](bool is_true) { return is_true ? "true" : "false"; };
  int rank = 0;
  return absl::StrJoin(report.lines, "\n", [&](std::string* text, const Line& variation) {
    const std::optional<Chances>& chances = variation.chances;
    const Score score = variation.score;
    const auto& [pressure, trap, is_trap_proven, replies] = variation.trap_info;
    *text += absl::StrJoin(
        std::tuple(
            origin.line, FormatFen(game.position()), FormatStatus(game.Status()), ++rank,
            variation.moves.empty() ? "" : FormatMove(variation.moves.front()),
            variation.proven ? FormatOutcome(*variation.proven) : "",
            IsMate(score) ? absl::StrCat(MovesToMate(score), ",") : absl::StrCat(",", score),
            chances ? absl::StrCat(chances->win, ",", chances->draw, ",", chances->loss) : ",,",
            variation.depth, report.nodes, ToMilliseconds(report.elapsed),
            FormatMoves(variation.moves), "", pressure ? absl::StrFormat("%.3f", *pressure) : "",
            replies ? absl::StrCat(replies->all, ",", replies->losing) : ",", FormatMoves(trap),
            FormatCsvText(origin.file), replies ? word(replies->is_proven) : "",
            trap.empty() ? "" : word(is_trap_proven),
            variation.length == LineLength::kUnfinished
                ? ""
                : word(variation.length == LineLength::kExact)),
        ",");
  });
}

}  // namespace baghchal
