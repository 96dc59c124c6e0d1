// One engine's results, added up.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "protocol/formats/text/json.h"
#include "tuning/match/referee/game_result.h"

namespace baghchal {

struct WinsAndLosses {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  std::int64_t Games() const { return wins + draws + losses; }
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
  std::map<std::string, std::int64_t> forfeits;  // By kind.
  Judged judged;

  // A game in which the engine played `side`.
  void Add(Side side, const GameResult& result);
};

// "+12 =30 -3".
std::string FormatWinsAndLosses(const WinsAndLosses& record);
// "crash 2, time 1", or "0".
std::string FormatForfeits(const Scorecard& card);
// "7", "7 in 4 of 10 games" if only some were judged, or "-" if none was.
std::string FormatMistakes(const Scorecard& card);
// Mistakes per 100 moves, or "-".
std::string FormatMistakeRate(const Scorecard& card);

Json AsJson(const WinsAndLosses& record);
Json AsJson(const Scorecard& card);

}  // namespace baghchal
