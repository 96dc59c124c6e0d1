#include "tuning/match/summary.h"

#include <utf8.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/text/json.h"

namespace baghchal {
namespace {

using Row = std::vector<std::string>;

// In characters rather than bytes, so that names in other scripts line up about right.
std::size_t WidthOf(const std::string& text) {
  const std::string valid = utf8::replace_invalid(text);
  return utf8::distance(valid.begin(), valid.end());
}

std::string Tabulate(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], WidthOf(row[i]));
  }
  return absl::StrJoin(rows, "\n", [&](std::string* text, const Row& row) {
    for (std::size_t i = 0; i < row.size(); ++i)
      *text += row[i] + std::string(widths[i] - WidthOf(row[i]) + 3, ' ');
    absl::StripTrailingAsciiWhitespace(text);
  });
}

std::string FormatElo(const std::optional<Estimate>& elo) {
  if (!elo) return "-";
  return absl::StrFormat("%+.0f +/- %s", elo->value,
                         elo->margin ? absl::StrFormat("%.0f", *elo->margin) : "?");
}

std::string FormatVerdict(SprtVerdict verdict) {
  if (verdict == SprtVerdict::kInconclusive) return "inconclusive";
  return verdict == SprtVerdict::kH1 ? "H1" : "H0";
}

std::string Totals(const MatchSettings& settings, const Standings& standings) {
  std::vector<Row> rows = {
      {"engine", "score", "Elo", "all games", "as goats", "as tigers", "forfeits", "mistakes"}};
  for (std::size_t i = 0; i < settings.engines.size(); ++i) {
    const Standing& standing = standings.of(i);
    const WinsAndLosses& total = standing.total;
    const double percent =
        50.0 * (2 * total.wins + total.draws) / std::max<std::int64_t>(total.Games(), 1);
    rows.push_back({Printable(settings.engines[i].name), absl::StrFormat("%.1f%%", percent),
                    FormatElo(Elo(standing.pairs)), FormatWinsAndLosses(total),
                    FormatWinsAndLosses(standing.as_side[kGoats]),
                    FormatWinsAndLosses(standing.as_side[kTigers]),
                    standing.forfeits.empty()
                        ? "0"
                        : absl::StrJoin(standing.forfeits, ", ", absl::PairFormatter(" ")),
                    standing.mistakes ? absl::StrCat(*standing.mistakes) : "-"});
  }
  return Tabulate(rows);
}

std::string HeadToHead(const MatchSettings& settings, const Standings& standings) {
  std::vector<Row> rows = {{"against"}};
  for (std::size_t i = 0; i < settings.engines.size(); ++i) {
    rows.front().push_back(Printable(settings.engines[i].name));
    Row row = {rows.front().back()};
    for (const WinsAndLosses& record : standings.of(i).against)
      row.push_back(record.Games() > 0 ? FormatWinsAndLosses(record) : "-");
    rows.push_back(row);
  }
  return Tabulate(rows);
}

Json AsJson(const WinsAndLosses& record) {
  return {{"wins", record.wins}, {"draws", record.draws}, {"losses", record.losses}};
}

Json AsJson(const std::optional<Estimate>& elo) {
  if (!elo) return nullptr;
  return {{"value", elo->value}, {"margin", elo->margin ? Json(*elo->margin) : Json()}};
}

}  // namespace

std::string FormatWinsAndLosses(const WinsAndLosses& record) {
  return absl::StrFormat("+%d =%d -%d", record.wins, record.draws, record.losses);
}

std::string CrossTable(const MatchSettings& settings, const Standings& standings) {
  std::string text =
      absl::StrCat("Games: ", standings.games(), "\n\n", Totals(settings, standings), "\n\n");
  if (settings.engines.size() > 2) return text + HeadToHead(settings, standings);
  const Pentanomial& pairs = standings.of(0).pairs;
  absl::StrAppend(&text, "Pairs of ", Printable(settings.engines[0].name),
                  " with 0, 0.5, 1, 1.5 and 2 points: ", absl::StrJoin(pairs, ", "));
  if (const auto& sprt = settings.sprt) {
    absl::StrAppendFormat(&text, "\nSPRT [%g, %g] in %s Elo: LLR %.2f (%.2f, %.2f), %s%s",
                          sprt->elo0, sprt->elo1, sprt->logistic ? "logistic" : "normalised",
                          sprt->LogLikelihoodRatio(pairs), sprt->LowerBound(), sprt->UpperBound(),
                          FormatVerdict(standings.verdict()),
                          standings.verdict() == SprtVerdict::kInconclusive ? "" : " accepted");
  }
  return text;
}

std::string SummaryAsJson(const MatchSettings& settings, const Standings& standings) {
  Json summary = {{"games", standings.games()},
                  {"engines", Json::array()},
                  {"moves", standings.moves()},
                  {"sprt", nullptr}};
  for (std::size_t i = 0; i < settings.engines.size(); ++i) {
    const Standing& standing = standings.of(i);
    Json against = Json::array();
    for (const WinsAndLosses& record : standing.against) against.push_back(AsJson(record));
    Json engine = {{"name", settings.engines[i].name}};
    engine.update(AsJson(standing.total));
    engine.update({{"forfeits", standing.Forfeits()},
                   {"forfeit_reasons", standing.forfeits},
                   {"mistakes", standing.mistakes ? Json(*standing.mistakes) : Json()},
                   {"as_goats", AsJson(standing.as_side[kGoats])},
                   {"as_tigers", AsJson(standing.as_side[kTigers])},
                   {"against", against},
                   {"pentanomial", standing.pairs},
                   {"elo", AsJson(Elo(standing.pairs))},
                   {"normalised_elo", AsJson(NormalisedElo(standing.pairs))}});
    summary["engines"].push_back(engine);
  }
  if (const auto& sprt = settings.sprt) {
    summary["sprt"] = {{"llr", sprt->LogLikelihoodRatio(standings.of(0).pairs)},
                       {"lower", sprt->LowerBound()},
                       {"upper", sprt->UpperBound()},
                       {"verdict", FormatVerdict(standings.verdict())}};
  }
  return Dump(summary);
}

}  // namespace baghchal
