#include "engine/oracle/position_sampler.h"

#include <algorithm>
#include <span>

#include "engine/oracle/model_games.h"
#include "engine/system/parallel.h"

namespace baghchal {
namespace {

constexpr int kPointsForGoats = kPointCount - kTigerCount;

// One split of the goats between hand and board, with a running total for weighted sampling.
struct GoatCounts {
  int in_hand;
  int on_board;
  std::size_t boards_so_far;
};

std::vector<GoatCounts> ListGoatCounts(int last_hand) {
  std::vector<GoatCounts> divisions;
  std::size_t boards = 1;  // The ways to put `on_board` goats around the tigers.
  std::size_t total = 0;
  for (int on_board = 0; on_board <= kGoatCount; ++on_board) {
    for (int captured = 0; captured < kCapturesToWin; ++captured) {
      const int in_hand = kGoatCount - on_board - captured;
      if (in_hand >= 0 && in_hand <= last_hand)
        divisions.push_back({in_hand, on_board, total += boards});
    }
    boards = boards * (kPointsForGoats - on_board) / (on_board + 1);
  }
  return divisions;
}

Bitboard PickPoints(Bitboard free, int count, Random& random) {
  Bitboard picked = 0;
  while (Count(picked) < count) picked |= free & Bit(static_cast<Point>(random.Below(kPointCount)));
  return picked;
}

}  // namespace

std::vector<Position> SampleGamePositions(const Oracle& oracle, int count, std::uint64_t seed,
                                          int threads) {
  constexpr int kJobSize = 2'000;
  std::vector<Position> positions(count);
  ParallelForParts(std::span(positions), kJobSize, threads, [&](int job, auto unfilled, int) {
    Random random(SeedFor(seed, job));
    while (!unfilled.empty()) {
      std::vector<Position> game = PlayModelGame(oracle, nullptr, random);
      random.Shuffle(game);  // So that a game that does not fit is cut at random.
      game.resize(std::min(game.size(), unfilled.size()));
      std::ranges::copy(game, unfilled.begin());
      unfilled = unfilled.subspan(game.size());
    }
  });
  Random(seed).Shuffle(positions);
  return positions;
}

std::vector<Position> SampleUniformPositions(int last_hand, int count, std::uint64_t seed) {
  const std::vector<GoatCounts> divisions = ListGoatCounts(last_hand);
  Random random(seed);
  std::vector<Position> positions;
  positions.reserve(count);
  while (std::ssize(positions) < count) {
    const GoatCounts& counts = *std::ranges::upper_bound(
        divisions, random.Below(divisions.back().boards_so_far), {}, &GoatCounts::boards_so_far);
    const Bitboard tigers = PickPoints(kAllPoints, kTigerCount, random);
    const Bitboard goats = PickPoints(kAllPoints ^ tigers, counts.on_board, random);
    const Position position(tigers, goats, static_cast<Side>(random.Below(2)), counts.in_hand);
    if (!HasEnded(position)) positions.push_back(position);
  }
  return positions;
}

}  // namespace baghchal
