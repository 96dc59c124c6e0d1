// What it costs to play a proven win or loss out, and how near its length comes to the exact one.
// Usage: baghchal-playouts TABLES POSITIONS, where the positions have the distances of their moves.
#include <algorithm>
#include <iostream>

#include "absl/strings/str_format.h"
#include "engine/study/playout.h"
#include "engine/system/status_macros.h"
#include "tuning/suite/positions/suite_file.h"

namespace baghchal {
namespace {

// The search that comes before each playout. It is the yardstick for the time.
constexpr std::uint64_t kSearchNodes = 100'000;

struct Totals {
  std::vector<Duration> times;
  Duration search_time{};
  int unfinished = 0;
  int under_half = 0;  // Of the exact length.
  double plies = 0;
  double exact_plies = 0;
};

absl::Status Measure(Engine& engine, const Game& game, Move move, int exact_plies, Totals& totals) {
  engine.NewGame();
  ASSIGN_OR_RETURN(Report report,
                   engine.Search(game, {{.nodes = kSearchNodes, .search_moves = {move}}}));
  const Duration start = SteadyNow();
  RETURN_IF_ERROR(PlayOutBestLine(engine, game, report, {}));
  totals.times.push_back(SteadyNow() - start);
  totals.search_time += report.elapsed;
  totals.unfinished += report.best().length == LineLength::kUnfinished ? 1 : 0;
  totals.under_half += 2 * std::ssize(report.best().moves) < exact_plies ? 1 : 0;
  totals.plies += static_cast<double>(report.best().moves.size());
  totals.exact_plies += exact_plies;
  return absl::OkStatus();
}

void PrintTotals(const char* phase, Totals totals) {
  if (totals.times.empty()) return;
  std::ranges::sort(totals.times);
  const auto ms = [](Duration time) { return static_cast<double>(time.count()) / 1000; };
  Duration sum{};
  for (const Duration time : totals.times) sum += time;
  std::cout << absl::StrFormat(
      "%s: %d lines, %d unfinished; median %.1f ms, slowest %.1f ms, %.2f of the searches' time; "
      "%.2f of the exact length, and %d under half of it\n",
      phase, totals.times.size(), totals.unfinished, ms(totals.times[totals.times.size() / 2]),
      ms(totals.times.back()), ms(sum) / ms(totals.search_time), totals.plies / totals.exact_plies,
      totals.under_half);
}

absl::Status MeasureAll(const char* tables, const char* file) {
  ASSIGN_OR_RETURN(const std::vector<CriticalPosition> positions, ReadSuite(file));
  ASSIGN_OR_RETURN(const auto engine,
                   Engine::Create({.tablebase = std::make_shared<Tablebase>(tables)}));
  std::array<Totals, kPhaseCount> by_phase;
  for (const CriticalPosition& critical : positions) {
    const auto decided = std::ranges::find_if(
        critical.moves, [](const auto& valued) { return valued.value.plies.has_value(); });
    if (decided == critical.moves.end()) continue;
    RETURN_IF_ERROR(Measure(*engine, Game(critical.position), decided->move, *decided->value.plies,
                            by_phase[PhaseOf(critical.position)]));
  }
  PrintTotals("10 or more goats in hand", by_phase[kEarlyPlacement]);
  PrintTotals("1 to 9 in hand", by_phase[kLatePlacement]);
  PrintTotals("Sliding", by_phase[kSliding]);
  return absl::OkStatus();
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: baghchal-playouts TABLES POSITIONS\n";
    return 2;
  }
  const absl::Status status = baghchal::MeasureAll(argv[1], argv[2]);
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
