// Propagates a whole class's values back along the tigers' moves: the inner loop of the solver.
//
// Reading the children from main memory is the bottleneck. So they are prefetched, and skipped for
// any part of the parent that already has the highest code.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/solver/cell.h"
#include "engine/solver/kernel.h"
#include "engine/solver/links.h"
#include "engine/solver/transfer_plan.h"

namespace baghchal {
BAGHCHAL_BEGIN_INLINED

// Finds the tigers' best move in each position of a class, one link at a time. It works on strips
// of cells that fill a cache line. A strip is open while a further move could raise a value in it.
template <typename CellType>
class BestTigerMove {
 public:
  // Starts each position that has a number of goats in `goats` at the code `trapped`. The other
  // lanes start at the top, so that they never keep a strip open.
  BestTigerMove(GoatRange goats, int trapped, Plane* parent) : parent_(parent) {
    const GoatRange in_strips = {goats.fewest - kCellSlots, goats.most + kCellSlots};
    CellType::ForEachGroup(in_strips, [&](int outer_goats, CellNumbers numbers) {
      const Bits in_range = Bits::WithGoats(goats.fewest - outer_goats, goats.most - outer_goats);
      CellType start = CellType::Filled(~0);
      start.Take(CellType::Filled(trapped), in_range);
      for (const int number : numbers) start.Store(parent, number);
      if (AllZero(in_range)) return;
      for (const int number : numbers) is_open_[number / kCellsPerStrip] = true;
    });
  }

  // Raises each position that has the move to the value of the position that it leads to.
  void Try(const Link& link, const Plane* child) {
    const Plan plan(link);
    static_assert(kMaxExchanges == 2);
    if (plan.exchange_count() == 0) Transfer<0>(link, plan, child);
    if (plan.exchange_count() == 1) Transfer<1>(link, plan, child);
    if (plan.exchange_count() == 2) Transfer<2>(link, plan, child);
  }

 private:
  using Bits = typename CellType::Bits;
  using Plan = TransferPlan<CellType::kBytes>;

  static constexpr int kInnerSlots = CellType::kInnerSlots;
  static constexpr unsigned kCellsPerStrip = std::max<unsigned>(64 / sizeof(CellType), 1);
  static constexpr int kCellSlots = std::countr_zero(kCellsPerStrip);  // The slots within a strip.
  static constexpr int kStripSlots = kInnerSlots + kCellSlots;
  static constexpr int kStripCount = CellType::kCount / kCellsPerStrip;
  static constexpr std::size_t kFetchAhead = 2048 / (kCellsPerStrip * sizeof(CellType));

  struct Strip {
    std::uint32_t number;
    Pattern child;  // The goats that all of its positions share, in the child's slots.
  };

  // For each way to fill the parent's slots from `first` on, the matching pattern of the child.
  template <int kWays>
  static std::array<Pattern, kWays> ChildPatterns(const Link& link, int first) {
    std::array<Pattern, kSlotCount> child_slot;
    for (int slot = 0; slot < kSlotCount; ++slot)
      child_slot[link.parent_slot[slot]] = Pattern{1} << slot & ~link.child_empty;
    std::array<Pattern, kWays> patterns;
    patterns[0] = 0;
    for (int known = 1, slot = first; known < kWays; known *= 2, ++slot) {
      for (int i = 0; i < known; ++i) patterns[known + i] = patterns[i] | child_slot[slot];
    }
    return patterns;
  }

  // A bit for each way to fill up to six of the parent's slots from `first` on, set if they allow
  // the move.
  static Word WaysThatAllow(const Link& link, int first, int ways) {
    Word allowed = ~Word{0};
    for (const int slot : PointsOf((link.landing >> first) % ways)) allowed &= kBitsWithout[slot];
    for (const int slot : PointsOf((link.victim >> first) % ways)) allowed &= ~kBitsWithout[slot];
    return allowed;
  }

  // Packs 64 flags of is_open_ into a word. The multiplication gathers the low bits of eight bytes.
  Word OpenStrips(int first) const {
    Word bits = 0;
    for (int i = 0; i < kLaneCount; i += 8) {
      Word flags = 0;
      std::memcpy(&flags, &is_open_[first + i], sizeof flags);
      bits |= flags * 0x0102040810204080 >> 56 << i;
    }
    return bits;
  }

