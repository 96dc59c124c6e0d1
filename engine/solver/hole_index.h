// Numbers the patterns of the sliding phase by their holes: the one to five empty slots. It is
// quicker than the files' index, since it adds an entry from each of two small tables.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/tables/index.h"

namespace baghchal {

class HoleIndex {
 public:
  using Number = std::uint16_t;

  HoleIndex();

  Number NumberOf(Pattern holes) const {
    return high_[holes >> kLowSlots] + low_[holes % low_.size()];
  }
  // The patterns of holes, indexed by their number.
  std::span<const Pattern> holes() const { return holes_; }
  // The numbers, in the order of a file.
  std::span<const Number> in_file_order() const { return in_file_order_; }

 private:
  static constexpr int kLowSlots = 10;

  std::array<Number, 1 << kLowSlots> low_{};
  std::array<Number, 1 << (kSlotCount - kLowSlots)> high_{};
  std::vector<Pattern> holes_;
  std::vector<Number> in_file_order_;
};

}  // namespace baghchal
