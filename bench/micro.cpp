// The speed of each part of the engine, on positions from real play.
#include <benchmark/benchmark.h>

#include "engine/engine.h"
#include "engine/eval/built_in.h"
#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "tests/support/folders.h"
#include "tuning/suite/positions/suite_file.h"

namespace baghchal {
namespace {

// Times `work` on one position after another.
template <typename Work>
void OverPositions(benchmark::State& state, Work work) {
  static const auto kPositions = ReadSuite(SourceFile("tests/data/critical.tsv")).value();
  std::size_t next = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(work(kPositions[next].position));
    if (++next == kPositions.size()) next = 0;
  }
}

void MoveGeneration(benchmark::State& state) { OverPositions(state, GenerateMoves); }
BENCHMARK(MoveGeneration);

void PerftSix(benchmark::State& state) {
  std::uint64_t leaves = 0;
  for ([[maybe_unused]] const auto iteration : state) leaves += Perft(Position(), 6).value();
  state.SetItemsProcessed(static_cast<std::int64_t>(leaves));
}
BENCHMARK(PerftSix)->Unit(benchmark::kMillisecond);

void Evaluation(benchmark::State& state) {
  const InstructionSet set = SupportedInstructionSets()[state.range()];
  state.SetLabel(std::string(NameOf(set)));
  OverPositions(
      state, [&](const Position& position) { return Evaluate(BuiltInNetwork(), position, set); });
}
BENCHMARK(Evaluation)->DenseRange(0, static_cast<int>(SupportedInstructionSets().size()) - 1);

void TableProbeAndStore(benchmark::State& state) {
  TranspositionTable table;
  if (!table.Resize(state.range()).ok()) return state.SkipWithError("not enough memory");
  Random random(1);
  Position position;
  for ([[maybe_unused]] const auto iteration : state) {
    position =
        HasEnded(position) ? Position() : position.After(random.Pick(GenerateMoves(position)));
    benchmark::DoNotOptimize(table.Probe(position, 0));
    table.Store(position, 0, {});
  }
}
BENCHMARK(TableProbeAndStore)->ArgName("MiB")->Arg(1)->Arg(256);

void SearchToDepthTen(benchmark::State& state) {
  const auto engine = Engine::Create({}).value();
  std::uint64_t nodes = 0;
  OverPositions(state, [&](const Position& position) {
    engine->NewGame();
    return nodes +=
           engine->Search(Game(position), {.limits = {.depth = 10}, .traps = false})->nodes;
  });
  state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
}
BENCHMARK(SearchToDepthTen)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace baghchal
