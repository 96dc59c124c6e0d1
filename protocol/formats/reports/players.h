// How each player did over many reviewed games.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "protocol/formats/reports/review_text.h"

namespace baghchal {

// A position that a player got wrong, as it first occurred. Symmetric positions count as the same.
struct TroubleSpot {
  Position position;
  Move played;
  Move best;
  int times = 0;
};

struct PlayerSummary {
  int games = 0;
  std::array<int, 3> results{};  // By Outcome. The other games are unfinished.
  std::array<std::array<MoveSummary, 2>, 2> by_phase;  // By Side, then placement and sliding.
  MoveSummary total;
  std::map<std::uint64_t, TroubleSpot> trouble_spots;  // By LeastIdentity.

  // A game in which the player had `side`.
  void Add(const ReviewedGame& review, Side side);
  // Those that went wrong most often.
  std::vector<TroubleSpot> WorstSpots(std::size_t count = 3) const;
};

struct Players {
  std::map<std::string, PlayerSummary> by_name;

  void Add(const ReviewedGame& review);
};

// A table by side and phase.
std::string MistakesAsHtml(const PlayerSummary& player);

// Each line has its line end.
std::string PlayersAsText(const Players& players);
std::string PlayersAsSection(const Players& players);  // HTML, for the review page.
std::string PlayersAsCsv(const Players& players);
std::string PlayersAsJson(const Players& players);

}  // namespace baghchal
