#include "engine/oracle/critical_sampler.h"

#include <algorithm>

#include "engine/oracle/model_games.h"
#include "engine/system/parallel.h"

namespace baghchal {
namespace {

constexpr int kTacticPlies = 6;
constexpr int kDecisive = 100;

// Alpha-beta that sees only captures and the end of the game.
int SearchMaterial(const Position& position, int plies, int alpha, int beta) {
  const bool tigers_move = position.to_move() == kTigers;
  if (position.captured() == kCapturesToWin) return -kDecisive;
  if (tigers_move && !HasMoves(position)) return -kDecisive;
  if (plies == 0 || !HasMoves(position)) return position.captured() * (tigers_move ? 1 : -1);
  for (const Move move : GenerateMoves(position)) {
    alpha = std::max(alpha, -SearchMaterial(position.After(move), plies - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

bool HasQuietMistake(const CriticalPosition& critical) {
  const auto is_mistake = [&](const auto& valued) { return critical.IsMistake(valued.move); };
  const auto material_after = [&](Move move, int least) {
    return -SearchMaterial(critical.position.After(move), kTacticPlies - 1, -kDecisive, -least);
  };
  int best_right = -kDecisive;
  for (const auto& [move, value] : critical.moves) {
    if (!critical.IsMistake(move))
      best_right = std::max(best_right, material_after(move, best_right));
  }
  return std::ranges::any_of(critical.moves, [&](const auto& valued) {
    return is_mistake(valued) && material_after(valued.move, best_right - 1) >= best_right;
  });
}

// Fills `samples` with a fixed share of each kind of position: side to move, phase, and drawn or
// won.
void SampleBatch(const Oracle& oracle, Random& random, std::span<CriticalPosition> samples,
                 absl::FunctionRef<bool(const CriticalPosition&)> is_wanted) {
  const auto kind_of = [](int side, int phase, bool won) { return (phase * 2 + side) * 2 + won; };
  const int first_phase = PhaseOfHand(oracle.last_hand());
  std::array<std::vector<int>, kPhaseCount * 4> vacancies;
  for (int i = 0; i < std::ssize(samples); ++i)
    vacancies[kind_of(i % 2, first_phase + i / 2 % (kPhaseCount - first_phase), i % 5 == 0)]
        .push_back(i);

  constexpr double kChanceOfTrying = 0.25;  // Keeps down the samples from any one game.
  while (!std::ranges::all_of(vacancies, &std::vector<int>::empty)) {
    for (const Position& position : PlayModelGame(oracle, nullptr, random)) {
      if (!random.Chance(kChanceOfTrying)) continue;
      const Outcome outcome = oracle.Value(position).outcome;
      std::vector<int>& places =
          vacancies[kind_of(position.to_move(), PhaseOf(position), outcome == Outcome::kWin)];
      if (outcome == Outcome::kLoss || places.empty()) continue;
      CriticalPosition critical = *WithValues(position, std::bind_front(&Oracle::Value, &oracle));
      if (!critical.HasMistake() || !is_wanted(critical)) continue;
      samples[places.back()] = std::move(critical);
      places.pop_back();
    }
  }
}

}  // namespace

std::vector<CriticalPosition> SamplePositionsWithMistakes(
    const Oracle& oracle, int count, std::uint64_t seed, int threads,
    absl::FunctionRef<bool(const CriticalPosition&, int thread)> is_wanted) {
  constexpr int kBatchSize = 600;
  std::vector<CriticalPosition> positions(count);
  const auto fill = [&](int index, std::span<CriticalPosition> batch, int thread) {
    Random random(SeedFor(seed, index));
    SampleBatch(oracle, random, batch,
                [&](const CriticalPosition& critical) { return is_wanted(critical, thread); });
  };
  ParallelForParts(std::span(positions), kBatchSize, threads, fill);
  return positions;
}

std::vector<CriticalPosition> SampleCriticalPositions(const Oracle& oracle, int count,
                                                      std::uint64_t seed, int threads) {
  return SamplePositionsWithMistakes(
      oracle, count, seed, threads,
      [](const CriticalPosition& critical, int) { return HasQuietMistake(critical); });
}

}  // namespace baghchal
