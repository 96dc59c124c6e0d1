#include "tuning/train/hard_positions.h"

#include <algorithm>
#include <array>

#include "engine/engine.h"
#include "engine/oracle/critical_sampler.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

constexpr std::array<std::uint64_t, 2> kNodesThatFail = {1'000, 20'000};

bool IsHard(const CriticalPosition& critical, Engine& engine) {
  return std::ranges::all_of(kNodesThatFail, [&](std::uint64_t nodes) {
    engine.NewGame();
    const SearchRequest request = {.limits = {.nodes = nodes},
                                   .evaluator = Evaluator::kHandWritten};
    return critical.IsMistake(engine.Search(Game(critical.position), request).value().BestMove());
  });
}

}  // namespace

absl::StatusOr<std::vector<CriticalPosition>> SampleHardPositions(const Oracle& oracle, int count,
                                                                  std::uint64_t seed, int threads) {
  ASSIGN_OR_RETURN(const auto engines, Engine::CreateMany({.hash_mebibytes = 1}, threads));
  return SamplePositionsWithMistakes(oracle, count, seed, threads,
                                     [&](const CriticalPosition& critical, int thread) {
                                       return IsHard(critical, *engines[thread]);
                                     });
}

}  // namespace baghchal
