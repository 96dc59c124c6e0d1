#include "protocol/reports/analysis_text.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_format.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"

namespace baghchal {
namespace {

// "+0.35" for a guess; "draw" or "win in 4" for what is proven.
std::string ShortScore(const Line& line) {
  if (!line.proven) return absl::StrFormat("%+.2f", static_cast<double>(line.score) / kEvenChance);
  if (!IsMate(line.score)) return FormatOutcome(*line.proven);
  return absl::StrCat(FormatOutcome(*line.proven), " in ", std::abs(MovesToMate(line.score)));
}

std::string ShortVariation(const Line& line) {
  constexpr std::size_t kMaxShown = 10;
  const auto shown = std::span(line.moves).first(std::min(line.moves.size(), kMaxShown));
  return FormatMoves(shown) + (shown.size() < line.moves.size() ? " ..." : "");
}

// An estimate is never rounded to 0% or 100%.
std::string Percent(int thousandths) {
  if (thousandths < 5) return "<1%";
  return thousandths >= 995 ? ">99%" : absl::StrCat((thousandths + 5) / 10, "%");
}

std::string DescribeEstimate(Side side, const Line& line) {
  std::string text = "estimate: " + ShortScore(line) + " for the " + FormatSide(side);
  if (!line.chances) return text;
  return absl::StrCat(text, "; win ", Percent(line.chances->win), ", draw ",
                      Percent(line.chances->draw), ", loss ", Percent(line.chances->loss));
}

std::string DescribeValue(Side side, const Line& line) {
  if (!line.proven) return DescribeEstimate(side, line);
  if (line.proven == Outcome::kDraw) return "proven: a draw";
  const Side winner = line.proven == Outcome::kWin ? side : Opponent(side);
  std::string text = "proven: the " + FormatSide(winner) + " win";
  if (!IsMate(line.score)) return text;
  return text + " in " + Counted(std::abs(MovesToMate(line.score)), "move");
}

std::string Answer(const Game& game, const Report& report) {
  const std::string judgement = DescribeValue(game.position().to_move(), report.Value());
  return report.BestMove().IsNone() ? judgement
                                    : FormatMove(report.BestMove()) + " (" + judgement + ")";
}

std::string Ranking(const Report& report) {
  std::string text;
  int rank = 0;
  for (const Line& line : report.lines) {
    absl::StrAppendFormat(&text, "\n%4d. %11s  %s", ++rank, ShortScore(line), ShortVariation(line));
  }
  return text;
}

}  // namespace

std::string ThinkingHeader() {
  return absl::StrFormat("%5s %11s %13s %8s  %s", "depth", "score", "nodes", "seconds",
                         "best line");
}

std::string ThinkingRow(const Report& report) {
  return absl::StrFormat("%5d %11s %13s %8.3f  %s", report.best().depth, ShortScore(report.best()),
                         WithCommas(report.nodes),
                         std::chrono::duration<double>(report.elapsed).count(),
                         ShortVariation(report.best()));
}

std::string Conclusion(const Game& game, const Report& report) {
  const std::string ranking =
      report.lines.size() > 1 ? "Moves, best first:" + Ranking(report) + "\n\n" : "";
  const char* label = report.BestMove().IsNone() ? "Value: " : "Best move: ";
  return ranking + label + Answer(game, report);
}

std::string Summary(std::int64_t line_number, const Game& game, const Report& report) {
  const std::string head = absl::StrCat(line_number, ": ", FormatFen(game.position()), "  ");
  if (game.IsOver()) return head + DescribeEnding(game.Status());
  return head + Answer(game, report) + (report.lines.size() > 1 ? Ranking(report) : "");
}

}  // namespace baghchal
