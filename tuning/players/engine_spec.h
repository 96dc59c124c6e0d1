// An engine in a match: how the user describes it, and what it reports about itself.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/rules.h"
#include "engine/search/limits.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

struct TimeControl {
  Milliseconds base{};
  Milliseconds increment{};
  int moves = 0;  // The base is added again after this many moves; 0 means never.

  // An increment is added after a move, so a clock with no base starts with one increment.
  Milliseconds AtStart() const { return base > Milliseconds::zero() ? base : increment; }
  // As "40/60+0.5", in seconds.
  std::string Describe() const;
};

// How long an engine may think.
struct SearchLimits {
  std::optional<TimeControl> clock;
  std::optional<Milliseconds> move_time;
  std::optional<std::int64_t> depth;
  std::optional<std::int64_t> nodes;

  bool IsEmpty() const { return !clock && !move_time && !depth && !nodes; }
  // Leaves out the clock, whose state depends on the game so far.
  Limits ToLimits() const { return {.move_time = move_time, .depth = depth, .nodes = nodes}; }
  // `key` is tc, movetime, depth or nodes.
  absl::Status Set(const std::string& key, const std::string& value);
  // As "tc=0.2+0.002 depth=9".
  std::string Describe() const;
};

using OptionValues = std::vector<std::pair<std::string, std::string>>;

// Adds "NAME=VALUE" to the options.
absl::Status AddOption(OptionValues& options, const std::string& assignment);
// The rules as engine options.
OptionValues OptionsFor(Rules rules);

// How much of the game an engine looks up in the tables.
enum class TableUse : std::uint8_t { kUnknown, kNone, kPart, kWhole };
inline constexpr std::array kTableUseNames = {"unknown", "none", "part", "whole"};
constexpr const char* NameOf(TableUse use) { return kTableUseNames[static_cast<int>(use)]; }

// The JSON library finds this function by its name.
template <typename Json>
void to_json(Json& json, TableUse use) {
  json = use == TableUse::kUnknown ? Json() : Json(NameOf(use));
}

struct EngineInfo {
  std::string name;
  std::string protocol;
  std::map<std::string, std::string>
      options;                           // Every option that it offers, with its current value.
  std::vector<std::string> not_offered;  // The requested rules and options that it lacks.
  TableUse tables = TableUse::kUnknown;

  bool Offers(const std::string& option) const;
};

class Player;

struct EngineSpec {
  std::string command;
  std::string name;
  std::string folder;             // Its working folder; empty for the current one.
  std::string protocol;           // "bci" or "ugi"; empty to try both.
  Milliseconds startup{10'000};   // How long the handshake may take.
  Milliseconds shutdown{10'000};  // How long it may take to end after "quit".
  OptionValues options;
  SearchLimits limits;
  EngineInfo info;            // Empty until the engine has been started.
  bool is_withdrawn = false;  // If so, it plays no more games.

  // Set for a player inside this process, which has no command. A folder does not store it.
  std::function<std::unique_ptr<Player>(const EngineSpec&)> make_player;
  // If it is set and returns true, the player's search fails with kCancelled. It is not stored.
  std::function<bool()> should_stop;

  const std::string& NameOrCommand() const { return name.empty() ? command : name; }
};

// A command line, and then any of name=, dir=, proto=, startup=, shutdown=, option.NAME= and the
// limits.
absl::StatusOr<EngineSpec> ParseEngineSpec(Words words);
// The inverse of ParseEngineSpec. It leaves out startup= and shutdown=, which affect no game.
std::vector<std::string> WordsOf(const EngineSpec& spec);

std::vector<std::string> NamesOf(const std::vector<EngineSpec>& specs);

}  // namespace baghchal
