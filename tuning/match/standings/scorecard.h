// One engine's results, added up.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "protocol/formats/text/json.h"
#include "tuning/match/referee/game_result.h"
#include "tuning/players/effort.h"

namespace baghchal {

struct WinsAndLosses {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  std::int64_t Games() const { return wins + draws + losses; }
  std::int64_t Lead() const { return wins - losses; }
  double Points() const { return static_cast<double>(2 * wins + draws) / 2; }
  // From 0 to 1. It is 0 with no games.
  double Score() const { return Games() == 0 ? 0 : Points() / static_cast<double>(Games()); }
  void Add(Outcome outcome) {
    ++(outcome == Outcome::kWin ? wins : outcome == Outcome::kDraw ? draws : losses);
  }
};

struct Scorecard {
  // Of the games in which tables judged every move.
  struct Judged {
    std::int64_t games = 0;
    std::int64_t moves = 0;
    std::int64_t mistakes = 0;
  };

  WinsAndLosses total;
  std::array<WinsAndLosses, 2> as_side;
  std::map<int, std::array<WinsAndLosses, 2>> by_opponent;  // And then by its own side.
  std::map<std::string, std::int64_t> forfeits;             // By kind.
  std::int64_t moves = 0;
  Judged judged;
  Effort effort;

  // A game in which the engine played `side`.
  void Add(Side side, const GameResult& result);

  WinsAndLosses Against(int opponent) const;
  std::int64_t Forfeits() const;
  // Nothing if no move was judged.
  std::optional<double> MistakesPer100Moves() const;
  // Whether it has forfeited whenever it had to move. Its results then say nothing of its strength.
  bool HasNeverMoved() const { return moves == 0 && !forfeits.empty(); }
  // Whether it has done so often enough that more games would only waste time.
  bool IsHopeless() const { return HasNeverMoved() && Forfeits() >= 10; }
};

// "+12 =30 -3".
std::string FormatWinsAndLosses(const WinsAndLosses& record);
// "62.5%", or "-" with no games.
std::string FormatScore(const WinsAndLosses& record);
// "crash 2, time 1", or "0".
std::string FormatForfeits(const Scorecard& card);
// "7", "7 in 4 of 10 games" if only some were judged, or "-" if none was.
std::string FormatMistakes(const Scorecard& card);
// Mistakes per 100 moves, or "-".
std::string FormatMistakeRate(const Scorecard& card);

Json AsJson(const WinsAndLosses& record);
Json AsJson(const Scorecard& card);

}  // namespace baghchal
