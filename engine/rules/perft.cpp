#include "engine/rules/perft.h"

#include "engine/rules/move_count.h"
#include "engine/rules/movegen.h"
#include "engine/system/cpu.h"

namespace baghchal {
namespace {

// The last plies are unrolled into one function, where unused work (the hash key) melts away.
constexpr int kUnrolledPlies = 2;

template <int kDepth>
std::uint64_t CountUnrolled(const Position& position) {
  if (position.captured() == kCapturesToWin) return 0;
  if constexpr (kDepth == 1) {
    return CountMoves(position);
  } else {
    std::uint64_t leaves = 0;
    ForEachMove(position,
                [&](Move move) { leaves += CountUnrolled<kDepth - 1>(position.After(move)); });
    return leaves;
  }
}

std::uint64_t CountLeaves(const Position& position, int depth, const std::stop_token& stop,
                          InstructionSet set) {
  if (depth == kUnrolledPlies) {
    return RunWith(set, [&] { return CountUnrolled<kUnrolledPlies>(position); });
  }
  if (depth == 0) return 1;
  if (position.captured() == kCapturesToWin || stop.stop_requested()) return 0;
  std::uint64_t leaves = 0;
  for (const Move move : GenerateMoves(position)) {
    leaves += CountLeaves(position.After(move), depth - 1, stop, set);
  }
  return leaves;
}

}  // namespace

std::optional<std::uint64_t> Perft(const Position& position, int depth,
                                   const std::stop_token& stop) {
  const std::uint64_t leaves = CountLeaves(position, depth, stop, BestInstructionSet());
  if (stop.stop_requested()) return std::nullopt;
  return leaves;
}

}  // namespace baghchal
