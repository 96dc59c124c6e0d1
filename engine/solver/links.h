// A tiger move in terms of the index. It leads from one class of tigers to another, and permutes
// the slots in the same way wherever the goats are.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/tables/index.h"

namespace baghchal {

// The parent is the position before the move, the child the one after.
struct Link {
  int child_class;
  // For each slot of the child, the matching slot of the parent. The point that the tiger left is
  // matched with the point where it landed.
  std::array<std::uint8_t, kSlotCount> parent_slot;
  Pattern landing;      // The parent's slot that must be empty.
  Pattern victim;       // The parent's slot that must hold a goat; 0 for a slide.
  Pattern child_empty;  // The same two slots in the child, where both are empty.
};

// For each class, every move that its tigers could make with the goats suitably placed.
using Links = std::vector<std::vector<Link>>;

Links LinkClasses();

}  // namespace baghchal
