#include "engine/solver/transfer.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace baghchal {
namespace {

using Outers = TransferPlan::Outers;

constexpr bool IsLane(int slot) { return slot < kLaneSlots; }

Outers OutersOf(int child_slot, int parent_slot) {
  return {static_cast<std::uint16_t>(1 << (child_slot - kLaneSlots)),
          static_cast<std::uint16_t>(1 << (parent_slot - kLaneSlots))};
}

// Given all the ways to fill some slots with goats, extends them by one more slot.
template <typename List>
void AddSlot(List& ways, Outers slot) {
  const std::size_t count = ways.size();
  ways.resize(2 * count);
  for (std::size_t i = 0; i < count; ++i) {
    ways[count + i] = {static_cast<std::uint16_t>(ways[i].child | slot.child),
                       static_cast<std::uint16_t>(ways[i].parent | slot.parent)};
  }
}

// `lanes` says which slot of the parent each lane holds, and ends up holding lane slots only.
void PlanExchanges(const Link& link, std::array<int, kLaneSlots>& lanes, TransferPlan& plan) {
  plan.group = {{0, 0}};
  // A slot that can go straight to its own lane does, which saves a swap.
  for (const bool straight_only : {true, false}) {
    for (int slot = kLaneSlots; slot < kSlotCount; ++slot) {
      const int incoming = link.parent_slot[slot];
      if (!IsLane(incoming) || std::ranges::count(lanes, incoming) > 0) continue;
      const int lane =
          straight_only ? incoming
                        : static_cast<int>(std::ranges::find_if_not(lanes, IsLane) - lanes.begin());
      if (IsLane(lanes[lane])) continue;
      AddSlot(plan.group, OutersOf(slot, std::exchange(lanes[lane], incoming)));
      plan.exchanged_lanes.push_back(lane);
    }
  }
  assert(plan.exchanged_lanes.size() <= TransferPlan::kMaxExchanges);
}

void PlanSwaps(std::array<int, kLaneSlots> lanes, TransferPlan& plan) {
  for (int lane = 0; lane < kLaneSlots; ++lane) {
    const int other = static_cast<int>(std::ranges::find(lanes, lane) - lanes.begin());
    if (other == lane) continue;
    std::swap(lanes[lane], lanes[other]);
    plan.swaps.push_back({(1 << other) - (1 << lane), ~kLanesWithout[lane] & kLanesWithout[other]});
  }
}

// The child is read in order, since it comes from main memory while the parent stays in the cache.
void PlanBatches(const Link& link, TransferPlan& plan) {
  absl::InlinedVector<Outers, 1 << TransferPlan::kLowSlots> low = {{0, 0}};
  plan.high = {{0, 0}};
  plan.slots_in_a_group = 0;
  for (int slot = 0; slot < kSlotCount; ++slot) {
    if ((link.child_empty >> slot & 1) != 0) continue;
    if (IsLane(slot) || IsLane(link.parent_slot[slot])) {
      ++plan.slots_in_a_group;
    } else if (low.size() < plan.low.size()) {
      AddSlot(low, OutersOf(slot, link.parent_slot[slot]));
    } else {
      AddSlot(plan.high, OutersOf(slot, link.parent_slot[slot]));
    }
  }
  int next = 0;
  for (int goats = 0; goats <= TransferPlan::kLowSlots; ++goats) {
    plan.low_start[goats] = next;
    for (const int way : TableIndex::Get().OutersWith(goats).first(TableIndex::kLanesWith[goats])) {
      plan.low[next++] = low[way];
    }
  }
  plan.low_start.back() = next;
}

}  // namespace

TransferPlan::TransferPlan(const Link& link)
    : victim_outer(link.victim >> kLaneSlots),
      empty_outers((link.landing | link.victim) >> kLaneSlots),
      captures(link.victim != 0 ? 1 : 0) {
  static_assert(kLowSlots == kLaneSlots, "PlanBatches borrows the order of the lanes");
  std::array<int, kLaneSlots> lanes{};
  std::copy_n(link.parent_slot.begin(), kLaneSlots, lanes.begin());
  PlanExchanges(link, lanes, *this);
  PlanSwaps(lanes, *this);
  PlanBatches(link, *this);
  for (const int lane : PointsOf((link.landing | link.victim) % kLaneCount))
    allowed_lanes &= kLanesWithout[lane];
  victim_shift = static_cast<int>(link.victim % kLaneCount);
}

}  // namespace baghchal
