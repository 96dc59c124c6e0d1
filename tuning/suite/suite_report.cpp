#include "tuning/suite/suite_report.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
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

// One engine's.
struct Marks {
  MistakeCount total;
  std::array<std::array<MistakeCount, kPhaseNames.size()>, 2> parts;  // By side, then phase.
  int forfeits = 0;
  std::vector<std::size_t> failures;  // Indices of positions, rising.
};

std::vector<Marks> MarksOf(const SuiteResult& result) {
  std::vector<Marks> all;
  for (const std::vector<absl::StatusOr<Move>>& moves : result.moves) {
    Marks& marks = all.emplace_back();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Position& position = result.positions[i].position;
      const bool is_mistake = !moves[i].ok() || result.positions[i].IsMistake(*moves[i]);
      marks.total.Add(is_mistake);
      marks.parts[position.to_move()][PhaseOf(position)].Add(is_mistake);
      marks.forfeits += moves[i].ok() ? 0 : 1;
      if (is_mistake) marks.failures.push_back(i);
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
struct Duel {
  std::array<std::size_t, 2> engines;
  std::array<int, 2> sole_failures;

  double PValue() const { return SignTest(sole_failures[0], sole_failures[1]); }
};

std::vector<Duel> DuelsOf(const std::vector<Marks>& marks) {
  const auto only_in = [&](std::size_t engine, std::size_t other) {
    return static_cast<int>(std::ranges::count_if(marks[engine].failures, [&](std::size_t i) {
      return !std::ranges::binary_search(marks[other].failures, i);
    }));
  };
  std::vector<Duel> duels;
  for (std::size_t first = 0; first < marks.size(); ++first) {
    for (std::size_t second = first + 1; second < marks.size(); ++second)
      duels.push_back({{first, second}, {only_in(first, second), only_in(second, first)}});
  }
  return duels;
}

std::string FailuresAsText(const SuiteResult& result, std::size_t engine, const Marks& marks) {
  std::vector<TableRow> rows = {{"position", "played", "changes", "right moves"}};
  for (const std::size_t i : marks.failures) {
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

std::string MarksAsText(const Marks& marks) {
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
      add_row(FormatSide(side), kPhaseNames[phase], marks.parts[side][phase]);
  }
  add_row("all", "", marks.total);
  if (marks.forfeits == 0) return Tabulate(rows);
  return absl::StrCat(Tabulate(rows), "\nForfeits among the mistakes: ", marks.forfeits);
}

Json MarksAsJson(const Marks& marks) {
  const auto json_of = [](const MistakeCount& count) {
    return Json{{"positions", count.positions},
                {"mistakes", count.mistakes},
                {"percent", count.Percent()},
                {"interval", count.positions > 0 ? Json(count.IntervalInPercent()) : Json()}};
  };
  Json json = json_of(marks.total);
  json["forfeits"] = marks.forfeits;
  for (const Side side : {kGoats, kTigers}) {
    for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase)
      json[FormatSide(side)][kPhaseNames[phase]] = json_of(marks.parts[side][phase]);
  }
  return json;
}

Json FailureAsJson(const CriticalPosition& critical, const absl::StatusOr<Move>& move) {
  return {{"fen", FormatFen(critical.position)},
          {"played", move.ok() ? Json(FormatMove(*move)) : Json()},
          {"forfeit", move.ok() ? Json() : Json(MessageOf(move.status()))},
          {"before", FormatOutcome(critical.value.outcome)},
          {"after", move.ok() ? Json(FormatOutcome(critical.ValueOf(*move)->outcome)) : Json()},
          {"right", RightMoves(critical)}};
}

}  // namespace

// The lists may be long, so they come first and leave the totals on the screen.
std::string SuiteAsText(const SuiteResult& result) {
  const std::vector<Marks> marks = MarksOf(result);
  const auto name_of = [&](std::size_t engine) {
    return Printable(result.line_up.specs[engine].name);
  };
  std::string lists;
  std::string totals;
  for (std::size_t engine = 0; engine < marks.size(); ++engine) {
    if (!marks[engine].failures.empty())
      lists += "Failed by " + name_of(engine) + ":\n" +
               FailuresAsText(result, engine, marks[engine]) + "\n\n";
    totals += (engine > 0 ? "\n\n" : "") + name_of(engine) + ":\n" + MarksAsText(marks[engine]);
  }
  if (marks.size() > 1) totals += "\n";
  for (const Duel& duel : DuelsOf(marks)) {
    absl::StrAppendFormat(&totals, "\nOnly %s fails %d, and only %s fails %d: %s (p = %.2g).",
                          name_of(duel.engines[0]), duel.sole_failures[0], name_of(duel.engines[1]),
                          duel.sole_failures[1],
                          duel.PValue() < 0.05 ? "more than chance explains" : "that may be chance",
                          duel.PValue());
  }
  return lists + totals + RemarkOnTables(result.line_up);
}

std::string SuiteAsJson(const SuiteResult& result) {
  const std::vector<Marks> marks = MarksOf(result);
  Json json = MarksAsJson(marks.front());  // As in release 1, which took one engine.
  for (std::size_t engine = 0; engine < marks.size(); ++engine) {
    Json entry = {{"name", result.line_up.specs[engine].name},
                  {"tables", result.line_up.introductions[engine].tables}};
    entry.update(MarksAsJson(marks[engine]));
    Json& failures = entry["failures"] = Json::array();
    for (const std::size_t i : marks[engine].failures)
      failures.push_back(FailureAsJson(result.positions[i], result.moves[engine][i]));
    json["engines"].push_back(entry);
  }
  Json& comparisons = json["comparisons"] = Json::array();
  for (const Duel& duel : DuelsOf(marks)) {
    comparisons.push_back(
        {{"engines", duel.engines}, {"sole_failures", duel.sole_failures}, {"p", duel.PValue()}});
  }
  return Dump(json);
}

}  // namespace baghchal
