// Propagates a whole class's values back along one tiger move: the inner loop of the solver.
//
// A link permutes slots. Among outer slots that only changes which cell is read. Where it reaches
// the lanes, bits must move, in two stages:
//   1. An exchange makes an outer slot of the child a lane, and a lane an outer slot. It mixes a
//      pair of cells, so n exchanges work on groups of 2^n.
//   2. A swap exchanges two lane slots within each cell.
// Cells go through these stages in batches that stay in the first-level cache.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "absl/container/inlined_vector.h"
#include "engine/solver/cell.h"
#include "engine/solver/links.h"

namespace baghchal {

struct TransferPlan {
  explicit TransferPlan(const Link& link);

  // Matching outer parts of the child and of the parent.
  struct Outers {
    std::uint16_t child;
    std::uint16_t parent;
  };
  struct Swap {
    int distance;
    Lanes low;  // The lanes that trade places with those `distance` above them.
  };

  // The slots that are outer on both sides, and free, are split in two. Each way to fill the high
  // ones makes a batch, with a group for each way to fill the low ones.
  static constexpr int kLowSlots = 6;
  static constexpr int kMaxExchanges = 2;
  std::array<Outers, 1 << kLowSlots> low;    // By their number of goats.
  std::array<int, kLowSlots + 2> low_start;  // Where each number starts.
  absl::InlinedVector<Outers, 1 << (kOuterSlots - kLowSlots)> high;
  absl::InlinedVector<Outers, 1 << kMaxExchanges> group;

  absl::InlinedVector<int, kMaxExchanges> exchanged_lanes;
  absl::InlinedVector<Swap, kLaneSlots> swaps;

  // What the move needs of the parent: an empty landing point and, for a jump, the victim.
  Lanes allowed_lanes = kAllLanes;
  int victim_shift = 0;
  std::uint16_t victim_outer = 0;
  std::uint16_t empty_outers;

  int captures;          // 1 for a jump.
  int slots_in_a_group;  // Those of them that can hold a goat.
};

namespace transfer_stages {

// Both stages treat every word alike, so they see a row of cells as whole vectors.
using Wide = Lanes __attribute__((vector_size(32), may_alias));

template <typename CellType>
struct alignas(Wide) alignas(CellType) Row {
  std::array<CellType, 1 << TransferPlan::kLowSlots> cells;

  Wide* vectors() { return reinterpret_cast<Wide*>(cells.data()); }
  static int VectorsFor(int count) { return (count * sizeof(CellType) - 1) / sizeof(Wide) + 1; }
};

inline void Exchange(Wide* without, Wide* with, int count, int lane) {
  const int distance = 1 << lane;
  const Lanes low = kLanesWithout[lane];
  for (int i = 0; i < count; ++i) {
    const Wide first = without[i];
    const Wide differing = (first >> distance ^ with[i]) & low;
    with[i] ^= differing;
    without[i] = first ^ differing << distance;
  }
}

inline void SwapLanes(Wide* words, int count, TransferPlan::Swap swap) {
  for (int i = 0; i < count; ++i) {
    const Wide differing = (words[i] >> swap.distance ^ words[i]) & swap.low;
    words[i] ^= differing ^ differing << swap.distance;
  }
}

// `ahead` leads from a cell of the child to one that a later batch will want.
template <typename CellType>
void TransferBatch(const TransferPlan& plan, std::span<const TransferPlan::Outers> low,
                   const CellType* child, int ahead, CellType* parent) {
  const int count = static_cast<int>(low.size());
  const int members = static_cast<int>(plan.group.size());
  const Lanes allowed = plan.allowed_lanes;
  const int victim_shift = plan.victim_shift;
  if (members == 1 && plan.swaps.empty()) {
    for (const TransferPlan::Outers at : low) {
      __builtin_prefetch(child + at.child + ahead);
      parent[at.parent].RaiseTo({(child[at.child].planes & allowed) << victim_shift});
    }
    return;
  }

  std::array<Row<CellType>, 1 << TransferPlan::kMaxExchanges> rows;
  const int vectors = Row<CellType>::VectorsFor(count);
  for (int member = 0; member < members; ++member) {
    const CellType* source = child + plan.group[member].child;
    for (int i = 0; i < count; ++i) {
      __builtin_prefetch(source + low[i].child + ahead);
      rows[member].cells[i] = source[low[i].child];
    }
  }
  int bit = 1;
  for (const int lane : plan.exchanged_lanes) {
    for (int member = 0; member < members; ++member) {
      if ((member & bit) == 0)
        Exchange(rows[member].vectors(), rows[member | bit].vectors(), vectors, lane);
    }
    bit *= 2;
  }
  for (int member = 0; member < members; ++member) {
    if ((plan.group[member].parent & plan.empty_outers) != 0) continue;
    for (const TransferPlan::Swap swap : plan.swaps)
      SwapLanes(rows[member].vectors(), vectors, swap);
    CellType* target = parent + plan.group[member].parent;
    for (int i = 0; i < count; ++i) {
      target[low[i].parent].RaiseTo({(rows[member].cells[i].planes & allowed) << victim_shift});
    }
  }
}

}  // namespace transfer_stages

// Raises each position of `parent` that has the move to the value of the position that it leads
// to. Lanes whose number of goats is outside `goats` end up with values that mean nothing.
template <typename CellType>
void Transfer(const TransferPlan& plan, GoatRange goats, const CellType* child, CellType* parent) {
  const auto low_start = [&](int count) {
    return plan.low.begin() + plan.low_start[std::clamp(count, 0, TransferPlan::kLowSlots + 1)];
  };
  for (std::size_t batch = 0; batch < plan.high.size(); ++batch) {
    const TransferPlan::Outers high = plan.high[batch];
    const int ahead = plan.high[std::min(batch + 2, plan.high.size() - 1)].child - high.child;
    const int placed = Count(high.child) + plan.captures;
    const std::span low(low_start(goats.fewest - placed - plan.slots_in_a_group),
                        low_start(goats.most - placed + 1));
    if (low.empty()) continue;
    transfer_stages::TransferBatch(plan, low, child + high.child, ahead,
                                   parent + high.parent + plan.victim_outer);
  }
}

}  // namespace baghchal
