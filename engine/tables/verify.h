// Checks stored values against the rules, with the move generator and none of the solver's code.
// If every value of every file agrees with the values after it, all are right.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "absl/status/statusor.h"
#include "engine/tables/table.h"

namespace baghchal {

struct Disagreement {
  Position position;
  ExactValue stored;
  ExactValue searched;
};

struct Verification {
  std::uint64_t checked = 0;
  std::optional<Disagreement> disagreement;  // The check stops at the first one.
};

// `next` is the file of the hand two below `file`'s; for the sliding phase it is `file` itself.
struct FilePair {
  const Table& file;
  const Table& next;
};

// Checks `samples` random positions, chosen by `seed`, with a search into the next file.
absl::StatusOr<Verification> VerifySample(FilePair files, int samples, std::uint64_t seed,
                                          int threads);

// The same for positions that the differences list in `file`'s hand: all, if there are no more than
// `samples`. They are far too few for a random sample to meet.
absl::StatusOr<Verification> VerifyListed(FilePair files, const Differences& differences,
                                          int samples, std::uint64_t seed, int threads);

// Checks every position by recomputing the layers between the two files. It holds two layers in
// memory, at a byte a position. `on_progress` gets the share done, from one thread at a time.
absl::StatusOr<Verification> VerifyAll(FilePair files, int threads,
                                       const std::function<void(double)>& on_progress);

}  // namespace baghchal
