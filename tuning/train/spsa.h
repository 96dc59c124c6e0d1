// Tunes the search parameters by SPSA (Spall, "Multivariate stochastic approximation using a
// simultaneous perturbation gradient approximation", 1992).
#pragma once

#include <cstdint>
#include <functional>

#include "engine/search/parameters.h"

namespace baghchal {

// How much better the first parameters did than the second in trial number `step`: about 1 for a
// difference as large as the trial's own noise.
using Trial = std::function<double(const SearchParameters&, const SearchParameters&, int step)>;

SearchParameters TuneBySpsa(const SearchParameters& start, int steps, std::uint64_t seed,
                            const Trial& trial);

}  // namespace baghchal
