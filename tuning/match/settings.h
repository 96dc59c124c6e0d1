// What a match is. All of it affects the results, so a folder holds games of one such set only.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/rules/rules.h"
#include "engine/search/limits.h"
#include "protocol/text/words.h"
#include "tuning/match/statistics.h"

namespace baghchal {

struct TimeControl {
  Milliseconds base{};
  Milliseconds increment{};
  int moves = 0;  // After so many the base is added again; 0 is never.

  // As "40/60+0.5", in seconds.
  std::string Describe() const;
};

// How long an engine may think.
struct Allowance {
  std::optional<TimeControl> clock;
  std::optional<Milliseconds> move_time;
  std::optional<std::int64_t> depth;
  std::optional<std::int64_t> nodes;

  bool IsEmpty() const { return !clock && !move_time && !depth && !nodes; }
  // All but the clock, which only a game can run.
  Limits ToLimits() const { return {.move_time = move_time, .depth = depth, .nodes = nodes}; }
  // `key` is tc, movetime, depth or nodes.
  absl::Status Set(const std::string& key, const std::string& value);
  // As "tc=0.2+0.002 depth=9".
  std::string Describe() const;
};

using OptionValues = std::vector<std::pair<std::string, std::string>>;

// Adds "NAME=VALUE" to the options.
absl::Status AddOption(OptionValues& options, const std::string& assignment);

struct EngineSpec {
  std::string command;
  std::string name;
  std::string protocol;  // "bci" or "ugi"; empty to find out.
  OptionValues options;
  Allowance allowance;
};

// A command line, and then any of name=, proto=, option.NAME=, tc=, movetime=, depth= and nodes=.
absl::StatusOr<EngineSpec> ParseEngineSpec(Words words);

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

// The rules as engine options.
OptionValues OptionsFor(Rules rules);

}  // namespace baghchal
