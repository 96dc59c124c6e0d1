// Searches positions with engines in this process, one for each thread, with no tables.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/engine.h"
#include "tuning/suite/positions/critical.h"

namespace baghchal {

class BatchSearcher {
 public:
  static absl::StatusOr<BatchSearcher> Create(int threads);

  // Makes the engines search with a copy of `network`.
  void Prepare(const Network& network, const SearchParameters& parameters);

  // The best line of each position. The hash is cleared before each search.
  std::vector<Line> Search(std::span<const Position> positions, const Limits& limits);
  int CountMistakes(std::span<const CriticalPosition> positions, const Limits& limits);

 private:
  std::vector<std::unique_ptr<Engine>> engines_;
};

}  // namespace baghchal
