// An engine as the user describes it: its command, its options and how long it may think.
#pragma once

#include <cstdint>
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
  int moves = 0;  // After so many the base is added again; 0 is never.

  // The increment comes after each move. With no base, the first move needs one in advance.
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
// The rules as engine options.
OptionValues OptionsFor(Rules rules);

struct EngineSpec {
  std::string command;
  std::string name;
  std::string folder;                   // To run it in; empty for our own.
  std::string protocol;                 // "bci" or "ugi"; empty to find out.
  std::optional<Milliseconds> startup;  // How long it may take to greet us.
  OptionValues options;
  SearchLimits allowance;

  const std::string& NameOrCommand() const { return name.empty() ? command : name; }
};

// A command line, and then any of name=, dir=, proto=, startup=, option.NAME= and the limits.
absl::StatusOr<EngineSpec> ParseEngineSpec(Words words);
// The words from which it would read `spec`, except for startup=, which affects no game.
std::vector<std::string> WordsOf(const EngineSpec& spec);

std::vector<std::string> NamesOf(const std::vector<EngineSpec>& specs);

}  // namespace baghchal
