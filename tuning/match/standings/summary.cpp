#include "tuning/match/standings/summary.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "tuning/players/identify.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

std::string FormatVerdict(SprtVerdict verdict) {
  if (verdict == SprtVerdict::kInconclusive) return "inconclusive";
  return verdict == SprtVerdict::kH1 ? "H1" : "H0";
}

std::string Totals(const std::vector<std::string>& names, const Standings& standings,
                   const Ratings& ratings, const Anchors& anchors) {
  std::vector<TableRow> rows = {{"engine", "score", "Elo", "all games", "as goats", "as tigers",
                                 "forfeits", "mistakes", "per 100 moves"}};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Scorecard& card = standings.of(i);
    const WinsAndLosses& total = card.total;
    const double percent =
        50.0 * (2 * total.wins + total.draws) / std::max<std::int64_t>(total.Games(), 1);
    rows.push_back({Printable(names[i]), absl::StrFormat("%.1f%%", percent),
                    FormatOnScale(ratings[i], anchors), FormatWinsAndLosses(total),
                    FormatWinsAndLosses(card.as_side[kGoats]),
                    FormatWinsAndLosses(card.as_side[kTigers]), FormatForfeits(card),
                    FormatMistakes(card), FormatMistakeRate(card)});
  }
  return Tabulate(rows);
}

std::string HeadToHead(const std::vector<std::string>& names, const Standings& standings) {
  std::vector<TableRow> rows = {{"against"}};
  for (std::size_t i = 0; i < names.size(); ++i) {
    rows.front().push_back(Printable(names[i]));
    TableRow row = {rows.front().back()};
    for (const WinsAndLosses& record : standings.against(i))
      row.push_back(record.Games() > 0 ? FormatWinsAndLosses(record) : "-");
    rows.push_back(row);
  }
  return Tabulate(rows);
}

std::string PairsAndSprt(const MatchSettings& settings, const Standings& standings) {
  const Pentanomial pairs = standings.rated_pairs().PairsOf(0);
  std::string text =
      absl::StrCat("Pairs of ", Printable(settings.engines[0].name),
                   " with 0, 0.5, 1, 1.5 and 2 points: ", absl::StrJoin(pairs, ", "));
  if (const auto& sprt = settings.sprt) {
    absl::StrAppendFormat(&text, "\nSPRT [%g, %g] in %s Elo: %s, %s%s", sprt->elo0, sprt->elo1,
                          sprt->logistic ? "logistic" : "normalised",
                          FormatLikelihoodRatio(*sprt, pairs), FormatVerdict(standings.verdict()),
                          standings.IsDecided() ? " accepted" : "");
  }
  return text;
}

}  // namespace

std::string FormatLikelihoodRatio(const Sprt& sprt, const Pentanomial& pairs) {
  return absl::StrFormat("LLR %.2f (%.2f, %.2f)", sprt.LogLikelihoodRatio(pairs), sprt.LowerBound(),
                         sprt.UpperBound());
}

std::string RemarkOnRepeats(std::int64_t repeats) {
  if (repeats == 0) return "";
  return absl::StrCat("\nRepeated games: ", repeats,
                      ". Each has the moves of an earlier one, so the statistics leave it out.");
}

std::string CrossTable(const MatchSettings& settings, const Standings& standings,
                       const Anchors& anchors) {
  const std::vector<std::string> names = NamesOf(settings.engines);
  const RatedPairs& rated_pairs = standings.rated_pairs();
  const int count = static_cast<int>(names.size());
  // Two engines are each shown with their lead over the other, as is the custom.
  const bool is_fitted = count > 2 || !anchors.empty();
  const Ratings ratings = is_fitted
                              ? FitRatings(count, rated_pairs.pairings(), anchors)
                              : Ratings{Elo(rated_pairs.PairsOf(0)), Elo(rated_pairs.PairsOf(1))};
  return absl::StrCat(
      "Games: ", standings.games(), "\n\n", Totals(names, standings, ratings, anchors), "\n\n",
      count > 2 ? HeadToHead(names, standings) + "\n" : PairsAndSprt(settings, standings),
      is_fitted ? "\n" + ExplainRatings(ratings, anchors, names) : "",
      RemarkOnRepeats(rated_pairs.repeated_games()), RemarkOnTables(settings.engines));
}

std::string SummaryAsJson(const MatchSettings& settings, const Standings& standings,
                          const Anchors& anchors) {
  const RatedPairs& rated_pairs = standings.rated_pairs();
  const int count = static_cast<int>(settings.engines.size());
  const Ratings ratings = FitRatings(count, rated_pairs.pairings(), anchors);
  Json summary = {{"games", standings.games()},
                  {"engines", Json::array()},
                  {"moves", standings.moves()},
                  {"repeated_games", rated_pairs.repeated_games()},
                  {"sprt", nullptr}};
  for (int i = 0; i < count; ++i) {
    const Pentanomial pairs = rated_pairs.PairsOf(i);
    Json against = Json::array();
    for (const WinsAndLosses& record : standings.against(i)) against.push_back(AsJson(record));
    Json engine = {{"name", settings.engines[i].name}};
    engine.update(AsJson(standings.of(i)));
    engine.update({{"against", against},
                   {"pentanomial", pairs},
                   {"elo", AsJson(Elo(pairs))},
                   {"normalised_elo", AsJson(NormalisedElo(pairs))},
                   {"rating", AsJson(ratings[i])},
                   {"tables", settings.engines[i].info.tables}});
    summary["engines"].push_back(engine);
  }
  if (const auto& sprt = settings.sprt) {
    summary["sprt"] = {{"llr", sprt->LogLikelihoodRatio(rated_pairs.PairsOf(0))},
                       {"lower", sprt->LowerBound()},
                       {"upper", sprt->UpperBound()},
                       {"verdict", FormatVerdict(standings.verdict())}};
  }
  return Dump(summary);
}

}  // namespace baghchal
