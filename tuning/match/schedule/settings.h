// The settings of a match. They all affect the results, so a folder holds games of one set only.
#pragma once

#include <cstdint>
#include <optional>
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
std::string FormatShard(const Shard& shard);
// "ELO0,ELO1[,ALPHA,BETA]".
absl::StatusOr<Sprt> ParseSprt(const std::string& text);
std::string FormatSprt(const Sprt& sprt);

// The size of a match at one time.
struct Stage {
  int engines = 0;
  int games_per_pairing = 0;

  bool operator==(const Stage&) const = default;
};

inline constexpr int kDefaultMatchMoveLimit = 200;
inline constexpr const char* kDefaultTimeControl = "1+0.01";
inline constexpr int kMaxGames = 10'000'000;

struct MatchSettings {
  std::vector<EngineSpec> engines;
  bool gauntlet = false;  // The first engine meets each other one; otherwise all meet all.
  int games_per_pairing = 100;
  Rules rules = {.move_limit = kDefaultMatchMoveLimit};
  std::uint64_t openings_checksum = 0;
  int seed = 1;
  Milliseconds margin{100};
  Milliseconds move_timeout{60'000};
  bool adjudicate = false;
  std::optional<Sprt> sprt;
  Shard shard;
  std::vector<Stage> earlier_stages;  // Its size just before each time that engines joined it.
  // For `rate`, which has no schedule. The engines are the levels, and then the one to be rated.
  bool against_ladder = false;

  Stage LastStage() const { return {static_cast<int>(engines.size()), games_per_pairing}; }
  // Whether it is an SPRT with no limit on its games.
  bool RunsToVerdict() const { return sprt && games_per_pairing == kMaxGames; }
};

// Refuses settings that do not fit together.
absl::Status CheckSettings(const MatchSettings& settings);

}  // namespace baghchal
