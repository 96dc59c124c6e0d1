// Samples labelled positions of the kind that games and searches reach. It keeps more of those that
// the network gets wrong.
#pragma once

#include <cstdint>
#include <span>

#include "engine/eval/network.h"
#include "engine/oracle/oracle.h"

namespace baghchal {

struct Sample {
  Bitboard tigers;
  Bitboard goats;
  std::uint8_t turn;  // Twice the hand, plus the side to move.
  Outcome outcome;
  std::uint8_t plies;   // 0 if unknown.
  std::uint8_t rarity;  // The sampler kept it with probability 1 / rarity.

  Position position() const { return {tigers, goats, static_cast<Side>(turn % 2), turn / 2}; }
  ExactValue value() const {
    return {outcome, plies > 0 ? std::optional<int>(plies) : std::nullopt};
  }
};
static_assert(sizeof(Sample) == 12);

// How many banks, from the first, have positions that the oracle covers.
int CountCoveredBanks(const Oracle& oracle);

// One of `count` parts of `whole`, which differ in size by at most one.
template <typename T>
std::span<T> EqualPart(std::span<T> whole, int part, int count) {
  const std::size_t first = whole.size() * part / count;
  return whole.subspan(first, whole.size() * (part + 1) / count - first);
}

// Fills an EqualPart of `samples` for each covered bank, in the same way on any number of threads.
void GenerateSamples(const Oracle& oracle, const Network& network, std::uint64_t seed, int threads,
                     std::span<Sample> samples);

}  // namespace baghchal
