// The network's input features. docs/evaluation.md describes them in full.
//
// The board is first put in its canonical orientation, so that symmetric positions score alike. A
// window is a line of five points, and each way to fill it selects a row of weights.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "engine/rules/position.h"
#include "engine/rules/symmetry.h"

namespace baghchal {

// "a1b1" as a bitboard.
constexpr Bitboard WindowOf(std::string_view points) {
  Bitboard window = 0;
  for (; !points.empty(); points.remove_prefix(2))
    window |= Bit(PointAt(points[0] - 'a', points[1] - '1'));
  return window;
}

// The ranks, the files, the long diagonals and the two halves of the diamond. Every possible jump
// lies within one of these windows.
inline constexpr std::array kWindows = {
    WindowOf("a1b1c1d1e1"), WindowOf("a2b2c2d2e2"), WindowOf("a3b3c3d3e3"), WindowOf("a4b4c4d4e4"),
    WindowOf("a5b5c5d5e5"), WindowOf("a1a2a3a4a5"), WindowOf("b1b2b3b4b5"), WindowOf("c1c2c3c4c5"),
    WindowOf("d1d2d3d4d5"), WindowOf("e1e2e3e4e5"), WindowOf("a1b2c3d4e5"), WindowOf("a5b4c3d2e1"),
    WindowOf("a3b4c5d4e3"), WindowOf("a3b2c1d2e3")};

// One row is active for each window, and one for the state: side to move, hand and captures.
inline constexpr int kActiveRows = kWindows.size() + 1;
inline constexpr int kStateRows = 2 * (kGoatCount + 1) * kCapturesToWin;

// The index of each active row, padded to fill a SIMD vector.
using RowNumbers = std::array<std::uint16_t, 16>;

// The index of each window's first row in a bank. The last entry is the size of a bank.
inline constexpr auto kFirstRow = [] {
  RowNumbers first{};
  for (std::size_t i = 0; i < kWindows.size(); ++i) {
    int fillings = 1;
    for (int points = Count(kWindows[i]); points > 0; --points) fillings *= 3;
    first[i + 1] = first[i] + fillings;
  }
  return first;
}();
inline constexpr int kRowsPerBank = kFirstRow[kWindows.size()];

// Input buckets: the windows have a bank of rows for each part of the game. A position reads only
// one bank, so banks add capacity but no time. The state's rows come after the last bank.
inline constexpr int kBankCount = 3;
constexpr int BankOf(int in_hand) { return in_hand < 4 ? 0 : in_hand < 9 ? 1 : 2; }
inline constexpr int kFirstStateRow = kBankCount * kRowsPerBank;
inline constexpr int kRowCount = kFirstStateRow + kStateRows;

// Output buckets: the later layers have a set of weights, a head, for each side and game stage.
inline constexpr int kHandsPerStage = 4;
inline constexpr int kHeadCount = 2 * (kGoatCount / kHandsPerStage + 1);

struct Features {
  RowNumbers rows;
  int head;
};

// A window's contents are a number in base three, with 1 for a goat and 2 for a tiger. For each
// rank and each set of goats on it, this table gives what those goats add to every window's number.
inline constexpr auto kRankDigits = [] {
  std::array<std::array<RowNumbers, 1 << kBoardWidth>, kBoardWidth> digits{};
  for (std::size_t i = 0; i < kWindows.size(); ++i) {
    int weight = 1;
    for (const Point point : PointsOf(kWindows[i])) {
      for (int files = 0; files < 1 << kBoardWidth; ++files)
        digits[RankOf(point)][files][i] += (files >> FileOf(point) & 1) * weight;
      weight *= 3;
    }
  }
  return digits;
}();

// Fewer than five goats must be captured.
[[gnu::always_inline]] inline Features FeaturesOf(const Position& position) {
  const std::uint64_t boards = std::uint64_t{position.tigers()} << 32 | position.goats();
  std::uint64_t least = boards;
#pragma GCC unroll 8
  for (const Symmetry symmetry : kSymmetries) least = std::min(least, symmetry.OfEachBoard(boards));

  const int stage = (position.in_hand() + kHandsPerStage - 1) / kHandsPerStage;
  Features features = {.rows = kFirstRow, .head = 2 * stage + position.to_move()};
  for (std::uint16_t& row : features.rows) row += BankOf(position.in_hand()) * kRowsPerBank;
#pragma GCC unroll 5
  for (int rank = 0; rank < kBoardWidth; ++rank) {
    const auto& goats = kRankDigits[rank][least >> kBoardWidth * rank & 31];
    const auto& tigers = kRankDigits[rank][least >> (32 + kBoardWidth * rank) & 31];
#pragma GCC unroll 1
    for (std::size_t i = 0; i < goats.size(); ++i) features.rows[i] += goats[i] + 2 * tigers[i];
  }
  features.rows[kWindows.size()] = kFirstStateRow +
                                   (2 * position.in_hand() + position.to_move()) * kCapturesToWin +
                                   position.captured();
  return features;
}

}  // namespace baghchal
