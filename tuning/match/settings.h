// What a match is. All of it affects the results, so a folder holds games of one such set only.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "tuning/players/engine_spec.h"
#include "tuning/rating/statistics.h"

namespace baghchal {

// Part `index` (from 1) of `count`.
struct Shard {
  int index = 1;
  int count = 1;
};

absl::StatusOr<Shard> ParseShard(const std::string& text);
// "ELO0,ELO1[,ALPHA,BETA]".
absl::StatusOr<Sprt> ParseSprt(const std::string& text);

inline constexpr int kDefaultMatchMoveLimit = 200;
inline constexpr int kMaxGames = 10'000'000;

struct MatchSettings {
  std::vector<EngineSpec> engines;
  bool gauntlet = false;  // The first engine meets each other one; otherwise all meet all.
  int games_per_pairing = 100;
  // The rounds in which the match ended halfway, before it was extended. See Schedule::At.
  std::set<int> split_rounds;
  Rules rules = {.move_limit = kDefaultMatchMoveLimit};
  std::uint64_t openings_checksum = 0;
  int seed = 1;
  Milliseconds margin{100};
  // Whether a clock has the whole margin at each move. Only a match that release 1 began does.
  bool renews_margin = false;
  Milliseconds move_timeout{60'000};
  bool adjudicate = false;
  std::optional<Sprt> sprt;
  Shard shard;
};

// Whether the settings fit together.
absl::Status CheckSettings(const MatchSettings& settings);

// Gives a resumed or extended match the settings that no flag sets.
void CarryOver(const MatchSettings& saved, MatchSettings& settings);

}  // namespace baghchal
