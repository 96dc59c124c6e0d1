#include "tuning/match/standings/scorecard.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace baghchal {

void Scorecard::Add(Side side, const GameResult& result) {
  const Outcome outcome = OutcomeFor(side, result.winner);
  total.Add(outcome);
  as_side[side].Add(outcome);
  by_opponent[result.fixture.engines[Opponent(side)]][side].Add(outcome);
  if (result.IsForfeitBy(side)) ++forfeits[result.forfeit];
  moves += result.MovesBy(side);
  result.ForEachMoveBy(
      side, [&](std::size_t ply) { effort.Add(CommentOnMove(*result.record, ply).cost); });
  if (!result.mistakes) return;
  ++judged.games;
  judged.moves += result.MovesBy(side);
  judged.mistakes += (*result.mistakes)[side];
}

WinsAndLosses Scorecard::Against(int opponent) const {
  const auto entry = by_opponent.find(opponent);
  if (entry == by_opponent.end()) return {};
  const auto& [goats, tigers] = entry->second;
  return {goats.wins + tigers.wins, goats.draws + tigers.draws, goats.losses + tigers.losses};
}

std::int64_t Scorecard::Forfeits() const {
  std::int64_t sum = 0;
  for (const auto& [kind, times] : forfeits) sum += times;
  return sum;
}

std::optional<double> Scorecard::MistakesPer100Moves() const {
  if (judged.moves == 0) return std::nullopt;
  return 100.0 * static_cast<double>(judged.mistakes) / static_cast<double>(judged.moves);
}

std::string FormatScore(const WinsAndLosses& record) {
  return record.Games() == 0 ? "-" : absl::StrFormat("%.1f%%", 100 * record.Score());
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
  const std::optional<double> rate = card.MistakesPer100Moves();
  return rate ? absl::StrFormat("%.2f", *rate) : "-";
}

Json AsJson(const WinsAndLosses& record) {
  return {{"wins", record.wins}, {"draws", record.draws}, {"losses", record.losses}};
}

Json AsJson(const Scorecard& card) {
  const std::optional<double> rate = card.MistakesPer100Moves();
  const Scorecard::Judged& judged = card.judged;
  const bool all_are_judged = judged.games > 0 && judged.games == card.total.Games();
  Json json = AsJson(card.total);
  json.update({{"forfeits", card.Forfeits()},
               {"forfeit_reasons", card.forfeits},
               {"mistakes", all_are_judged ? Json(judged.mistakes) : Json()},
               {"mistakes_per_100_moves", rate ? Json(*rate) : Json()},
               {"judged",
                {{"games", judged.games}, {"moves", judged.moves}, {"mistakes", judged.mistakes}}},
               {"as_goats", AsJson(card.as_side[kGoats])},
               {"as_tigers", AsJson(card.as_side[kTigers])},
               {"per_move", card.effort.AsJson()}});
  return json;
}

}  // namespace baghchal
