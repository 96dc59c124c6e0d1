#include "tuning/players/identify.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "messages/players.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/os/output.h"
#include "tuning/players/program_player.h"

namespace baghchal {
namespace {

constexpr const char* kSlidingFen = "GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1";
constexpr std::chrono::seconds kProbeTimeout{30};

// The Tables option cannot answer this: "auto" may find no tables, and a lower level ignores them.
// So the engine searches a position from each end of the game, and we read its `tbhits`.
TableUse FindTableUse(ProgramPlayer& player, const Rules& rules) {
  if (!player.info().Offers("Tables")) return TableUse::kUnknown;
  int hits = 0;
  for (const Position& position : {Position(), ParseFen(kSlidingFen).value()}) {
    const absl::StatusOr<Answer> answer =
        player.Think(Game(position, rules), {.depth = 1}, kProbeTimeout);
    if (!answer.ok()) return TableUse::kUnknown;
    hits += answer->used_tables ? 1 : 0;
  }
  return hits == 0 ? TableUse::kNone : hits == 1 ? TableUse::kPart : TableUse::kWhole;
}

}  // namespace

absl::Status IdentifyEngine(EngineSpec& engine, const Rules& rules, DialogueLog& log) {
  if (engine.make_player) return absl::OkStatus();
  ProgramPlayer player(engine, rules, log);
  RETURN_IF_ERROR(player.Start());
  engine.info = player.info();
  engine.info.tables = FindTableUse(player, rules);
  if (engine.name.empty()) engine.name = engine.info.name;
  if (!engine.name.empty()) return absl::OkStatus();
  // Names are published, and the rest of a command may be private.
  ASSIGN_OR_RETURN(const std::vector<std::string> words, SplitCommand(engine.command));
  engine.name = std::filesystem::path(words.front()).filename().string();
  return absl::OkStatus();
}

std::string TakeUniqueName(const std::string& wanted, std::set<std::string>& taken) {
  std::string name = wanted;
  for (int copy = 2; !taken.insert(name).second; ++copy) name = absl::StrCat(wanted, " #", copy);
  return name;
}

void WarnOfMissingOptions(const EngineSpec& engine) {
  const std::vector<std::string>& missing = engine.info.not_offered;
  if (missing.empty()) return;
  const bool are_all_rules = std::ranges::none_of(engine.options, [&](const auto& option) {
    return std::ranges::count(missing, option.first) > 0;
  });
  PrintWarning((are_all_rules ? msg::rules_not_offered : msg::options_not_offered)(
      Printable(engine.name), Printable(absl::StrJoin(missing, ", "))));
}

absl::Status IdentifyEngines(std::vector<EngineSpec>& engines, const Rules& rules,
                             DialogueLog& log) {
  std::set<std::string> names;
  for (EngineSpec& engine : engines) {
    RETURN_IF_ERROR(IdentifyEngine(engine, rules, log));
    engine.name = TakeUniqueName(engine.name, names);
    WarnOfMissingOptions(engine);
  }
  return absl::OkStatus();
}

std::string RemarkOnTables(const std::vector<EngineSpec>& engines) {
  std::string text;
  for (const EngineSpec& engine : engines) {
    if (engine.info.tables <= TableUse::kNone) continue;
    absl::StrAppend(&text, "\n", Printable(engine.name), " uses the tables",
                    engine.info.tables == TableUse::kPart ? " of part of the game" : "",
                    ". To test its search instead, give it option.Tables=none.");
  }
  return text;
}

}  // namespace baghchal
