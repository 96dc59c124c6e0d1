#include "tuning/match/schedule/changes.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/bci/options/option_table.h"

namespace baghchal {
namespace {

// Values by the names that the user knows them by. An absent one is not set.
using NamedValues = std::map<std::string, std::string>;

NamedValues ValuesOf(const MatchSettings& settings) {
  const auto on_or_off = [](bool is_on) { return is_on ? "on" : "off"; };
  NamedValues values = {
      {"gauntlet", on_or_off(settings.gauntlet)},
      {"games", settings.RunsToVerdict() ? "unlimited" : absl::StrCat(settings.games_per_pairing)},
      {"seed", absl::StrCat(settings.seed)},
      {"margin", absl::StrCat(settings.margin.count())},
      {"move-timeout", absl::StrCat(settings.move_timeout.count())},
      {"adjudicate", on_or_off(settings.adjudicate)},
      {"logistic", on_or_off(settings.sprt && settings.sprt->logistic)},
      {"shard", FormatShard(settings.shard)}};
  if (settings.sprt) values["sprt"] = FormatSprt(*settings.sprt);
  Rules rules = settings.rules;
  for (const Option& rule : OptionsOf(rules)) values[rule.flag.substr(2)] = rule.get();
  return values;
}

NamedValues ValuesOf(const EngineSpec& engine) {
  const std::string of_engine = " of " + Printable(engine.name);
  NamedValues values = {{"the command" + of_engine, "'" + engine.command + "'"}};
  const std::vector<std::string> words = WordsOf(engine);
  for (const std::string& word : Words(words).subspan(1)) {
    const auto [key, value] = SplitOnce(word, '=');
    values[Printable(key) + of_engine] = value;
  }
  return values;
}

absl::Status CheckSameValues(NamedValues stored, NamedValues wanted) {
  for (const auto& [name, value] : wanted) stored.try_emplace(name, "not set");
  for (const auto& [name, there] : stored) {
    const std::string& here = wanted.try_emplace(name, "not set").first->second;
    if (there != here) return msg::other_match_settings(name, Printable(there), Printable(here));
  }
  return absl::OkStatus();
}

absl::Status CheckSameEngine(const EngineSpec& stored, const EngineSpec& wanted) {
  RETURN_IF_ERROR(CheckSameValues(ValuesOf(stored), ValuesOf(wanted)));
  const TableUse there = stored.info.tables;
  const TableUse here = wanted.info.tables;
  if (there == here || there == TableUse::kUnknown || here == TableUse::kUnknown)
    return absl::OkStatus();
  return msg::other_use_of_tables(Printable(stored.name), NameOf(there), NameOf(here));
}

absl::Status CheckSameKind(const MatchSettings& stored, const MatchSettings& wanted) {
  if (stored.against_ladder == wanted.against_ladder) return absl::OkStatus();
  return stored.against_ladder ? msg::folder_of_rate() : msg::folder_not_of_rate();
}

}  // namespace

absl::Status CheckSameMatch(const MatchSettings& stored, const MatchSettings& wanted) {
  RETURN_IF_ERROR(CheckSameKind(stored, wanted));
  const auto list = [](const MatchSettings& settings) {
    return Printable(absl::StrJoin(NamesOf(settings.engines), ", "), 1000);
  };
  if (NamesOf(stored.engines) != NamesOf(wanted.engines))
    return msg::other_engines(list(stored), list(wanted));
  for (std::size_t i = 0; i < stored.engines.size(); ++i)
    RETURN_IF_ERROR(CheckSameEngine(stored.engines[i], wanted.engines[i]));
  RETURN_IF_ERROR(CheckSameValues(ValuesOf(stored), ValuesOf(wanted)));
  if (stored.openings_checksum != wanted.openings_checksum) return msg::other_openings();
  if (stored.earlier_stages != wanted.earlier_stages) return msg::other_stages();
  return absl::OkStatus();
}

absl::StatusOr<MatchSettings> Continued(const MatchSettings& stored, MatchSettings wanted) {
  RETURN_IF_ERROR(CheckSameKind(stored, wanted));
  MatchSettings extended = stored;
  extended.games_per_pairing = std::max(stored.games_per_pairing, wanted.games_per_pairing);
  const std::vector<std::string> names = NamesOf(stored.engines);
  const auto place_of = [&](const EngineSpec& engine) {
    return std::ranges::find(names, engine.name) - names.begin();
  };
  // An SPRT or a gauntlet is about its first engine, so that one must stay first.
  if (!stored.against_ladder && !stored.sprt) {
    std::ranges::stable_sort(std::span(wanted.engines).subspan(stored.gauntlet ? 1 : 0), {},
                             place_of);
    for (const std::string& name : names) {
      if (std::ranges::count(wanted.engines, name, &EngineSpec::name) == 0)
        return msg::entrant_missing(Printable(name));
    }
    std::ranges::copy(std::span(wanted.engines).subspan(names.size()),
                      std::back_inserter(extended.engines));
  }
  if (extended.engines.size() > names.size()) extended.earlier_stages.push_back(stored.LastStage());
  wanted.earlier_stages = extended.earlier_stages;
  RETURN_IF_ERROR(CheckSameMatch(extended, wanted));
  RETURN_IF_ERROR(CheckSettings(wanted));
  for (std::size_t i = 0; i < names.size(); ++i) wanted.engines[i].info = stored.engines[i].info;
  return wanted;
}

}  // namespace baghchal
