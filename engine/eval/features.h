// The network's input features. docs/evaluation.md describes them in full.
//
// The board is first put in its canonical orientation, so that symmetric positions score alike. A
// window is a set of points, and each way to fill it selects a row of weights.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "engine/rules/position.h"
#include "engine/rules/symmetry.h"
#include "engine/system/vector.h"

namespace baghchal {

// "a1b1" as a bitboard.
constexpr Bitboard WindowOf(std::string_view points) {
  Bitboard window = 0;
  for (; !points.empty(); points.remove_prefix(2))
    window |= Bit(PointAt(points[0] - 'a', points[1] - '1'));
  return window;
}

// The lines come first: the ranks, the files, the long diagonals and the two halves of the diamond.
// Every possible jump lies within one of them. Then come the four corners, which show the walls
// that the goats build there. A corner has more points than a line, so it leaves out the tigers.
inline constexpr int kLineCount = 14;
inline constexpr std::array kWindows = {
    WindowOf("a1b1c1d1e1"),       WindowOf("a2b2c2d2e2"),       WindowOf("a3b3c3d3e3"),
    WindowOf("a4b4c4d4e4"),       WindowOf("a5b5c5d5e5"),       WindowOf("a1a2a3a4a5"),
    WindowOf("b1b2b3b4b5"),       WindowOf("c1c2c3c4c5"),       WindowOf("d1d2d3d4d5"),
    WindowOf("e1e2e3e4e5"),       WindowOf("a1b2c3d4e5"),       WindowOf("a5b4c3d2e1"),
    WindowOf("a3b4c5d4e3"),       WindowOf("a3b2c1d2e3"),       WindowOf("a1b1c1a2b2c2a3b3"),
    WindowOf("e1d1c1e2d2c2e3d3"), WindowOf("a5b5c5a4b4c4a3b3"), WindowOf("e5d5c5e4d4c4e3d3")};

// A window's filling is a number with a digit for each point: 1 for a goat, and 2 for a tiger.
constexpr int BaseOfWindow(int window) { return window < kLineCount ? 3 : 2; }

// One row is active for each window, and one for the state: side to move, hand and captures.
inline constexpr int kWindowCount = kWindows.size();
inline constexpr int kActiveRows = kWindowCount + 1;
inline constexpr int kStateRows = 2 * (kGoatCount + 1) * kCapturesToWin;

// The index of each active row, padded to fill whole SIMD vectors.
using RowNumbers = std::array<std::uint16_t, 24>;

// The index of each window's first row. The state's rows come after the last window's.
inline constexpr auto kFirstRow = [] {
  RowNumbers first{};
  for (int i = 0; i < kWindowCount; ++i) {
    int fillings = 1;
    for (int points = Count(kWindows[i]); points > 0; --points) fillings *= BaseOfWindow(i);
    first[i + 1] = first[i] + fillings;
  }
  return first;
}();
inline constexpr int kFirstStateRow = kFirstRow[kWindowCount];
inline constexpr int kRowsPerBank = kFirstStateRow + kStateRows;

// Each part of the game has a bank: a network of its own. A position reads only one bank, so banks
// add capacity but no arithmetic. Neighbouring hands have much in common, but each captured goat
// makes it a different game, so the banks follow the captures more closely than the hand.
inline constexpr int kBankCount = 8;
constexpr int BankOf(int in_hand, int captured) {
  if (in_hand < 4) return captured < 3 ? 0 : 1;
  return (in_hand < 9 ? 2 : 5) + std::min(captured, 2);
}

// A bank's later layers have a set of weights, a head, for each side and each stage of its hands.
inline constexpr int kHeadsPerBank = 6;
inline constexpr std::array<std::uint8_t, kGoatCount + 1> kStageOfHand = {
    0, 1, 2, 2,                           // Hands 0 to 3.
    0, 1, 1, 2, 2,                        // Hands 4 to 8.
    0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2};  // Hands 9 to 20.
constexpr int HeadOf(int in_hand, Side to_move) { return 2 * kStageOfHand[in_hand] + to_move; }

struct Features {
  RowNumbers rows;
  int bank;
  int head;
};

// For each rank and each set of goats on it, what those goats add to every window's filling.
inline constexpr auto kRankDigits = [] {
  std::array<std::array<RowNumbers, 1 << kBoardWidth>, kBoardWidth> digits{};
  for (int i = 0; i < kWindowCount; ++i) {
    int weight = 1;
    for (const Point point : PointsOf(kWindows[i])) {
      for (int files = 0; files < 1 << kBoardWidth; ++files)
        digits[RankOf(point)][files][i] += (files >> FileOf(point) & 1) * weight;
      weight *= BaseOfWindow(i);
    }
  }
  return digits;
}();

// A tiger's digit in each window: 2 in a line, and 0 in a corner.
inline constexpr auto kTigerDigits = [] {
  RowNumbers digits{};
  for (int i = 0; i < kLineCount; ++i) digits[i] = 2;
  return digits;
}();

// Fewer than five goats must be captured.
[[gnu::always_inline]] inline Features FeaturesOf(const Position& position) {
  const std::uint64_t boards = std::uint64_t{position.tigers()} << 32 | position.goats();
  std::uint64_t least = boards;
#pragma GCC unroll 8
  for (const Symmetry symmetry : kSymmetries) least = std::min(least, symmetry.OfEachBoard(boards));

  Features features = {.bank = BankOf(position.in_hand(), position.captured()),
                       .head = HeadOf(position.in_hand(), position.to_move())};
  constexpr int kVectorBytes = 16;
  for (std::size_t first = 0; first < features.rows.size(); first += kVectorBytes / 2) {
    const auto part_of = [=](const RowNumbers& all) {
      return *VectorsAt<kVectorBytes>(&all[first]);
    };
    auto rows = part_of(kFirstRow);
#pragma GCC unroll 5
    for (int rank = 0; rank < kBoardWidth; ++rank) {
      const auto digits_of = [&](std::uint64_t pieces) {
        return part_of(kRankDigits[rank][pieces >> kBoardWidth * rank & 31]);
      };
      rows += digits_of(least) + part_of(kTigerDigits) * digits_of(least >> 32);
    }
    *VectorsAt<kVectorBytes>(&features.rows[first]) = rows;
  }
  features.rows[kWindowCount] +=
      (2 * position.in_hand() + position.to_move()) * kCapturesToWin + position.captured();
  return features;
}

}  // namespace baghchal
