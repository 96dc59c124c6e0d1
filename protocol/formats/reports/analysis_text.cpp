#include "protocol/formats/reports/analysis_text.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/tables/exact_value.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

// "+0.35" for an estimate; "draw" or "win in 4" for a proven value.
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

std::string PressureText(const TrapInfo& trap_info) {
  return trap_info.pressure ? FormatPressure(*trap_info.pressure) : "";
}

std::string LosingText(const TrapInfo& trap_info) {
  const std::optional<ReplyCount>& replies = trap_info.replies;
  if (!replies || replies->all == 0) return "";
  return absl::StrCat(replies->is_proven ? "" : "about ", replies->losing, " of ", replies->all);
}

// The losing move is marked as in a review.
std::string TrapText(const TrapInfo& trap_info) {
  return FormatMoves(trap_info.trap) + (trap_info.is_trap_proven ? "?" : "?! (a guess)");
}

// "pressure 63%; losing replies 3 of 12; trap c5 a1b2?", or as much of it as is known.
std::string DescribeTrapInfo(const TrapInfo& trap_info) {
  std::vector<std::string> parts;
  if (trap_info.pressure) parts.push_back("pressure " + PressureText(trap_info));
  if (!LosingText(trap_info).empty()) parts.push_back("losing replies " + LosingText(trap_info));
  if (!trap_info.trap.empty()) parts.push_back("trap " + TrapText(trap_info));
  return absl::StrJoin(parts, "; ");
}

// Moves that are symmetric to one another share a row.
std::string Ranking(const Report& report) {
  constexpr const char* kRow = "\n%5s %11s %9s %15s  %s";
  std::string text = absl::StrFormat(kRow, "", "score", "pressure", "losing replies", "line");
  const auto add_note = [&](const std::string& note) {
    absl::StrAppendFormat(&text, kRow, "", "", "", "", note);
  };
  int rank = 0;
  for (auto next = report.lines.begin(); next != report.lines.end();) {
    const Line& line = *next++;
    std::vector<Move> images;
    for (; next != report.lines.end() && next->is_symmetric_duplicate; ++next)
      images.push_back(next->moves.front());
    absl::StrAppendFormat(&text, kRow, absl::StrCat(++rank, "."), ShortScore(line),
                          PressureText(line.trap_info), LosingText(line.trap_info),
                          ShortVariation(line));
    if (!line.trap_info.trap.empty()) add_note("  trap: " + TrapText(line.trap_info));
    if (!images.empty()) add_note("  the same by symmetry: " + FormatMoves(images));
  }
  return text;
}

// The whole of a best line that reaches the end of the game, and its length.
std::string ShowWin(const Game& game, const Line& best, const char* separator) {
  const Side winner = ExactValue{*best.proven}.WinnerIf(game.position().to_move());
  return absl::StrCat(FormatNumberedMoves(game, game.moves().size(), best.moves), separator,
                      DescribeLength(winner, best.moves, best.length, game.rules()));
}

}  // namespace

std::string FormatPressure(double pressure) {
  return pressure == 0 || pressure == 1 ? absl::StrCat(100 * pressure, "%")
                                        : Percent(Thousandths(pressure));
}

std::string DescribeLength(Side winner, std::span<const Move> line, LineLength length,
                           const Rules& rules) {
  const std::string text =
      absl::StrCat("The ", FormatSide(winner), " win in ", Counted((line.size() + 1) / 2, "move"));
  if (length == LineLength::kExact) return text + ", and that length is exact.";
  return text + ", but that is only the length of this line" +
         (AreTablesExact(rules) ? "; baghchal solve --distances makes it exact." : ".");
}

std::string ThinkingHeader() {
  return absl::StrFormat("%5s %11s %13s %8s  %s", "depth", "score", "nodes", "seconds",
                         "best line");
}

std::string ThinkingRow(const Report& report) {
  // A search calls this, and Abseil ends the program if memory runs out while it formats.
  std::string row;
  row.reserve(200);
  return absl::StrAppendFormat(&row, "%5d %11s %13s %8.3f  %s", report.best().depth,
                               ShortScore(report.best()), WithCommas(report.nodes),
                               std::chrono::duration<double>(report.elapsed).count(),
                               ShortVariation(report.best()));
}

std::string Conclusion(const Game& game, const Report& report, bool has_every_move) {
  if (report.BestMove().IsNone()) return "Value: " + Answer(game, report);
  std::string text;
  if (report.lines.size() > 1) {
    text = "Moves, best first:" + Ranking(report) + "\n\n";
  } else if (const std::string trap_info = DescribeTrapInfo(report.best().trap_info);
             !trap_info.empty()) {
    text = "Traps: " + trap_info + "\n";
  }
  if (report.best().length != LineLength::kUnfinished)
    text += "To the end: " + ShowWin(game, report.best(), "\n") + "\n";
  return text + (has_every_move ? "Best move: " : "Best of these: ") + Answer(game, report);
}

std::string Summary(const Origin& origin, const Game& game, const Report& report,
                    bool has_every_move) {
  std::string text =
      absl::StrCat(origin.is_one_of_many ? origin.Describe() : std::to_string(origin.line), ": ",
                   FormatFen(game.position()), "  ");
  if (game.IsOver()) return text + DescribeEnding(game.Status());
  text += (has_every_move ? "" : "best of these: ") + Answer(game, report);
  const std::string trap_info = DescribeTrapInfo(report.best().trap_info);
  if (report.lines.size() == 1 && !trap_info.empty()) text += "  " + trap_info;
  if (report.best().length != LineLength::kUnfinished)
    text += "  to the end: " + ShowWin(game, report.best(), ". ");
  return report.lines.size() > 1 ? text + Ranking(report) : text;
}

}  // namespace baghchal
