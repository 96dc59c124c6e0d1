// How to bring the values of a link's child into the order of its parent.
//
// A link permutes slots. Among outer slots that only changes which cell is read. Where it reaches
// the inner slots, bits must move, in three stages:
//   1. An exchange makes an outer slot of the child inner, and an inner one outer. It takes half of
//      the lanes from each of two cells, so n exchanges read 2^n cells.
//   2. A swap makes two inner slots trade places.
//   3. The last stage orders the remaining slots with one shuffle, and puts back a captured goat.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "engine/solver/kernel.h"
#include "engine/solver/lanes.h"
#include "engine/solver/links.h"

namespace baghchal {
BAGHCHAL_BEGIN_INLINED

// No link needs more exchanges, with any size of vector.
inline constexpr int kMaxExchanges = 2;

template <int kBytes>
class TransferPlan {
 public:
  using Bits = Lanes<kBytes>;
  static constexpr int kInnerSlots = Bits::kSlots;

  class Exchange {
   public:
    Exchange() = default;
    Exchange(int inner_slot, Pattern outer_slot)
        : inner_slot_(inner_slot),
          outer_slot_(outer_slot),
          lanes_with_(~Bits::Without(inner_slot)) {
      if (inner_slot < kLaneSlots) {
        shift_ = {Shift<kBytes>(0), Shift<kBytes>(1 << inner_slot)};
      } else {
        shuffle_ = {Shuffle<kBytes>::Fixing(inner_slot, false),
                    Shuffle<kBytes>::Fixing(inner_slot, true)};
      }
    }

    // The pattern in the second of the two cells, given the one in the first.
    Pattern Partner(Pattern child) const { return child | outer_slot_; }

    // Of each cell, keeps the half that agrees with `child` on the inner slot.
    Bits Merge(Pattern child, Bits first, Bits second) const {
      const Pattern has_goat = child >> inner_slot_ & 1;
      if (inner_slot_ < kLaneSlots) {
        first = shift_[has_goat].Down(first);
        second = shift_[has_goat ^ 1].Up(second);
      } else {
        Rearrange(first, shuffle_[has_goat]);
        Rearrange(second, shuffle_[has_goat]);
      }
      first.Take(second, lanes_with_);
      return first;
    }

   private:
    int inner_slot_;
    Pattern outer_slot_;
    Bits lanes_with_;
    // Indexed by whether the half to keep has a goat. An exchange uses only one of these arrays.
    std::array<Shift<kBytes>, 2> shift_{};
    std::array<Shuffle<kBytes>, 2> shuffle_{};
  };

  explicit TransferPlan(const Link& link) {
    InnerSlots held;
    std::copy_n(link.parent_slot.begin(), kInnerSlots, held.begin());
    PlanExchanges(link, held);
    PlanSwaps(held);
    PlanLastStage(link, held);
  }

  int exchange_count() const { return exchange_count_; }
  const Exchange& exchange(int number) const { return exchanges_[number]; }

  // Stages 2 and 3. Lanes in which the parent does not have the move become zero.
  template <typename Cells>
  void Reorder(Cells& cells) const {
    const auto change_each_plane = [&](auto change) {
#pragma GCC unroll 4
      for (auto& cell : cells) {
        for (Bits& bits : cell.planes) change(bits);
      }
    };
    for (int i = 0; i < swap_count_; ++i) {
      const Swap& swap = swaps_[i];
      // With seven inner slots only one shuffle is possible, and as a constant it is one
      // instruction.
      const Shuffle<kBytes> shuffle =
          kInnerSlots == 7 ? Shuffle<kBytes>::Swapping(5, 6) : swap.shuffle;
      if (swap.needs_shuffle) change_each_plane([&](Bits& bits) { Rearrange(bits, shuffle); });
      change_each_plane([&](Bits& bits) {
        const Bits differing = (swap.shift.Down(bits) ^ bits) & swap.low;
        bits = bits ^ differing ^ swap.shift.Up(differing);
      });
    }
    change_each_plane([&](Bits& bits) { Rearrange(bits, last_shuffle_); });
    change_each_plane([&](Bits& bits) { bits = victim_shift_.Up(bits) & has_move_; });
  }

 private:
  // Which slot of the parent each inner slot holds so far.
  using InnerSlots = std::array<int, kInnerSlots>;

  // A shift cannot reach a slot above 5, so the shuffle first moves such a slot to slot 5.
  struct Swap {
    bool needs_shuffle;
    Shuffle<kBytes> shuffle;
    Shift<kBytes> shift;
    Bits low;  // The lanes that trade places with those a shift above them.
  };

  static bool IsInner(int slot) { return slot < kInnerSlots; }

  static int PlaceOf(int parent_slot, const InnerSlots& held) {
    return static_cast<int>(std::ranges::find(held, parent_slot) - held.begin());
  }

  void PlanExchanges(const Link& link, InnerSlots& held) {
    // First bring in the slots that can go straight to their final place, which saves a swap each.
    for (const bool straight_only : {true, false}) {
      for (int slot = kInnerSlots; slot < kSlotCount; ++slot) {
        const int incoming = link.parent_slot[slot];
        if (!IsInner(incoming) || IsInner(PlaceOf(incoming, held))) continue;
        const auto place =
            straight_only ? held.begin() + incoming : std::ranges::find_if_not(held, IsInner);
        if (IsInner(*place)) continue;
        *place = incoming;
        assert(exchange_count_ < kMaxExchanges);
        // If the move leaves the slot empty, the second cell is not needed and is not fetched.
        exchanges_[exchange_count_++] =
            Exchange(place - held.begin(), Pattern{1} << slot & ~link.child_empty);
      }
    }
  }

  void PlanSwaps(InnerSlots& held) {
    for (int slot = 0; slot < kFirstShuffledSlot; ++slot) {
      const int place = PlaceOf(slot, held);
      if (place == slot) continue;
      const int near = std::min(place, kFirstShuffledSlot);
      std::swap(held[place], held[near]);
      std::swap(held[near], held[slot]);
      swaps_[swap_count_++] = {
          place != near,
          Shuffle<kBytes>::Swapping(std::max(place, kFirstShuffledSlot), kFirstShuffledSlot),
          Shift<kBytes>((1 << near) - (1 << slot)), ~Bits::Without(slot) & Bits::Without(near)};
    }
  }

  void PlanLastStage(const Link& link, const InnerSlots& held) {
    const int victim = link.victim != 0 ? int{FirstPoint(link.victim)} : kSlotCount;
    last_shuffle_ = Shuffle<kBytes>{};
    for (int slot = kFirstShuffledSlot; slot < kInnerSlots; ++slot) {
      if (held[slot] != victim) last_shuffle_.MoveSlot(slot, held[slot]);
    }
    victim_shift_ = Shift<kBytes>(victim < kFirstShuffledSlot ? 1 << victim : 0);

    has_move_ = Bits::Filled(~Word{0});
    if (IsInner(victim)) has_move_ = ~Bits::Without(victim);
    if (const int landing = FirstPoint(link.landing); IsInner(landing))
      has_move_ = has_move_ & Bits::Without(landing);
  }

  std::array<Exchange, kMaxExchanges> exchanges_;
  int exchange_count_ = 0;
  std::array<Swap, kFirstShuffledSlot> swaps_;
  int swap_count_ = 0;
  Shuffle<kBytes> last_shuffle_;
  Shift<kBytes> victim_shift_;
  Bits has_move_;
};

BAGHCHAL_END_INLINED
}  // namespace baghchal
