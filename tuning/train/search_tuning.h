// Tunes the search parameters against exact mistakes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/oracle/oracle.h"
#include "tuning/train/batch_searcher.h"
#include "tuning/train/settings.h"

namespace baghchal {

// Starts from the built-in values, and samples its own positions.
SearchParameters TuneSearch(const Oracle& oracle, const Network& network, BatchSearcher& searcher,
                            const TrainingSettings& settings);

// The share of positions failed with each set of parameters, at one limit on nodes.
struct Comparison {
  std::uint64_t nodes;
  double built_in;
  double tuned;
};

std::vector<Comparison> CompareOnPositions(const Network& network, const SearchParameters& tuned,
                                           BatchSearcher& searcher,
                                           std::span<const CriticalPosition> positions);

}  // namespace baghchal
