// A run of `baghchal-train pressure`.
#include <algorithm>
#include <deque>

#include "absl/strings/str_format.h"
#include "engine/system/file.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "messages/train.h"
#include "protocol/os/output.h"
#include "tuning/train/pressure_learner.h"
#include "tuning/train/training.h"

namespace baghchal {
namespace {

constexpr int kTaughtRounds = 6;
constexpr double kShareOfWeakerRounds = 0.75;
constexpr int kRoundsRemembered = 60;
constexpr int kUsesOfATurn = 10;              // On average.
constexpr float kFirstPressureRate = 0.004F;  // It falls linearly to zero.

using RoundOfGames = std::vector<PressureGame>;

// The tigers get two games in three, since they win less often.
Side SideOfGame(int index) { return index % 3 == 0 ? kGoats : kTigers; }

double ShareWon(const RoundOfGames& games, Side side) {
  int played = 0;
  int won = 0;
  for (int i = 0; i < std::ssize(games); ++i) {
    if (SideOfGame(i) != side) continue;
    ++played;
    if (games[i].ending == PressureGame::Ending::kOpponentErred) ++won;
  }
  return won / std::max(static_cast<double>(played), 1.0);
}

std::vector<PressureSample> SamplesOf(const std::deque<RoundOfGames>& rounds,
                                      const PressureNetwork& network, int threads) {
  std::vector<std::vector<PressureSample>> by_round(rounds.size());
  ParallelFor(static_cast<int>(rounds.size()), threads, [&](int round, int) {
    for (const PressureGame& game : rounds[round])
      AddPressureSamples(game, network, by_round[round]);
  });
  std::vector<PressureSample> samples;
  for (const auto& more : by_round) samples.insert(samples.end(), more.begin(), more.end());
  return samples;
}

}  // namespace

absl::Status TrainPressure(const Oracle& oracle, const TrainingSettings& settings) {
  if (oracle.last_hand() < kGoatCount) return msg::pressure_needs_tables();
  std::vector<OpponentMemory> memories(settings.threads);
  for (OpponentMemory& memory : memories) RETURN_IF_ERROR(memory.tt.Resize(1));
  PressureLearner learner(settings.SeedOf(Stream::kWeights));
  std::deque<RoundOfGames> rounds;
  for (int round = 0; round < settings.rounds; ++round) {
    // Early games come from a weak network, so keep only the later half of the rounds.
    if (std::ssize(rounds) > std::min(round / 2 + 1, kRoundsRemembered)) rounds.pop_front();
    const double progress = static_cast<double>(round) / settings.rounds;
    RoundOfGames& games = rounds.emplace_back(settings.games);
    ParallelFor(settings.games, settings.threads, [&](int index, int thread) {
      Random random(SeedFor(SeedFor(settings.SeedOf(Stream::kSamples), round), index));
      const bool has_teacher = random.Chance(1 - static_cast<double>(round) / kTaughtRounds);
      // Weak opponents move quickly and err often, so they teach the most at first.
      FalliblePlayer opponent(std::min(progress / kShareOfWeakerRounds, 1.0), random,
                              memories[thread]);
      games[index] = PlayPressureGame(oracle, learner.network(), SideOfGame(index), has_teacher,
                                      opponent, random);
    });

    const std::vector<PressureSample> pool = SamplesOf(rounds, learner.network(), settings.threads);
    const std::size_t uses = kUsesOfATurn * pool.size() / rounds.size();
    for (std::size_t used = 0; used < uses; used += PressureLearner::kBatchSize)
      learner.Step(pool, kFirstPressureRate * static_cast<float>(1 - progress));
    PrintToStderr(absl::StrFormat("Round %d of %d: won %.1f%% as goats and %.1f%% as tigers",
                                  round + 1, settings.rounds, 100 * ShareWon(games, kGoats),
                                  100 * ShareWon(games, kTigers)));
    RETURN_IF_ERROR(ReplaceFile(settings.out / "pressure.bin", {BytesOf(learner.network())}));
  }
  return absl::OkStatus();
}

}  // namespace baghchal
