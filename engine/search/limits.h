// When a search must end.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/rules/move.h"

namespace baghchal {

using Duration = std::chrono::microseconds;
using Milliseconds = std::chrono::milliseconds;

constexpr std::int64_t ToMilliseconds(Duration duration) {
  return std::chrono::duration_cast<Milliseconds>(duration).count();
}

inline constexpr int kMaxDepth = 100;
inline constexpr int kMaxPly = 128;

struct GameClock {
  std::array<Duration, 2> remaining{};  // By Side.
  std::array<Duration, 2> increment{};
  int moves_to_go = 0;  // Until the next time control; 0 if there is none.
};

// The search ends at the first limit that it meets.
struct Limits {
  std::optional<GameClock> clock;
  std::optional<Duration> move_time;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<int> mate;         // Look for a mate in this many moves, at full width.
  std::vector<Move> search_moves;  // Legal moves to choose among; all, if empty.

  bool IsInfinite() const { return !(clock || move_time || depth || nodes || mate); }
  Limits WithAtMost(std::uint64_t max_nodes) const {
    Limits limits = *this;
    limits.nodes = std::min(nodes.value_or(max_nodes), max_nodes);
    return limits;
  }
};

}  // namespace baghchal
