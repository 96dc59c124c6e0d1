// The files from which an interrupted training run resumes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/train/learner.h"
#include "tuning/train/settings.h"

namespace baghchal {

struct RoundRecord {
  std::uint64_t samples_learned;  // In all rounds so far. A reused sample counts again.
  double loss;                    // On the round's new samples, before any was learned.
  double mistakes;                // The share of validation positions failed at depth 1.
};

class Checkpoint {
 public:
  Checkpoint(const TrainingSettings& settings, int last_hand);

  // Restores the learner and returns the finished rounds, which are none for a new folder. Fails
  // if the settings differ from the saved ones.
  absl::StatusOr<std::vector<RoundRecord>> Load(Learner& learner) const;
  absl::Status Save(const Learner& learner, std::span<const RoundRecord> rounds) const;

  // The pool of samples is kept in numbered slots of one round each.
  absl::Status LoadSamples(int slot, std::span<Sample> samples) const;
  absl::Status SaveSamples(int slot, std::span<const Sample> samples) const;

 private:
  struct Header {
    std::int32_t version = 2;
    std::int32_t seed;
    std::int32_t threads;
    std::int32_t rounds;
    std::int32_t samples;
    std::int32_t positions;
    std::int32_t last_hand;
    std::int32_t state_size = sizeof(Learner::State);
    std::uint64_t start_checksum;  // Of the starting weights; 0 for random ones.

    bool operator==(const Header&) const = default;
  };

  std::filesystem::path SlotPath(int slot) const;

  const std::filesystem::path folder_;
  const Header header_;
};

}  // namespace baghchal
