#include "engine/solver/links.h"

#include <algorithm>
#include <utility>

namespace baghchal {
namespace {

Link MakeLink(const TigerClass& parent, Move move) {
  const TableIndex& index = TableIndex::Get();
  const auto [child_class, symmetry] = index.Orient(parent.tigers ^ Bit(move.from) ^ Bit(move.to));
  Link link = {.child_class = child_class,
               .landing = Pattern{1} << parent.slot_of_point[move.to],
               .victim = move.IsJump() ? Pattern{1} << parent.slot_of_point[move.Victim()] : 0};
  for (int slot = 0; slot < kSlotCount; ++slot) {
    const Point point = parent.point_of_slot[slot];
    const int child_slot =
        index.Class(child_class).slot_of_point[symmetry(point == move.to ? move.from : point)];
    link.parent_slot[child_slot] = slot;
    if (((link.landing | link.victim) >> slot & 1) != 0)
      link.child_empty |= Pattern{1} << child_slot;
  }
  return link;
}

// The sort key of a link. The placement solver skips positions that the tigers already win, so
// jumps, which win most often, come first. A link whose landing or victim is in the lowest slots
// comes last, since it must read every cache line but applies to only a part of each.
std::pair<bool, bool> Priority(const Link& link) {
  constexpr Pattern kLowestSlots = (1 << 9) - 1;  // Those that vary within a cache line.
  return {((link.landing | link.victim) & kLowestSlots) != 0, link.victim == 0};
}

}  // namespace

Links LinkClasses() {
  Links links(kClassCount);
  for (int number = 0; number < kClassCount; ++number) {
    const TigerClass& parent = TableIndex::Get().Class(number);
    for (const Point from : PointsOf(parent.tigers)) {
      for (const Point to : PointsOf((kStepsFrom[from] | kJumpsFrom[from]) & ~parent.tigers)) {
        const Move move = {from, to};
        if (move.IsJump() && Contains(parent.tigers, move.Victim())) continue;
        links[number].push_back(MakeLink(parent, move));
      }
    }
    std::ranges::stable_sort(links[number], {}, Priority);
  }
  return links;
}

}  // namespace baghchal
