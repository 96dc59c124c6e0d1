// A run of `baghchal-train pressure`.
#include <algorithm>
#include <deque>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/eval/network_file.h"
#include "engine/system/file.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "messages/train.h"
#include "protocol/os/output.h"
#include "tuning/train/checkpoint.h"
#include "tuning/train/pressure_learner.h"
#include "tuning/train/training.h"

namespace baghchal {
namespace {

constexpr int kTaughtRounds = 6;
constexpr double kShareOfWeakerRounds = 0.5;
constexpr int kRoundsRemembered = 60;
constexpr int kUsesOfAGame = 10;              // On average.
constexpr float kFirstPressureRate = 0.004F;  // It falls linearly to zero.

using RoundOfGames = std::vector<PressureGame>;

// The tigers get three games in four, since they win less often.
Side SideOfGame(int index) { return index % 4 == 0 ? kGoats : kTigers; }

double ShareWon(const RoundOfGames& games, Side side) {
  int played = 0;
  int won = 0;
  for (int i = 0; i < std::ssize(games); ++i) {
    if (SideOfGame(i) != side) continue;
    ++played;
    if (games[i].opponent_erred) ++won;
  }
  return won / std::max(static_cast<double>(played), 1.0);
}

// The targets depend on the network, so they are worked out afresh for the games that are drawn.
std::vector<PressureSample> DrawSamples(const std::deque<RoundOfGames>& rounds,
                                        const Networks& networks, std::uint64_t seed, int threads) {
  std::array<std::vector<PressureSample>, kUsesOfAGame> parts;
  ParallelFor(kUsesOfAGame, threads, [&](int part, int) {
    Random random(SeedFor(seed, part));
    for (std::size_t drawn = 0; drawn < rounds.back().size(); ++drawn)
      AddPressureSamples(random.Pick(random.Pick(rounds)), networks, parts[part]);
  });
  std::vector<PressureSample> samples;
  for (const auto& part : parts) samples.insert(samples.end(), part.begin(), part.end());
  return samples;
}

// For the checkpoint. Each list is written as its length and then its items.
std::vector<std::uint64_t> Flattened(const std::deque<RoundOfGames>& rounds) {
  std::vector<std::uint64_t> words;
  const auto add = [&](auto... numbers) { (words.push_back(numbers), ...); };
  for (const RoundOfGames& games : rounds) {
    for (const PressureGame& game : games) {
      add(game.opponent_erred, game.turns.size());
      for (const PressureGame::Turn& turn : game.turns) {
        add(turn.position.Identity(), turn.losing_replies, turn.sequels.size());
        for (const auto& [position, replies] : turn.sequels) add(position.Identity(), replies);
      }
    }
  }
  return words;
}

std::deque<RoundOfGames> Unflattened(const std::vector<std::uint64_t>& words,
                                     int games_in_a_round) {
  std::deque<RoundOfGames> rounds;
  for (auto word = words.begin(); word != words.end();) {
    for (PressureGame& game : rounds.emplace_back(games_in_a_round)) {
      game.opponent_erred = *word++ != 0;
      game.turns.resize(*word++);
      for (PressureGame::Turn& turn : game.turns) {
        turn.position = Position::FromIdentity(*word++);
        turn.losing_replies = static_cast<int>(*word++);
        turn.sequels.resize(*word++);
        for (PressureGame::Sequel& sequel : turn.sequels)
          sequel = {Position::FromIdentity(*word++), static_cast<int>(*word++)};
      }
    }
  }
  return rounds;
}

RoundOfGames PlayRound(const Oracle& oracle, const Networks& networks, int round,
                       const TrainingSettings& settings, std::span<OpponentMemory> memories) {
  // Weak opponents move quickly and err often, so they teach the most at first.
  const double strength = std::min(round / (kShareOfWeakerRounds * settings.rounds), 1.0);
  RoundOfGames games(settings.games);
  ParallelFor(settings.games, settings.threads, [&](int index, int thread) {
    Random random(SeedFor(SeedFor(settings.SeedOf(Stream::kSamples), round), index));
    const bool has_teacher = random.Chance(1 - static_cast<double>(round) / kTaughtRounds);
    FalliblePlayer opponent(strength, networks.evaluation, random, memories[thread]);
    games[index] =
        PlayPressureGame(oracle, networks, SideOfGame(index), has_teacher, opponent, random);
  });
  return games;
}

}  // namespace

absl::Status TrainPressure(const Oracle& oracle, const Network& evaluation,
                           const TrainingSettings& settings) {
  if (oracle.last_hand() < kGoatCount) return msg::pressure_needs_tables();
  std::vector<OpponentMemory> memories(settings.threads);
  for (OpponentMemory& memory : memories) RETURN_IF_ERROR(memory.tt.Resize(1));
  const std::string flags = absl::StrFormat("--seed %d --rounds %d --games %d", settings.seed,
                                            settings.rounds, settings.games);
  const Checkpoint checkpoint(settings.out / "pressure-checkpoint.bin",
                              {flags, oracle.last_hand(), ChecksumOf(evaluation)});
  PressureLearner learner(evaluation, settings.SeedOf(Stream::kWeights));
  std::deque<RoundOfGames> rounds;
  if (checkpoint.Exists()) {
    std::vector<std::uint64_t> words;
    RETURN_IF_ERROR(learner.Restore(
        [&](PressureLearner::State& state) { return checkpoint.Load(state, words); }));
    rounds = Unflattened(words, settings.games);
  }
  const auto rounds_done = static_cast<int>(learner.state().rounds);
  if (rounds_done > 0) PrintToStderr(absl::StrCat("Resuming after round ", rounds_done));

  for (int round = rounds_done; round < settings.rounds; ++round) {
    // Early games come from a weak network, so keep only the later half of the rounds.
    if (std::ssize(rounds) > std::min(round / 2 + 1, kRoundsRemembered)) rounds.pop_front();
    rounds.push_back(PlayRound(oracle, learner.networks(), round, settings, memories));
    const std::vector<PressureSample> pool =
        DrawSamples(rounds, learner.networks(), SeedFor(settings.SeedOf(Stream::kBatches), round),
                    settings.threads);
    const float progress = static_cast<float>(round) / static_cast<float>(settings.rounds);
    learner.LearnRound(pool, pool.size() / PressureLearner::kBatchSize + 1,
                       kFirstPressureRate * (1 - progress));
    RETURN_IF_ERROR(
        ReplaceFile(settings.out / "pressure.bin", {BytesOf(learner.networks().pressure)}));
    const std::vector<std::uint64_t> words = Flattened(rounds);
    RETURN_IF_ERROR(checkpoint.Save(BytesOf(learner.state()), std::as_bytes(std::span(words))));
    PrintToStderr(absl::StrFormat("Round %d of %d: won %.1f%% as goats and %.1f%% as tigers",
                                  round + 1, settings.rounds, 100 * ShareWon(rounds.back(), kGoats),
                                  100 * ShareWon(rounds.back(), kTigers)));
  }
  return absl::OkStatus();
}

}  // namespace baghchal
