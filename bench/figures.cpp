#include "bench/figures.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <fstream>
#include <thread>

#include "absl/strings/str_format.h"
#include "bench/contestant.h"
#include "engine/system/parallel.h"
#include "engine/system/resources.h"
#include "protocol/io/output.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/move_text.h"
#include "protocol/options/settings.h"
#include "tuning/chart/chart.h"
#include "tuning/truth/critical.h"

namespace baghchal {
namespace {

template <typename Work>
double SecondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<Contestant> StartAll(const Setup& setup) {
  std::vector<Contestant> contestants;
  contestants.emplace_back(setup.engine);
  if (!setup.baseline.empty()) contestants.emplace_back(setup.baseline);
  return contestants;
}

// `values` has the engine's figure, then perhaps the baseline's.
void PrintComparison(const std::string& what, const std::vector<double>& values) {
  std::string text = absl::StrFormat("%-44s %9.2f", what, values[0]);
  if (values.size() > 1) {
    absl::StrAppendFormat(&text, "   baseline %.2f, or %.2f times that", values[1],
                          values[1] / values[0]);
  }
  PrintLine(text);
}

void PrintSpread(const std::string& what, std::vector<double> samples) {
  std::ranges::sort(samples);
  PrintLine(absl::StrFormat("%-44s %9.2f   median of %d, from %.2f to %.2f", what,
                            samples[samples.size() / 2], samples.size(), samples.front(),
                            samples.back()));
}

void MeasurePerft(const Setup& setup) {
  std::vector<double> seconds;
  for (Contestant& contestant : StartAll(setup)) {
    seconds.push_back(
        SecondsFor([&] { contestant.Ask(absl::StrCat("go perft ", setup.perft_depth), "nodes"); }));
  }
  PrintComparison(absl::StrCat("perft ", setup.perft_depth, ", seconds"), seconds);
}

std::vector<CriticalPosition> PositionsOf(const Setup& setup) {
  std::vector<CriticalPosition> positions = ReadCriticalPositions(setup.positions).value();
  if (std::ssize(positions) > setup.position_count) positions.resize(setup.position_count);
  return positions;
}

Move AskForMove(Contestant& contestant, const Game& game, int milliseconds) {
  contestant.Ask(
      absl::StrCat(game.moves().size() < 2 ? "bcinewgame\n" : "", "position fen ",
                   FormatFen(game.start()), " moves ", FormatMoves(game.moves()), "\nisready"),
      "readyok");
  const auto answer = contestant.Ask(absl::StrCat("go movetime ", milliseconds), "bestmove");
  return ParseMove(WordAfter(answer, "bestmove")).value_or(Move{});
}

// The contestants take turns on each position, so that they meet the same noise.
std::vector<double> PercentOfMistakes(const Setup& setup,
                                      std::span<const CriticalPosition> positions,
                                      int milliseconds) {
  std::vector<std::vector<Contestant>> fields(CoreCount());
  for (auto& field : fields) field = StartAll(setup);
  std::vector<std::atomic<int>> mistakes(fields[0].size());
  ParallelFor(static_cast<int>(positions.size()), CoreCount(), [&](int index, int thread) {
    const CriticalPosition& critical = positions[index];
    for (std::size_t i = 0; i < mistakes.size(); ++i) {
      if (critical.IsMistake(AskForMove(fields[thread][i], Game(critical.position), milliseconds)))
        ++mistakes[i];
    }
  });
  std::vector<double> percent(mistakes.begin(), mistakes.end());
  for (double& share : percent) share *= 100 / static_cast<double>(positions.size());
  return percent;
}

void MeasureMistakes(const Setup& setup) {
  const std::vector<CriticalPosition> positions = PositionsOf(setup);
  const double half_a_mistake = 50 / static_cast<double>(positions.size());  // Stands for none.
  std::vector<Series> curves = {{"baghchal", kChartBlue}, {"baseline", kChartOrange}};
  std::vector<double> plotted;
  for (const int milliseconds : setup.move_times_ms) {
    const std::vector<double> percent = PercentOfMistakes(setup, positions, milliseconds);
    PrintComparison(
        absl::StrCat("mistakes in ", positions.size(), " at ", milliseconds, " ms, percent"),
        percent);
    curves.resize(percent.size());
    for (std::size_t i = 0; i < percent.size(); ++i)
      curves[i].dots.push_back({static_cast<double>(milliseconds),
                                plotted.emplace_back(std::max(percent[i], half_a_mistake))});
  }
  if (setup.plot.empty()) return;
  const auto [shortest, longest] = std::ranges::minmax(setup.move_times_ms);
  const auto [fewest, most] = std::ranges::minmax(plotted);
  std::ofstream(setup.plot) << DrawChart("Mistakes on critical positions, with no tables",
                                         LogarithmicAxis("milliseconds a move", shortest, longest),
                                         LogarithmicAxis("mistakes, %", fewest, most), curves)
                            << '\n';
}

// The won positions, at 100 ms a move against the engine with tables.
void MeasureConversion(const Setup& setup) {
  std::vector<CriticalPosition> positions = PositionsOf(setup);
  std::erase_if(positions, [](const CriticalPosition& critical) { return !critical.value.winner; });
  if (!Tablebase(TableFolder(setup.tables).value()).HasWholeGame(BlockedGoats::kDraw))
    throw std::runtime_error("the defender needs the tables; run: baghchal solve");
  std::atomic<int> wins = 0;
  std::atomic<int> repetitions = 0;
  ParallelFor(static_cast<int>(positions.size()), CoreCount(), [&](int index, int) {
    Contestant winner(setup.engine);
    Contestant defender(setup.engine);
    defender.Ask("setoption name Tables value " + setup.tables +
                     "\nsetoption name Traps value false\nisready",
                 "readyok");
    const Side side = positions[index].position.to_move();
    Game game(positions[index].position, {.move_limit = 200});
    while (!game.IsOver()) {
      const bool attacks = game.position().to_move() == side;
      const Move move = AskForMove(attacks ? winner : defender, game, attacks ? 100 : 50);
      if (!game.IsLegal(move)) throw std::runtime_error("an engine has moved illegally");
      game.Play(move);
    }
    wins += Winner(game.Status()) == side ? 1 : 0;
    repetitions += game.Status() == GameStatus::kRepetition ? 1 : 0;
  });
  PrintComparison(absl::StrCat("won of ", positions.size(), " won positions"),
                  {static_cast<double>(wins)});
  PrintComparison("drawn by repetition", {static_cast<double>(repetitions)});
}

void MeasureThreads(const Setup& setup) {
  Contestant engine(setup.engine);
  const auto nodes_with = [&](int threads) {
    engine.Ask(
        absl::StrCat("setoption name Threads value ", threads, "\nbcinewgame\ngo movetime 1000"),
        "bestmove");
    return engine.nodes();
  };
  std::vector<double> millions;
  std::vector<double> ratios;
  for (int round = 0; round < 7; ++round) {
    const double one = nodes_with(1);
    millions.push_back(one / 1e6);
    ratios.push_back(nodes_with(2) / one);
  }
  PrintSpread("million nodes a second on one thread", millions);
  PrintSpread("nodes on two threads over nodes on one", ratios);
}

void MeasureLatency(const Setup& setup) {
  std::vector<double> start_ms;
  std::vector<double> stop_ms;
  for (int round = 0; round < 51; ++round) {
    std::optional<Contestant> engine;
    start_ms.push_back(1000 * SecondsFor([&] { engine.emplace(setup.engine); }));
    engine->Ask("go infinite\nisready", "readyok");
    std::this_thread::sleep_for(std::chrono::milliseconds(round));
    stop_ms.push_back(1000 * SecondsFor([&] { engine->Ask("stop", "bestmove"); }));
  }
  PrintSpread("from starting to bciok, ms", start_ms);
  PrintSpread("from stop to bestmove, ms", stop_ms);
}

void MeasureMemory(const Setup& setup) {
  Contestant engine(setup.engine);
  for (const int hash : {16, 256}) {
    engine.Ask(absl::StrCat("setoption name Hash value ", hash,
                            "\nsetoption name Threads value 2\ngo movetime 2000"),
               "bestmove");
    PrintComparison(absl::StrCat("peak MiB beyond a Hash of ", hash),
                    {engine.PeakMebibytes() - hash});
  }
}

constexpr auto kFigures = std::to_array<Figure>({{"perft", MeasurePerft},
                                                 {"mistakes", MeasureMistakes},
                                                 {"threads", MeasureThreads},
                                                 {"latency", MeasureLatency},
                                                 {"memory", MeasureMemory},
                                                 {"conversion", MeasureConversion}});

}  // namespace

std::span<const Figure> AllFigures() { return kFigures; }

}  // namespace baghchal
