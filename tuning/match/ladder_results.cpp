#include "tuning/match/ladder_results.h"

#include <cmath>

#include "protocol/formats/notation/game_text.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/players/identify.h"
#include "tuning/rating/format.h"

namespace baghchal {

void LadderResults::Add(const GameResult& result) {
  const std::int64_t number = result.fixture.number;
  const auto [entry, is_new] = games_.try_emplace(number, result);
  if (!is_new) return;
  card_.Add(SideOfRatedEngine(number), result);
  // A forfeit always counts. Forfeits at the first move look like repeats of one another, and
  // leaving them out would raise the rating.
  if (!result.forfeit.empty()) entry->second.fingerprint.reset();
}

void LadderResults::RateUpTo(std::int64_t end) {
  for (auto entry = games_.lower_bound(first_unrated_); entry != games_.lower_bound(end); ++entry) {
    const BriefResult& game = entry->second;
    const Side side = SideOfRatedEngine(game.fixture.number);
    if (!repeat_finder_.IsRepeat(game))
      ratings_[side].Add(game.fixture.engines[Opponent(side)], OutcomeFor(side, game.winner));
  }
  first_unrated_ = end;
}

Estimate LadderResults::Overall() const {
  const Estimate goats = ratings_[kGoats].rating();
  const Estimate tigers = ratings_[kTigers].rating();
  return {(goats.value + tigers.value) / 2, std::hypot(*goats.margin, *tigers.margin) / 2};
}

std::string LadderResults::AsText(const EngineSpec& engine) const {
  std::vector<TableRow> rows = {{Printable(engine.name), "rating", "plays like", "games"}};
  const auto add_row = [&](const std::string& label, const Estimate& rating,
                           const WinsAndLosses& record) {
    rows.push_back(
        {label, FormatRating(rating), DescribeStrength(rating), FormatWinsAndLosses(record)});
  };
  std::vector<TableRow> opponents = {{"against", "rating", "as goats", "as tigers"}};
  for (const Side side : {kGoats, kTigers})
    add_row("as " + FormatSide(side), ratings_[side].rating(), card_.as_side[side]);
  add_row("overall", Overall(), card_.total);
  for (const auto& [level, by_side] : card_.by_opponent) {
    opponents.push_back({Ladder()[level].name, absl::StrCat(Ladder()[level].rating)});
    for (const WinsAndLosses& record : by_side)
      opponents.back().push_back(record.Games() > 0 ? FormatWinsAndLosses(record) : "-");
  }
  std::string text = Tabulate(opponents) + "\n\n" + Tabulate(rows) + "\n\n" +
                     Tabulate({Effort::Headings(""), card_.effort.Row("per move")}) +
                     "\n\nForfeits: " + FormatForfeits(card_);
  if (card_.judged.games > 0)
    text += "\nMistakes: " + FormatMistakes(card_) + ", or " + FormatMistakeRate(card_) +
            " per 100 moves";
  return text + RemarkOnRepeats(repeat_finder_.repeats()) + RemarkOnTables({engine});
}

std::string LadderResults::AsJsonText(const EngineSpec& engine) const {
  Json json = {{"name", engine.name},
               {"games", card_.total.Games()},
               {"repeated_games", repeat_finder_.repeats()},
               {"rating", AsJson(Overall())},
               {"tables", engine.info.tables}};
  json.update(AsJson(card_));
  for (const Side side : {kGoats, kTigers})
    json["as_" + FormatSide(side)]["rating"] = AsJson(ratings_[side].rating());
  for (const auto& [level, by_side] : card_.by_opponent) {
    json["against"].push_back({{"name", Ladder()[level].name},
                               {"rating", Ladder()[level].rating},
                               {"as_goats", AsJson(by_side[kGoats])},
                               {"as_tigers", AsJson(by_side[kTigers])}});
  }
  return Dump(json);
}

}  // namespace baghchal
