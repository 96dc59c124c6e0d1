#include "tuning/match/settings.h"

#include <cmath>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "protocol/options/option_table.h"
#include "tuning/match/schedule.h"

namespace baghchal {
namespace {

using Halves = std::pair<std::string, std::string>;

Halves SplitOnce(const std::string& text, char separator) {
  return absl::StrSplit(text, absl::MaxSplits(separator, 1));
}

std::optional<double> ParseReal(const std::string& text, double min, double max) {
  double number = 0;
  if (absl::SimpleAtod(text, &number) && number >= min && number <= max) return number;
  return std::nullopt;
}

absl::StatusOr<TimeControl> ParseTimeControl(const std::string& text) {
  TimeControl control;
  std::string times = text;
  if (const auto [moves, rest] = SplitOnce(text, '/'); !rest.empty()) {
    ASSIGN_OR_RETURN(control.moves, ParseNumber("the moves of a time control", moves, 1, 10'000));
    times = rest;
  }
  const auto [base_text, increment_text] = SplitOnce(times, '+');
  const std::optional<double> base = ParseReal(base_text, 0.001, 1e6);
  const std::optional<double> increment =
      times == base_text ? 0 : ParseReal(increment_text, 0, 1e6);
  if (!base || !increment) {
    return Refuse("a time control is [MOVES/]SECONDS[+INCREMENT], such as 10+0.1, not ",
                  Quoted(text));
  }
  control.base = Milliseconds(std::llround(*base * 1000));
  control.increment = Milliseconds(std::llround(*increment * 1000));
  return control;
}

}  // namespace

absl::Status Allowance::Set(const std::string& key, const std::string& value) {
  if (key == "tc") {
    ASSIGN_OR_RETURN(clock, ParseTimeControl(value));
  } else if (key == "movetime") {
    ASSIGN_OR_RETURN(const std::int64_t ms, ParseNumber(key, value, 0, INT32_MAX));
    move_time = Milliseconds(ms);
  } else if (key == "depth") {
    ASSIGN_OR_RETURN(depth, ParseNumber(key, value, 1, 1000));
  } else if (key == "nodes") {
    ASSIGN_OR_RETURN(nodes, ParseNumber(key, value, 1, INT64_MAX));
  } else {
    return Refuse("an engine has no setting ", Quoted(key),
                  "; it takes name, proto, option.NAME, tc, movetime, depth and nodes");
  }
  return absl::OkStatus();
}

std::string TimeControl::Describe() const {
  return absl::StrFormat("%s%.10g+%.10g", moves > 0 ? absl::StrCat(moves, "/") : "",
                         base.count() / 1000.0, increment.count() / 1000.0);
}

std::string Allowance::Describe() const {
  std::vector<std::string> parts;
  if (clock) parts.push_back("tc=" + clock->Describe());
  if (move_time) parts.push_back(absl::StrCat("movetime=", move_time->count()));
  if (depth) parts.push_back(absl::StrCat("depth=", *depth));
  if (nodes) parts.push_back(absl::StrCat("nodes=", *nodes));
  return JoinWords(parts);
}

absl::Status AddOption(OptionValues& options, const std::string& assignment) {
  const auto [name, value] = SplitOnce(assignment, '=');
  if (name.empty() || value.empty() || assignment.find_first_of("\r\n") != std::string::npos) {
    return Refuse("an option is NAME=VALUE on one line, not ", Quoted(assignment));
  }
  Rules rules;
  if (const absl::StatusOr<Option> rule = FindOption(OptionsOf(rules), name); rule.ok())
    return Refuse(rule->name, " is a rule of the whole match: set it with ", rule->flag);
  options.emplace_back(name, value);
  return absl::OkStatus();
}

absl::StatusOr<EngineSpec> ParseEngineSpec(Words words) {
  if (words.empty()) return Refuse("an engine needs a command");
  EngineSpec spec = {.command = words.front()};
  for (const std::string& word : words.subspan(1)) {
    const auto [key, value] = SplitOnce(word, '=');
    if (value.empty()) {
      return Refuse("expected KEY=VALUE after the engine's command, not ", Quoted(word),
                    "; put a command with arguments in quotes");
    }
    if (key == "name") {
      spec.name = value;
    } else if (key == "proto") {
      if (value != "bci" && value != "ugi")
        return Refuse("proto must be bci or ugi, not ", Quoted(value));
      spec.protocol = value;
    } else if (key.starts_with("option.")) {
      RETURN_IF_ERROR(AddOption(spec.options, SplitOnce(word, '.').second));
    } else {
      RETURN_IF_ERROR(spec.allowance.Set(key, value));
    }
  }
  return spec;
}

absl::StatusOr<Shard> ParseShard(const std::string& text) {
  const auto [index, count] = SplitOnce(text, '/');
  Shard shard;
  ASSIGN_OR_RETURN(shard.count, ParseNumber("N in --shard I/N", count, 1, 100'000));
  ASSIGN_OR_RETURN(shard.index, ParseNumber("I in --shard I/N", index, 1, shard.count));
  return shard;
}

absl::StatusOr<Sprt> ParseSprt(const std::string& text) {
  std::vector<std::string> parts = absl::StrSplit(text, ',');
  if (parts.size() == 2) parts.resize(4, "0.05");
  if (parts.size() == 4) {
    const auto elo0 = ParseReal(parts[0], -200, 200);
    const auto elo1 = ParseReal(parts[1], -200, 200);
    const auto alpha = ParseReal(parts[2], 1e-9, 0.49);
    const auto beta = ParseReal(parts[3], 1e-9, 0.49);
    if (elo0 && elo1 && alpha && beta && elo0 < elo1) return Sprt{*elo0, *elo1, *alpha, *beta};
  }
  return Refuse(
      "--sprt takes ELO0,ELO1[,ALPHA,BETA] with -200 <= ELO0 < ELO1 <= 200 and error rates below "
      "0.5, not ",
      Quoted(text));
}

absl::Status CheckSettings(const MatchSettings& settings) {
  constexpr std::size_t kMaxEngines = 32;
  const std::size_t count = settings.engines.size();
  if (count < 2 || count > kMaxEngines) {
    return Refuse("a match needs from 2 to ", kMaxEngines,
                  " engines, each given with --engine, not ", count);
  }
  if (Schedule(settings).size() > kMaxGames) {
    return Refuse("a match may have ", WithCommas(kMaxGames), " games in all, not ",
                  WithCommas(Schedule(settings).size()));
  }
  if (settings.sprt && count != 2) return Refuse("--sprt compares two engines, not ", count);
  return absl::OkStatus();
}

OptionValues OptionsFor(Rules rules) {
  OptionValues values;
  for (const Option& option : OptionsOf(rules)) values.emplace_back(option.name, option.get());
  return values;
}

}  // namespace baghchal
