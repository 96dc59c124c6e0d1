// What a report keeps of the games once they are reviewed. The games themselves are let go.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "protocol/formats/reports/players.h"
#include "tuning/match/league/league.h"

namespace baghchal {

// The index of the match, and the game's number in it. Both are from 0.
using GameId = std::pair<int, std::int64_t>;

struct ListedGame {
  std::array<int, 2> players;  // By Side.
  std::optional<Side> winner;
  int moves;
  std::string forfeit;
  std::string losing_move;  // With its number, or empty.
};

struct ForfeitDetails {
  std::string reason;
  std::string clock;  // What it had left before that move, in words. Empty if unknown.
  std::deque<std::string> error_output;
};

struct EngineFindings {
  static constexpr std::size_t kMostForfeits = 50;

  PlayerSummary review;
  std::array<Effort, 2> effort;               // In placement, and in sliding.
  std::map<GameId, ForfeitDetails> forfeits;  // The first ones.
  // By LeastIdentity: the game and the ply at which it first went wrong in that position.
  std::map<std::uint64_t, std::pair<GameId, std::size_t>> first_mistakes;
};

struct Findings {
  std::map<GameId, ListedGame> games;
  std::map<int, EngineFindings> engines;  // By player. One with no games is missing.

  // `review` is null if the game's record is damaged.
  void Add(const LeagueGame& game, const ReviewedGame* review);
};

}  // namespace baghchal
