// Scores, always from the point of view of the side to move, in bands that do not overlap:
//
//   up to kMaxEstimate         an estimate; near kEvenChance, a win is as likely as not
//   kLikelyWin +- kBandRadius  a win by the tables, which history or the move limit may spoil
//   kTableWin +- kBandRadius   a proven win at an unknown distance, ordered by an estimate
//   kMate - plies              a forced win in so many plies
//
// Losses are the negatives.
#pragma once

namespace baghchal {

using Score = int;

inline constexpr Score kDrawScore = 0;
inline constexpr Score kSafeMargin = 50;  // A smaller estimate counts as a draw.
inline constexpr Score kEvenChance = 100;
inline constexpr Score kMaxEstimate = 2'000;
inline constexpr Score kBandRadius = 2'500;
inline constexpr Score kLikelyWin = 5'000;
inline constexpr Score kTableWin = 22'500;
inline constexpr Score kMate = 32'000;
inline constexpr Score kInfinity = kMate + 1;
inline constexpr int kMaxMatePlies = 1'000;

constexpr Score WinIn(int plies) { return kMate - plies; }
constexpr Score LossIn(int plies) { return plies - kMate; }

constexpr bool IsDrawish(Score score) { return score > -kSafeMargin && score < kSafeMargin; }
constexpr bool IsMate(Score score) {
  return score >= WinIn(kMaxMatePlies) || score <= LossIn(kMaxMatePlies);
}
constexpr int PliesToMate(Score score) { return kMate - (score > 0 ? score : -score); }

// The number of the winner's moves until mate, negative if the side to move loses.
constexpr int MovesToMate(Score score) {
  const int moves = (PliesToMate(score) + 1) / 2;
  return score > 0 ? moves : -moves;
}

}  // namespace baghchal
