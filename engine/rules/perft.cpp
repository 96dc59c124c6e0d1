#include "engine/rules/perft.h"

#include "engine/rules/move_count.h"
#include "engine/rules/movegen.h"
#include "engine/system/cpu.h"

namespace baghchal {
namespace {

// The last plies are inlined into one function, so the compiler can drop the unused hash key.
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

}  // namespace

std::optional<std::uint64_t> Perft(const Position& position, int depth,
                                   const std::function<bool()>& should_stop) {
  if (depth == kUnrolledPlies)
    return RunWith(BestInstructionSet(), [&] { return CountUnrolled<kUnrolledPlies>(position); });
  if (depth <= 0) return 1;
  if (position.captured() == kCapturesToWin) return 0;
  if (depth > kUnrolledPlies + 1 && should_stop && should_stop()) return std::nullopt;
  std::uint64_t total = 0;
  for (const Move move : GenerateMoves(position)) {
    const std::optional<std::uint64_t> leaves = Perft(position.After(move), depth - 1, should_stop);
    if (!leaves) return std::nullopt;
    total += *leaves;
  }
  return total;
}

}  // namespace baghchal