  // Visits the open strips whose shared goats allow the move.
  template <typename Visitor>
  void ForEachOpenStrip(const Link& link, Visitor visit) const {
    constexpr int kHighSlot = kStripSlots + kLaneSlots;
    const auto low = ChildPatterns<kLaneCount>(link, kStripSlots);
    const auto high = ChildPatterns<kStripCount / kLaneCount>(link, kHighSlot);
    const Word allowed = WaysThatAllow(link, kStripSlots, kLaneCount);
    for (std::uint32_t way = 0; way < high.size(); ++way) {
      if ((way & (link.landing | link.victim) >> kHighSlot) != link.victim >> kHighSlot) continue;
      const Pattern high_part = high[way];
      for (Word rest = OpenStrips(way * kLaneCount) & allowed; rest != 0; rest &= rest - 1) {
        const std::uint32_t bit = std::countr_zero(rest);
        visit(Strip{way * kLaneCount + bit, high_part | low[bit]});
      }
    }
  }

  template <int kExchanges>
  static void Prefetch(const Plan& plan, const Plane* child, Pattern pattern) {
    if constexpr (kExchanges == 0) {
      CellType::Prefetch(child, pattern >> kInnerSlots);
    } else {
      Prefetch<kExchanges - 1>(plan, child, pattern);
      Prefetch<kExchanges - 1>(plan, child, plan.exchange(kExchanges - 1).Partner(pattern));
    }
  }

  // Loads the child's cells that make up one cell of the parent, and applies the exchanges.
  template <int kExchanges>
  static CellType Gather(const Plan& plan, const Plane* child, Pattern pattern) {
    if constexpr (kExchanges == 0) {
      return CellType::Load(child, pattern >> kInnerSlots);
    } else {
      const auto& exchange = plan.exchange(kExchanges - 1);
      CellType cell = Gather<kExchanges - 1>(plan, child, pattern);
      const CellType second = Gather<kExchanges - 1>(plan, child, exchange.Partner(pattern));
      for (int i = 0; i < CellType::kPlanes; ++i)
        cell.planes[i] = exchange.Merge(pattern, cell.planes[i], second.planes[i]);
      return cell;
    }
  }

  template <int kExchanges>
  void Transfer(const Link& link, const Plan& plan, const Plane* child) {
    Plane* const parent = parent_;
    const auto within = ChildPatterns<kCellsPerStrip>(link, kInnerSlots);
    const Word allowed = WaysThatAllow(link, kInnerSlots, kCellsPerStrip);
    const auto raise = [&](Strip strip) {
      std::array<CellType, kCellsPerStrip> after;
#pragma GCC unroll 4
      for (unsigned i = 0; i < kCellsPerStrip; ++i)
        after[i] = Gather<kExchanges>(plan, child, strip.child | within[i]);
      plan.Reorder(after);
      Bits all = Bits::Filled(~Word{0});
#pragma GCC unroll 4
      for (unsigned i = 0; i < kCellsPerStrip; ++i) {
        CellType best = CellType::Load(parent, strip.number * kCellsPerStrip + i);
        if ((allowed >> i & 1) != 0) best.RaiseTo(after[i]);
        best.Store(parent, strip.number * kCellsPerStrip + i);
        all = all & best.planes[0];
      }
      if constexpr (CellType::kPlanes == 1) is_open_[strip.number] = !AllZero(~all);
    };

    // Each strip waits in a queue while its children arrive in the cache.
    std::array<Strip, kFetchAhead> queue;
    std::size_t count = 0;
    ForEachOpenStrip(link, [&](Strip strip) {
      for (const Pattern cell : within) Prefetch<kExchanges>(plan, child, strip.child | cell);
      Strip& place = queue[count % kFetchAhead];
      if (count++ >= kFetchAhead) raise(place);
      place = strip;
    });
    for (std::size_t i = 0; i < std::min(count, kFetchAhead); ++i) raise(queue[i]);
  }

  Plane* const parent_;
  // Whether a further move might raise a strip. With distances they all stay open.
  std::array<bool, kStripCount> is_open_{};
};

BAGHCHAL_END_INLINED
}  // namespace baghchal
