// How many positions each side wins. The solver counts them, and each file keeps its own share.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/position.h"

namespace baghchal {

struct Tally {
  std::array<std::uint64_t, 2> wins{};  // By Side.
  std::uint64_t draws = 0;

  void Add(const Tally& other, int times = 1) {
    wins[kGoats] += other.wins[kGoats] * times;
    wins[kTigers] += other.wins[kTigers] * times;
    draws += other.draws * times;
  }
  std::uint64_t Total() const { return wins[kGoats] + wins[kTigers] + draws; }
};

struct LongestWin {
  std::int64_t plies = -1;     // -1 if there is no win, or distances were not kept.
  std::uint64_t identity = 0;  // Position::Identity of the first such position found.
};

// For one number of goats in hand, one number captured and one side to move.
struct CensusRow {
  Tally all;                          // Symmetric images count separately.
  Tally distinct;                     // Symmetric images count once. Sliding phase only.
  std::array<LongestWin, 2> longest;  // By Side.

  void Add(const CensusRow& other, int images) {
    all.Add(other.all, images);
    distinct.Add(other.distinct);
    for (const Side side : {kGoats, kTigers}) {
      if (other.longest[side].plies > longest[side].plies) longest[side] = other.longest[side];
    }
  }
};

// By goats captured.
using LayerCensus = std::array<CensusRow, kCapturesToWin>;
// By side to move.
using HandCensus = std::array<LayerCensus, 2>;

// Adds the census of one class, which stands for `images` symmetric placements of the tigers.
inline void AddCensus(LayerCensus& total, const LayerCensus& part, int images) {
  for (int captured = 0; captured < kCapturesToWin; ++captured)
    total[captured].Add(part[captured], images);
}

}  // namespace baghchal
