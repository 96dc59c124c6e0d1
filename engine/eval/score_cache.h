// One thread's cache of static evaluations. A search evaluates most positions more than once.
#pragma once

#include <array>
#include <cstdint>

#include "engine/eval/network.h"

namespace baghchal {

class ScoreCache {
 public:
  // Always equal to Evaluate: the slot and its tag together identify the position exactly.
  Score Get(const Network& network, const Position& position) {
    constexpr std::uint64_t kOddMixer = 0x9e3779b97f4a7c15;
    const std::uint64_t mixed = position.Identity() * kOddMixer << (64 - Position::kIdentityBits);
    const std::uint64_t tag = mixed << kSlotBits | kInUse;
    std::uint64_t& entry = entries_[mixed >> (64 - kSlotBits)];
    if ((entry ^ tag) >= kInUse)
      entry = tag | static_cast<std::uint16_t>(Evaluate(network, position));
    return static_cast<std::int16_t>(entry);
  }
  void Clear() { entries_.fill(0); }

 private:
  static constexpr int kSlotBits = 14;
  static constexpr std::uint64_t kInUse = 1 << 16;

  std::array<std::uint64_t, 1 << kSlotBits> entries_{};
};

}  // namespace baghchal
