#include "engine/oracle/position_draw.h"

#include <algorithm>
#include <span>

#include "engine/oracle/model_games.h"
#include "engine/system/parallel.h"

namespace baghchal {
namespace {

constexpr int kPointsForGoats = kPointCount - kTigerCount;

// How many goats are in hand and on the board. A share is drawn if a random number below the
// number of all boards falls below its `boards_so_far`, and below no earlier one's.
struct GoatShare {
  int in_hand;
  int on_board;
  std::size_t boards_so_far;
};

std::vector<GoatShare> ListGoatShares(int last_hand) {
  std::vector<GoatShare> shares;
  std::size_t boards = 1;  // The ways to put `on_board` goats around the tigers.
  std::size_t total = 0;
  for (int on_board = 0; on_board <= kGoatCount; ++on_board) {
    for (int captured = 0; captured < kCapturesToWin; ++captured) {
      const int in_hand = kGoatCount - on_board - captured;
      if (in_hand >= 0 && in_hand <= last_hand)
        shares.push_back({in_hand, on_board, total += boards});
    }
    boards = boards * (kPointsForGoats - on_board) / (on_board + 1);
  }
  return shares;
}

Bitboard PickPoints(Bitboard free, int count, Random& random) {
  Bitboard picked = 0;
  while (Count(picked) < count) picked |= free & Bit(static_cast<Point>(random.Below(kPointCount)));
  return picked;
}

}  // namespace

std::vector<Position> DrawGamePositions(const Oracle& oracle, int count, std::uint64_t seed,
                                        int threads) {
  constexpr int kPositionsPerJob = 2'000;
  std::vector<Position> positions(count);
  ParallelForParts(std::span(positions), kPositionsPerJob, threads, [&](int job, auto room) {
    Random random(SeedFor(seed, job));
    while (!room.empty()) {
      std::vector<Position> game = PlayModelGame(oracle, nullptr, random);
      random.Shuffle(game);  // The last game may not fit, and must not always lose its end.
      game.resize(std::min(game.size(), room.size()));
      std::ranges::copy(game, room.begin());
      room = room.subspan(game.size());
    }
  });
  Random(seed).Shuffle(positions);
  return positions;
}

std::vector<Position> DrawUniformPositions(int last_hand, int count, std::uint64_t seed) {
  const std::vector<GoatShare> shares = ListGoatShares(last_hand);
  Random random(seed);
  std::vector<Position> positions;
  positions.reserve(count);
  while (std::ssize(positions) < count) {
    const GoatShare& share = *std::ranges::upper_bound(
        shares, random.Below(shares.back().boards_so_far), {}, &GoatShare::boards_so_far);
    const Bitboard tigers = PickPoints(kAllPoints, kTigerCount, random);
    const Bitboard goats = PickPoints(kAllPoints ^ tigers, share.on_board, random);
    const Position position(tigers, goats, static_cast<Side>(random.Below(2)), share.in_hand);
    if (!HasEnded(position)) positions.push_back(position);
  }
  return positions;
}

}  // namespace baghchal
