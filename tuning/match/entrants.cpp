#include "tuning/match/entrants.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/os/output.h"
#include "tuning/players/identify.h"

namespace baghchal {
namespace {

// Finds the stored engine that `listed` stands for, without starting it, and takes it out of
// `unclaimed`.
std::optional<EngineSpec> Claim(const EngineSpec& listed, std::vector<EngineSpec>& unclaimed) {
  const auto found = std::ranges::find_if(unclaimed, [&](EngineSpec stored) {
    if (!listed.name.empty()) return stored.name == listed.name;
    stored.name.clear();
    return WordsOf(stored) == WordsOf(listed);
  });
  if (found == unclaimed.end()) return std::nullopt;
  EngineSpec stored = *found;
  unclaimed.erase(found);
  stored.is_withdrawn = false;  // Listing an engine again brings it back.
  return stored;
}

// A withdrawn engine need not be listed any more.
void AddUnlisted(const std::vector<EngineSpec>& stored, const std::set<std::string>& departed,
                 std::vector<EngineSpec>& engines) {
  for (std::ptrdiff_t place = 0; place < std::ssize(stored); ++place) {
    const EngineSpec& engine = stored[place];
    if (departed.contains(engine.name) &&
        std::ranges::count(engines, engine.name, &EngineSpec::name) == 0)
      engines.insert(engines.begin() + std::min(place, std::ssize(engines)), engine);
  }
}

std::set<std::string> NamesOfDeparted(const std::vector<EngineSpec>& stored,
                                      const std::vector<std::string>& withdrawn) {
  std::set<std::string> names;
  for (const EngineSpec& engine : stored) {
    if (engine.is_withdrawn || std::ranges::count(withdrawn, engine.name) > 0)
      names.insert(engine.name);
  }
  return names;
}

absl::Status Withdraw(const std::string& name, std::vector<EngineSpec>& engines) {
  const auto engine = std::ranges::find(engines, name, &EngineSpec::name);
  if (engine == engines.end())
    return msg::unknown_entrant(Printable(name),
                                Printable(absl::StrJoin(NamesOf(engines), ", "), 1000));
  engine->is_withdrawn = true;
  return absl::OkStatus();
}

}  // namespace

bool CanGoOnWithout(const MatchSettings& settings, int engine) {
  // All the shards of a match must have the same engines.
  return settings.engines.size() > 2 && !(settings.gauntlet && engine == 0) &&
         settings.shard.count == 1;
}

absl::StatusOr<std::set<std::string>> EnrolEngines(MatchRequest& request,
                                                   const std::vector<EngineSpec>& stored,
                                                   DialogueLog& log) {
  MatchSettings& settings = request.settings;
  const std::set<std::string> departed = NamesOfDeparted(stored, request.withdrawn);
  // A stored engine keeps its name, wherever it is listed, so a newcomer must not take that.
  std::set<std::string> taken = departed;
  std::vector<EngineSpec> unclaimed = stored;
  std::vector<std::optional<EngineSpec>> claims;
  for (const EngineSpec& listed : settings.engines) {
    claims.push_back(Claim(listed, unclaimed));
    if (claims.back()) taken.insert(claims.back()->name);
  }

  std::vector<EngineSpec> engines;
  std::set<std::string> absent;
  for (int index = 0; index < std::ssize(settings.engines); ++index) {
    EngineSpec engine = settings.engines[index];
    const std::optional<EngineSpec>& known = claims[index];
    const std::string name = known.value_or(engine).NameOrCommand();
    if (std::ranges::count(request.withdrawn, name) > 0) {
      engine.name = known ? name : TakeUniqueName(name, taken);
      engines.push_back(known.value_or(engine));
    } else if (const absl::Status started = IdentifyEngine(engine, settings.rules, log);
               started.ok()) {
      // A command that now starts an engine with another name is a newcomer.
      const bool is_known = known && (engine.name == name || engine.info.name == known->info.name);
      engine.name = is_known ? name : TakeUniqueName(engine.name, taken);
      WarnOfMissingOptions(engine);
      engines.push_back(engine);
    } else {
      if (!CanGoOnWithout(settings, index) || !log.status().ok()) return started;
      PrintWarning(msg::engine_sits_out(started));
      absent.insert(name);
      if (known) engines.push_back(*known);
    }
  }
  AddUnlisted(stored, departed, engines);
  if (engines.size() < 2) return msg::too_few_engines_start();
  for (const std::string& name : request.withdrawn) RETURN_IF_ERROR(Withdraw(name, engines));
  settings.engines = std::move(engines);
  return absent;
}

}  // namespace baghchal
