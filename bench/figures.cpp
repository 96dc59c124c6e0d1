#include "bench/figures.h"

#include <algorithm>
#include <array>
#include <thread>

#include "absl/strings/str_format.h"
#include "bench/contestant.h"
#include "protocol/io/output.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/move_text.h"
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

// The contestants take turns on each position, so that they meet the same noise.
void MeasureMistakes(const Setup& setup) {
  std::vector<CriticalPosition> positions = ReadCriticalPositions(setup.positions).value();
  if (std::ssize(positions) > setup.position_count) positions.resize(setup.position_count);
  std::vector<Contestant> contestants = StartAll(setup);
  std::vector<double> percent(contestants.size());
  for (const CriticalPosition& critical : positions) {
    for (std::size_t i = 0; i < contestants.size(); ++i) {
      contestants[i].Ask("bcinewgame\nposition fen " + FormatFen(critical.position) + "\nisready",
                         "readyok");
      const auto answer =
          contestants[i].Ask(absl::StrCat("go movetime ", setup.move_time_ms), "bestmove");
      const Move move = ParseMove(WordAfter(answer, "bestmove")).value_or(Move{});
      if (critical.IsMistake(move)) percent[i] += 100.0 / static_cast<double>(positions.size());
    }
  }
  PrintComparison(
      absl::StrCat("mistakes in ", positions.size(), " at ", setup.move_time_ms, " ms, percent"),
      percent);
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
                                                 {"memory", MeasureMemory}});

}  // namespace

std::span<const Figure> AllFigures() { return kFigures; }

}  // namespace baghchal
