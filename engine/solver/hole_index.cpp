#include "engine/solver/hole_index.h"

#include <algorithm>
#include <numeric>

namespace baghchal {

HoleIndex::HoleIndex() {
  // Sort the low parts by their holes, so that those allowed beside any high part are a prefix.
  std::vector<Pattern> lows(low_.size());
  std::iota(lows.begin(), lows.end(), 0);
  std::ranges::stable_sort(lows, {}, Count);
  for (std::size_t i = 0; i < lows.size(); ++i) low_[lows[i]] = i;

  for (Pattern high = 0; high < high_.size(); ++high) {
    // The pattern with no hole is left out, which moves the first numbers down by one.
    high_[high] = holes_.size() - (high == 0 ? 1 : 0);
    for (const Pattern low : lows) {
      const Pattern holes = high << kLowSlots | low;
      if (Count(holes) > kCapturesToWin) break;
      if (holes != 0) holes_.push_back(holes);
    }
  }
  for (const Pattern goats : TableIndex::Get().PatternsOf(0))
    in_file_order_.push_back(NumberOf(goats ^ kAllSlots));
}

}  // namespace baghchal
