#include "tuning/match/standings/scorecard.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace baghchal {
namespace {

double MistakesPer100Moves(const Scorecard::Judged& judged) {
  return 100.0 * static_cast<double>(judged.mistakes) / static_cast<double>(judged.moves);
}

}  // namespace

void Scorecard::Add(Side side, const GameResult& result) {
  const Outcome outcome = OutcomeFor(side, result.winner);
  total.Add(outcome);
  as_side[side].Add(outcome);
  if (outcome == Outcome::kLoss && !result.forfeit.empty()) ++forfeits[result.forfeit];
  if (!result.mistakes) return;
  ++judged.games;
  judged.moves += result.MovesBy(side);
  judged.mistakes += (*result.mistakes)[side];
}

std::string FormatWinsAndLosses(const WinsAndLosses& record) {
  return absl::StrFormat("+%d =%d -%d", record.wins, record.draws, record.losses);
}

std::string FormatForfeits(const Scorecard& card) {
  if (card.forfeits.empty()) return "0";
  return absl::StrJoin(card.forfeits, ", ", absl::PairFormatter(" "));
}

std::string FormatMistakes(const Scorecard& card) {
  const Scorecard::Judged& judged = card.judged;
  if (judged.games == 0) return "-";
  if (judged.games == card.total.Games()) return absl::StrCat(judged.mistakes);
  return absl::StrCat(judged.mistakes, " in ", judged.games, " of ", card.total.Games(), " games");
}

std::string FormatMistakeRate(const Scorecard& card) {
  return card.judged.moves == 0 ? "-" : absl::StrFormat("%.2f", MistakesPer100Moves(card.judged));
}

Json AsJson(const WinsAndLosses& record) {
  return {{"wins", record.wins}, {"draws", record.draws}, {"losses", record.losses}};
}

Json AsJson(const Scorecard& card) {
  std::int64_t forfeits = 0;
  for (const auto& [kind, times] : card.forfeits) forfeits += times;
  const Scorecard::Judged& judged = card.judged;
  const bool all_are_judged = judged.games > 0 && judged.games == card.total.Games();
  Json json = AsJson(card.total);
  json.update(
      {{"forfeits", forfeits},
       {"forfeit_reasons", card.forfeits},
       {"mistakes", all_are_judged ? Json(judged.mistakes) : Json()},
       {"mistakes_per_100_moves", judged.moves > 0 ? Json(MistakesPer100Moves(judged)) : Json()},
       {"judged",
        {{"games", judged.games}, {"moves", judged.moves}, {"mistakes", judged.mistakes}}},
       {"as_goats", AsJson(card.as_side[kGoats])},
       {"as_tigers", AsJson(card.as_side[kTigers])}});
  return json;
}

}  // namespace baghchal
