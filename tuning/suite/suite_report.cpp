#include "tuning/suite/suite_report.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "tuning/players/identify.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

struct MistakeCount {
  int positions = 0;
  int mistakes = 0;

  void Add(bool is_mistake) {
    ++positions;
    mistakes += is_mistake ? 1 : 0;
  }
  double Percent() const { return positions == 0 ? 0 : 100.0 * mistakes / positions; }
  std::array<double, 2> IntervalInPercent() const {
    const auto [low, high] = IntervalOfShare(mistakes, positions);
    return {100 * low, 100 * high};
  }
};

// One engine's mistakes.
struct SuiteScore {
  MistakeCount total;
  std::array<std::array<MistakeCount, kPhaseNames.size()>, 2> parts;  // By side, then phase.
  int forfeits = 0;
  std::vector<std::size_t> failures;  // Indices of positions, in order.
};

std::vector<SuiteScore> ScoresOf(const SuiteResult& result) {
  std::vector<SuiteScore> all;
  for (const std::vector<absl::StatusOr<Move>>& moves : result.moves) {
    SuiteScore& score = all.emplace_back();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Position& position = result.positions[i].position;
      const bool is_mistake = !moves[i].ok() || result.positions[i].IsMistake(*moves[i]);
      score.total.Add(is_mistake);
      score.parts[position.to_move()][PhaseOf(position)].Add(is_mistake);
      score.forfeits += moves[i].ok() ? 0 : 1;
      if (is_mistake) score.failures.push_back(i);
    }
  }
  return all;
}

std::vector<std::string> RightMoves(const CriticalPosition& critical) {
  std::vector<std::string> moves;
  for (const auto& [move, value] : critical.moves) {
    if (!critical.IsMistake(move)) moves.push_back(FormatMove(move));
  }
  return moves;
}

// Only the positions on which two engines differ tell which is better.
struct EngineComparison {
  std::array<std::size_t, 2> engines;
  std::array<int, 2> sole_failures;

  double PValue() const { return SignTest(sole_failures[0], sole_failures[1]); }
};

std::vector<EngineComparison> CompareEngines(const std::vector<SuiteScore>& scores) {
  const auto only_in = [&](std::size_t engine, std::size_t other) {
    return static_cast<int>(std::ranges::count_if(scores[engine].failures, [&](std::size_t i) {
      return !std::ranges::binary_search(scores[other].failures, i);
    }));
  };
  std::vector<EngineComparison> comparisons;
  for (std::size_t first = 0; first < scores.size(); ++first) {
    for (std::size_t second = first + 1; second < scores.size(); ++second)
      comparisons.push_back({{first, second}, {only_in(first, second), only_in(second, first)}});
  }
  return comparisons;
}

std::string FailuresAsText(const SuiteResult& result, std::size_t engine, const SuiteScore& score) {
  std::vector<TableRow> rows = {{"position", "played", "changes", "right moves"}};
  for (const std::size_t i : score.failures) {
    const CriticalPosition& critical = result.positions[i];
    const absl::StatusOr<Move>& move = result.moves[engine][i];
    const std::string after =
        move.ok() ? FormatOutcome(critical.ValueOf(*move)->outcome) : "forfeit";
    rows.push_back({FormatFen(critical.position), move.ok() ? FormatMove(*move) : "-",
                    FormatOutcome(critical.value.outcome) + " to " + after,
                    JoinWords(RightMoves(critical))});
  }
  return Tabulate(rows);
}

std::string ScoreAsText(const SuiteScore& score) {
  std::vector<TableRow> rows = {
      {"side", "phase", "positions", "mistakes", "share", "95% interval"}};
  const auto add_row = [&](const std::string& side, const char* phase, const MistakeCount& count) {
    if (count.positions == 0) return;
    const auto [low, high] = count.IntervalInPercent();
    rows.push_back({side, phase, absl::StrCat(count.positions), absl::StrCat(count.mistakes),
                    absl::StrFormat("%.2f%%", count.Percent()),
                    absl::StrFormat("%.2f%% to %.2f%%", low, high)});
  };
  for (const Side side : {kGoats, kTigers}) {
    for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase)
      add_row(FormatSide(side), kPhaseNames[phase], score.parts[side][phase]);
  }
  add_row("all", "", score.total);
  if (score.forfeits == 0) return Tabulate(rows);
  return absl::StrCat(Tabulate(rows), "\nForfeits among the mistakes: ", score.forfeits);
}

