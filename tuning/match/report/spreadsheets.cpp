// The standings and the crosstable as CSV.
#include <cmath>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/reports/csv.h"
#include "tuning/match/report/pages.h"

namespace baghchal {
namespace {

std::string NumberCell(std::optional<double> number) {
  return number ? absl::StrFormat("%.10g", std::round(*number * 100) / 100) : "";
}

}  // namespace

std::string StandingsAsCsv(const Edition& edition) {
  std::string text =
      "rank,engine,elo,margin,games,points,wins,draws,losses,forfeits,mistakes_per_100_moves\n";
  int rank = 0;
  for (const int player : edition.ranking) {
    const Scorecard& card = edition.board.of(player);
    const std::optional<Estimate>& rating = edition.ratings[player];
    text += absl::StrJoin(std::tuple(++rank, FormatCsvText(edition.board.engines()[player].name),
                                     rating ? NumberCell(rating->value) : "",
                                     rating ? NumberCell(rating->margin) : "", card.total.Games(),
                                     NumberCell(card.total.Points()), card.total.wins,
                                     card.total.draws, card.total.losses, card.Forfeits(),
                                     NumberCell(card.MistakesPer100Moves()) + "\n"),
                          ",");
  }
  return text;
}

// A row for each engine and opponent. A grid would need cells such as 3/10, which a spreadsheet
// takes for dates.
std::string CrosstableAsCsv(const Edition& edition) {
  const std::vector<EngineSpec>& engines = edition.board.engines();
  std::string text = "engine,opponent,games,points,wins,draws,losses\n";
  for (const int player : edition.ranking) {
    for (const int opponent : edition.ranking) {
      const WinsAndLosses record = edition.board.of(player).Against(opponent);
      if (record.Games() == 0) continue;
      text += absl::StrJoin(
                  std::tuple(FormatCsvText(engines[player].name),
                             FormatCsvText(engines[opponent].name), record.Games(),
                             NumberCell(record.Points()), record.wins, record.draws, record.losses),
                  ",") +
              "\n";
    }
  }
  return text;
}

}  // namespace baghchal
