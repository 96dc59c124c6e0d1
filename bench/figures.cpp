#include "bench/figures.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <thread>

#include "absl/strings/str_format.h"
#include "bench/contestant.h"
#include "engine/system/parallel.h"
#include "engine/system/resources.h"
#include "messages/bench.h"
#include "protocol/bci/options/settings.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/os/output.h"
#include "tuning/suite/positions/suite_file.h"
#include "tuning/train/chart/chart.h"

namespace baghchal {
namespace {

template <typename Work>
double SecondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Contestant 0 is the engine, and the baselines follow it.
std::size_t ContestantCount(const Setup& setup) { return 1 + setup.baselines.size(); }

std::string NameOf(const Setup& setup, std::size_t contestant) {
  return contestant == 0 ? "baghchal" : setup.baselines[contestant - 1].name;
}

const std::string& CommandOf(const Setup& setup, std::size_t contestant) {
  return contestant == 0 ? setup.engine : setup.baselines[contestant - 1].command;
}

std::vector<Contestant> StartAll(const Setup& setup) {
  std::vector<Contestant> contestants;
  for (std::size_t i = 0; i < ContestantCount(setup); ++i)
    contestants.emplace_back(CommandOf(setup, i));
  return contestants;
}

// One contestant's figure, and how it is shown.
struct Reading {
  double value;
  std::string text = absl::StrFormat("%8.2f", value);
};

Reading ShareOf(int count, std::size_t total) {
  const double percent = 100.0 * count / static_cast<double>(std::max<std::size_t>(total, 1));
  return {percent, absl::StrFormat("%8d   %.2f%%", count, percent)};
}

Reading MedianOf(std::vector<double> samples) {
  std::ranges::sort(samples);
  const double median = samples[samples.size() / 2];
  return {median, absl::StrFormat("%8.2f   median of %d, from %.2f to %.2f", median, samples.size(),
                                  samples.front(), samples.back())};
}

void PrintComparison(const Setup& setup, const std::string& what,
                     const std::vector<Reading>& readings) {
  PrintLine(what);
  for (std::size_t i = 0; i < readings.size(); ++i) {
    std::string line = absl::StrFormat("  %-12s %s", NameOf(setup, i), readings[i].text);
    if (i > 0 && readings[i].value > 0) {
      absl::StrAppendFormat(&line, "   baghchal / %s = %.3f", NameOf(setup, i),
                            readings[0].value / readings[i].value);
    }
    PrintLine(line);
  }
}

using Samples = std::vector<std::vector<double>>;  // By contestant, then round.

void PrintMedians(const Setup& setup, const std::string& what, const Samples& samples) {
  std::vector<Reading> medians;
  std::ranges::transform(samples, std::back_inserter(medians), MedianOf);
  PrintComparison(setup, what, medians);
}

using Counts = std::vector<std::atomic<int>>;  // By contestant.

std::vector<Reading> SharesOf(const Counts& counts, std::size_t total) {
  std::vector<Reading> shares;
  for (const std::atomic<int>& count : counts) shares.push_back(ShareOf(count, total));
  return shares;
}

void MeasurePerft(const Setup& setup) {
  const std::string command = absl::StrCat("go perft ", setup.perft_depth);
  std::vector<Reading> seconds;
  for (Contestant& contestant : StartAll(setup))
    seconds.push_back({SecondsFor([&] { contestant.Ask(command, "nodes"); })});
  PrintComparison(setup, absl::StrCat("perft ", setup.perft_depth, ", seconds"), seconds);
}

std::vector<CriticalPosition> PositionsOf(const Setup& setup) {
  std::vector<CriticalPosition> positions = ReadSuite(setup.positions).value();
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

// The contestants take turns on each position, so that a busy machine affects them alike.
Counts CountMistakes(const Setup& setup, std::span<const CriticalPosition> positions,
                     int milliseconds) {
  std::vector<std::vector<Contestant>> by_thread(CoreCount());
  for (auto& contestants : by_thread) contestants = StartAll(setup);
  Counts mistakes(ContestantCount(setup));
  ParallelFor(static_cast<int>(positions.size()), CoreCount(), [&](int index, int thread) {
    const CriticalPosition& critical = positions[index];
    for (std::size_t i = 0; i < mistakes.size(); ++i) {
      if (critical.IsMistake(
              AskForMove(by_thread[thread][i], Game(critical.position), milliseconds)))
        ++mistakes[i];
    }
  });
  return mistakes;
}

void MeasureMistakes(const Setup& setup) {
  constexpr std::array kColours = {kChartBlue, kChartOrange, "#2e8b57", "#7b4fa3"};
  const std::vector<CriticalPosition> positions = PositionsOf(setup);
  const std::string file = std::filesystem::path(setup.positions).filename().string();
  // A logarithmic axis has no zero, so no mistakes are plotted as half of one.
  const double half_a_mistake = 50 / static_cast<double>(positions.size());
  std::vector<Series> curves;
  for (std::size_t i = 0; i < ContestantCount(setup); ++i)
    curves.push_back({NameOf(setup, i), kColours[i % kColours.size()]});
  std::vector<double> plotted;
  for (const int milliseconds : setup.move_times_ms) {
    const std::vector<Reading> shares =
        SharesOf(CountMistakes(setup, positions, milliseconds), positions.size());
    PrintComparison(setup,
                    absl::StrCat("mistakes in ", positions.size(), " positions of ", file, " at ",
                                 milliseconds, " ms"),
                    shares);
    for (std::size_t i = 0; i < shares.size(); ++i)
      curves[i].dots.push_back({static_cast<double>(milliseconds),
                                plotted.emplace_back(std::max(shares[i].value, half_a_mistake))});
  }
  if (setup.plot.empty()) return;
  const auto [shortest, longest] = std::ranges::minmax(setup.move_times_ms);
  const auto [fewest, most] = std::ranges::minmax(plotted);
  std::ofstream(setup.plot) << DrawChart(
                                   "Mistakes on the positions of " + file + ", with no tables",
                                   LogarithmicAxis("milliseconds a move", shortest, longest),
                                   LogarithmicAxis("mistakes, %", fewest, most), curves)
                            << '\n';
}

// Whether a second thread is worth 70% more time, on the hands where mistakes are commonest.
void MeasureMistakesOnThreads(const Setup& setup) {
  std::vector<CriticalPosition> positions = PositionsOf(setup);
  std::erase_if(positions, [](const CriticalPosition& critical) {
    return critical.position.in_hand() < 8 || critical.position.in_hand() > 14;
  });
  Contestant one(setup.engine);
  Contestant two(setup.engine);
  two.Ask("setoption name Threads value 2\nisready", "readyok");
  int on_one = 0;
  int on_two = 0;
  for (const CriticalPosition& critical : positions) {
    on_one += critical.IsMistake(AskForMove(one, Game(critical.position), 17)) ? 1 : 0;
    on_two += critical.IsMistake(AskForMove(two, Game(critical.position), 10)) ? 1 : 0;
  }
  PrintLine(
      absl::StrFormat("mistakes in %d positions with 8 to 14 in hand: %d on two threads for 10 ms, "
                      "%d on one for 17",
                      positions.size(), on_two, on_one));
}

// The contestant moves first, with 100 ms a move. Our engine defends, with tables.
GameStatus PlayWonPosition(const Setup& setup, std::size_t contestant, const Position& position) {
  Contestant attacker(CommandOf(setup, contestant));
  Contestant defender(setup.engine);
  defender.Ask(
      "setoption name Tables value " + setup.tables + "\nsetoption name Traps value false\nisready",
      "readyok");
  Game game(position, {.move_limit = 200});
  while (!game.IsOver()) {
    const bool attacks = game.position().to_move() == position.to_move();
    const Move move = AskForMove(attacks ? attacker : defender, game, attacks ? 100 : 50);
    if (!game.IsLegal(move)) throw absl::BadStatusOrAccess(msg::engine_moved_illegally());
    game.Play(move);
  }
  return game.Status();
}

void MeasureConversion(const Setup& setup) {
  std::vector<CriticalPosition> positions = PositionsOf(setup);
  std::erase_if(positions, [](const CriticalPosition& critical) {
    return critical.value.outcome == Outcome::kDraw;
  });
  if (!Tablebase(TableFolder(setup.tables).value()).HasWholeGame(BlockedGoats::kDraw))
    throw absl::BadStatusOrAccess(msg::defender_needs_tables());
  Counts wins(ContestantCount(setup));
  Counts repetitions(ContestantCount(setup));
  ParallelFor(static_cast<int>(positions.size()), CoreCount(), [&](int index, int) {
    const Position& position = positions[index].position;
    for (std::size_t i = 0; i < wins.size(); ++i) {
      const GameStatus ending = PlayWonPosition(setup, i, position);
      wins[i] += Winner(ending) == position.to_move() ? 1 : 0;
      repetitions[i] += ending == GameStatus::kRepetition ? 1 : 0;
    }
  });
  PrintComparison(setup, absl::StrCat("won of ", positions.size(), " won positions"),
                  SharesOf(wins, positions.size()));
  PrintComparison(setup, "drawn by repetition", SharesOf(repetitions, positions.size()));
}

double NodesInASecond(Contestant& contestant, int threads) {
  contestant.Ask(
      absl::StrCat("setoption name Threads value ", threads, "\nbcinewgame\ngo movetime 1000"),
      "bestmove");
  return contestant.nodes();
}

void MeasureThreads(const Setup& setup) {
  std::vector<Contestant> contestants = StartAll(setup);
  Samples millions(contestants.size());
  Samples ratios(contestants.size());
  for (int round = 0; round < 7; ++round) {
    for (std::size_t i = 0; i < contestants.size(); ++i) {
      const double one = NodesInASecond(contestants[i], 1);
      millions[i].push_back(one / 1e6);
      ratios[i].push_back(NodesInASecond(contestants[i], 2) / one);
    }
  }
  PrintMedians(setup, "million nodes a second on one thread", millions);
  PrintMedians(setup, "nodes on two threads over nodes on one", ratios);
}

void MeasureLatency(const Setup& setup) {
  Samples start_ms(ContestantCount(setup));
  Samples stop_ms(ContestantCount(setup));
  for (int round = 0; round < 51; ++round) {
    for (std::size_t i = 0; i < start_ms.size(); ++i) {
      std::optional<Contestant> contestant;
      start_ms[i].push_back(1000 * SecondsFor([&] { contestant.emplace(CommandOf(setup, i)); }));
      contestant->Ask("go infinite\nisready", "readyok");
      std::this_thread::sleep_for(std::chrono::milliseconds(round));
      stop_ms[i].push_back(1000 * SecondsFor([&] { contestant->Ask("stop", "bestmove"); }));
    }
  }
  PrintMedians(setup, "from starting to bciok, ms", start_ms);
  PrintMedians(setup, "from stop to bestmove, ms", stop_ms);
}

void MeasureMemory(const Setup& setup) {
  std::vector<Contestant> contestants = StartAll(setup);
  for (const int hash : {16, 256}) {
    std::vector<Reading> mebibytes;
    for (Contestant& contestant : contestants) {
      contestant.Ask(absl::StrCat("setoption name Hash value ", hash,
                                  "\nsetoption name Threads value 2\ngo movetime 2000"),
                     "bestmove");
      mebibytes.push_back({contestant.PeakMebibytes() - hash});
    }
    PrintComparison(setup, absl::StrCat("peak MiB beyond a Hash of ", hash), mebibytes);
  }
}

// With tables, a search to the greatest depth fills the tree of traps, and looking up every move of
// many positions fills the tables' cache. Without them, the search is as long as we can wait for.
void MeasureLongSearches(const Setup& setup) {
  constexpr int kHash = 16;
  const std::vector<CriticalPosition> positions = PositionsOf(setup);
  for (const std::string& tables : {std::string("none"), setup.tables}) {
    std::vector<Reading> mebibytes;
    for (Contestant& contestant : StartAll(setup)) {
      contestant.Ask(
          absl::StrCat("setoption name Hash value ", kHash, "\nsetoption name Tables value ",
                       tables,
                       "\nsetoption name Threads value 2\nsetoption name MultiPV value all"
                       "\nsetoption name ShowPressure value true\nisready"),
          "readyok");
      for (const CriticalPosition& critical : positions)
        contestant.Ask("position fen " + FormatFen(critical.position) + "\ngo depth 1", "bestmove");
      contestant.Ask("position startpos\ngo nodes 200000000", "bestmove");
      mebibytes.push_back({contestant.PeakMebibytes() - kHash});
    }
    PrintComparison(setup, "peak MiB beyond Hash after long searches, with tables: " + tables,
                    mebibytes);
  }
}

// Leaves out any baseline that has no Threads option. Such a baseline may be as simple as the
// textbook engine, which has no options and cannot be stopped.
template <void (*kMeasure)(const Setup&)>
void WithoutBareBaselines(const Setup& setup) {
  Setup fewer = setup;
  std::erase_if(fewer.baselines, [](const Baseline& baseline) {
    return !Contestant(baseline.command).has_threads();
  });
  kMeasure(fewer);
}

constexpr auto kFigures =
    std::to_array<Figure>({{"perft", MeasurePerft},
                           {"mistakes", MeasureMistakes},
                           {"mistakes-on-threads", MeasureMistakesOnThreads},
                           {"threads", WithoutBareBaselines<MeasureThreads>},
                           {"latency", WithoutBareBaselines<MeasureLatency>},
                           {"memory", WithoutBareBaselines<MeasureMemory>},
                           {"long-searches", WithoutBareBaselines<MeasureLongSearches>},
                           {"conversion", MeasureConversion}});

}  // namespace

std::span<const Figure> AllFigures() { return kFigures; }

}  // namespace baghchal