Json ScoreAsJson(const SuiteScore& score) {
  const auto json_of = [](const MistakeCount& count) {
    return Json{{"positions", count.positions},
                {"mistakes", count.mistakes},
                {"percent", count.Percent()},
                {"interval", count.positions > 0 ? Json(count.IntervalInPercent()) : Json()}};
  };
  Json json = json_of(score.total);
  json["forfeits"] = score.forfeits;
  for (const Side side : {kGoats, kTigers}) {
    for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase)
      json[FormatSide(side)][kPhaseNames[phase]] = json_of(score.parts[side][phase]);
  }
  return json;
}

Json FailureAsJson(const CriticalPosition& critical, const absl::StatusOr<Move>& move) {
  Json json = {
      {"fen", FormatFen(critical.position)},
      {"played", move.ok() ? Json(FormatMove(*move)) : Json()},
      {"forfeit", nullptr},
      {"before", FormatOutcome(critical.value.outcome)},
      {"after", move.ok() ? Json(FormatOutcome(critical.ValueOf(*move)->outcome)) : Json()},
      {"right", RightMoves(critical)}};
  if (!move.ok()) AddMessageFields(move.status(), "forfeit", json);
  return json;
}

}  // namespace

// The lists may be long, so they come first and leave the totals on the screen.
std::string SuiteAsText(const SuiteResult& result) {
  const std::vector<SuiteScore> scores = ScoresOf(result);
  const auto name_of = [&](std::size_t engine) { return Printable(result.engines[engine].name); };
  std::string lists;
  std::string totals;
  for (std::size_t engine = 0; engine < scores.size(); ++engine) {
    if (!scores[engine].failures.empty())
      lists += "Failed by " + name_of(engine) + ":\n" +
               FailuresAsText(result, engine, scores[engine]) + "\n\n";
    totals += (engine > 0 ? "\n\n" : "") + name_of(engine) + ":\n" + ScoreAsText(scores[engine]);
  }
  std::vector<TableRow> efforts = {Effort::Headings("per move")};
  for (std::size_t engine = 0; engine < scores.size(); ++engine)
    efforts.push_back(result.efforts[engine].Row(name_of(engine)));
  totals += "\n\n" + Tabulate(efforts) + (scores.size() > 1 ? "\n" : "");
  for (const EngineComparison& comparison : CompareEngines(scores)) {
    absl::StrAppendFormat(
        &totals, "\nOnly %s fails %d, and only %s fails %d: %s (p = %.2g).",
        name_of(comparison.engines[0]), comparison.sole_failures[0], name_of(comparison.engines[1]),
        comparison.sole_failures[1],
        comparison.PValue() < 0.05 ? "more than chance explains" : "that may be chance",
        comparison.PValue());
  }
  return lists + totals + RemarkOnTables(result.engines);
}

std::string SuiteAsJson(const SuiteResult& result) {
  const std::vector<SuiteScore> scores = ScoresOf(result);
  Json json = ScoreAsJson(scores.front());  // The first engine's totals are also at the top.
  for (std::size_t engine = 0; engine < scores.size(); ++engine) {
    Json entry = {{"name", result.engines[engine].name},
                  {"tables", result.engines[engine].info.tables},
                  {"per_move", result.efforts[engine].AsJson()}};
    entry.update(ScoreAsJson(scores[engine]));
    Json& failures = entry["failures"] = Json::array();
    for (const std::size_t i : scores[engine].failures)
      failures.push_back(FailureAsJson(result.positions[i], result.moves[engine][i]));
    json["engines"].push_back(entry);
  }
  Json& comparisons = json["comparisons"] = Json::array();
  for (const EngineComparison& comparison : CompareEngines(scores)) {
    comparisons.push_back({{"engines", comparison.engines},
                           {"sole_failures", comparison.sole_failures},
                           {"p", comparison.PValue()}});
  }
  return Dump(json);
}

}  // namespace baghchal
