// The settings of a run of baghchal-train.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "engine/eval/network.h"
#include "engine/system/random.h"
#include "engine/system/resources.h"

namespace baghchal {

// Each part of a run has its own stream of random numbers.
enum class Stream : std::uint8_t {
  kWeights,
  kSamples,
  kValidation,
  kTuning,
  kCalibration,
  kExport,
  kBatches
};

struct TrainingSettings {
  std::filesystem::path out = "training";
  std::shared_ptr<const Network> start;  // The starting weights; null for random ones.
  int seed = 1;
  int threads = CoreCount();
  int rounds = 90;
  int samples = 10'000'000;  // New ones in each round.
  int positions = 60'000;    // Critical ones, for each of validation and tuning.
  int tuning_steps = 200;
  int games = 1500;  // In each round of learning pressure.

  std::uint64_t SeedOf(Stream stream) const { return SeedFor(seed, static_cast<int>(stream)); }
};

}  // namespace baghchal
