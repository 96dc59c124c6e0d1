#include "tuning/match/standings/summary.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/players/identify.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

std::string FormatVerdict(SprtVerdict verdict) {
  if (verdict == SprtVerdict::kInconclusive) return "inconclusive";
  return verdict == SprtVerdict::kH1 ? "H1" : "H0";
}

std::string Totals(const Scoreboard& board, const std::vector<int>& order, const Ratings& ratings,
                   const Anchors& anchors) {
  std::vector<TableRow> rows = {{"engine", "score", "Elo", "all games", "as goats", "as tigers",
                                 "forfeits", "mistakes", "per 100 moves"}};
  for (const int engine : order) {
    const Scorecard& card = board.of(engine);
    rows.push_back({Printable(board.engines()[engine].name), FormatScore(card.total),
                    FormatOnScale(ratings[engine], anchors), FormatWinsAndLosses(card.total),
                    FormatWinsAndLosses(card.as_side[kGoats]),
                    FormatWinsAndLosses(card.as_side[kTigers]), FormatForfeits(card),
                    FormatMistakes(card), FormatMistakeRate(card)});
  }
  return Tabulate(rows);
}

std::string Efforts(const Scoreboard& board, const std::vector<int>& order) {
  std::vector<TableRow> rows = {Effort::Headings("per move")};
  for (const int engine : order)
    rows.push_back(board.of(engine).effort.Row(Printable(board.engines()[engine].name)));
  return Tabulate(rows);
}

std::string HeadToHead(const Scoreboard& board, const std::vector<int>& order) {
  std::vector<TableRow> rows = {{"against"}};
  for (const int engine : order) {
    rows.front().push_back(Printable(board.engines()[engine].name));
    TableRow row = {rows.front().back()};
    for (const int opponent : order) {
      const WinsAndLosses record = board.of(engine).Against(opponent);
      row.push_back(record.Games() > 0 ? FormatWinsAndLosses(record) : "-");
    }
    rows.push_back(row);
  }
  return Tabulate(rows);
}

std::string PairsAndSprt(const MatchSettings& settings, const Standings& standings) {
  const PairTally& pairs = standings.board().PairsBetween(0, 1);
  std::string text =
      absl::StrCat("Pairs of ", Printable(settings.engines[0].name),
                   " with 0, 0.5, 1, 1.5 and 2 points: ", absl::StrJoin(pairs.counts(), ", "));
  if (const auto& sprt = settings.sprt) {
    absl::StrAppendFormat(
        &text, "\nSPRT [%g, %g] in %s Elo: %s, %s%s", sprt->elo0, sprt->elo1,
        sprt->logistic ? "logistic" : "normalised", FormatLikelihoodRatio(*sprt, pairs.Evidence()),
        FormatVerdict(standings.verdict()), standings.IsDecided() ? " accepted" : "");
  }
  if (standings.IsExhausted())
    text +=
        "\nMore games from these openings add no evidence. Give it more openings, or wider bounds.";
  return text;
}

}  // namespace

std::string FormatLikelihoodRatio(const Sprt& sprt, const Pentanomial& pairs) {
  return absl::StrFormat("LLR %.2f (%.2f, %.2f)", sprt.LogLikelihoodRatio(pairs), sprt.LowerBound(),
                         sprt.UpperBound());
}

std::string SummaryAsText(const MatchSettings& settings, const Standings& standings,
                          const Anchors& anchors) {
  const Scoreboard& board = standings.board();
  // Two engines are each shown with their lead over the other, as is the custom.
  const bool is_duel = board.size() == 2;
  const bool is_fitted = !is_duel || !anchors.empty();
  const Ratings ratings =
      is_fitted ? board.Fit(anchors)
                : Ratings{Elo(board.PairsOf(0).Evidence()), Elo(board.PairsOf(1).Evidence())};
  const std::vector<int> order = is_duel ? std::vector{0, 1} : board.Ranking(ratings);
  return absl::StrCat(
      "Games: ", board.games(), "\n\n", Totals(board, order, ratings, anchors), "\n\n",
      Efforts(board, order), "\n\n",
      is_duel ? PairsAndSprt(settings, standings) : HeadToHead(board, order) + "\n",
      is_fitted ? "\n" + ExplainRatings(ratings, anchors, NamesOf(board.engines())) : "",
      RemarksAsText(board), RemarkOnTables(board.engines()));
}

std::string SummaryAsJson(const MatchSettings& settings, const Standings& standings,
                          const Anchors& anchors) {
  const Scoreboard& board = standings.board();
  const Ratings ratings = board.Fit(anchors);
  const std::optional<Position> opening = board.OnlyOpening();
  Json summary = {{"games", board.games()},
                  {"engines", Json::array()},
                  {"moves", board.moves()},
                  {"repeated_games", board.repeated_games()},
                  {"only_opening", opening ? Json(FormatFen(*opening)) : Json()},
                  {"sprt", nullptr}};
  for (int i = 0; i < board.size(); ++i) {
    const PairTally pairs = board.PairsOf(i);
    Json against = Json::array();
    for (int opponent = 0; opponent < board.size(); ++opponent)
      against.push_back(AsJson(board.of(i).Against(opponent)));
    Json engine = {{"name", board.engines()[i].name}};
    engine.update(AsJson(board.of(i)));
    engine.update({{"against", against},
                   {"pentanomial", pairs.counts()},
                   {"effective_pairs", pairs.EffectivePairs()},
                   {"elo", AsJson(Elo(pairs.Evidence()))},
                   {"normalised_elo", AsJson(NormalisedElo(pairs.Evidence()))},
                   {"rating", AsJson(ratings[i])},
                   {"tables", board.engines()[i].info.tables},
                   {"withdrawn", board.engines()[i].is_withdrawn}});
    summary["engines"].push_back(engine);
  }
  if (const auto& sprt = settings.sprt) {
    summary["sprt"] = {{"llr", sprt->LogLikelihoodRatio(board.PairsBetween(0, 1).Evidence())},
                       {"lower", sprt->LowerBound()},
                       {"upper", sprt->UpperBound()},
                       {"verdict", FormatVerdict(standings.verdict())}};
  }
  return Dump(summary);
}

}  // namespace baghchal
