#include "tuning/players/line_up.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

constexpr const char* kSlidingFen = "GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1";
constexpr std::chrono::seconds kProbeTimeout{30};

// The option's value does not tell, since "auto" may find tables or not, and a lower level ignores
// them. So the engine searches a position from each end of the game, and its `tbhits` tell.
TableUse FindTableUse(ProgramPlayer& player, const Rules& rules) {
  if (!player.introduction().Offers("Tables")) return TableUse::kUnknown;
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

EngineSpec LineUp::ToLaunch(std::size_t engine) const {
  EngineSpec spec = specs[engine];
  spec.protocol = introductions[engine].protocol;
  return spec;
}

std::deque<ProgramPlayer> LineUp::MakePlayers(const Rules& rules, DialogueLog& log) const {
  std::deque<ProgramPlayer> players;
  for (std::size_t engine = 0; engine < specs.size(); ++engine)
    players.emplace_back(ToLaunch(engine), rules, log);
  return players;
}

absl::StatusOr<LineUp> MeetEngines(std::vector<EngineSpec> specs, const Rules& rules,
                                   DialogueLog& log) {
  LineUp line_up;
  for (EngineSpec& spec : specs) {
    ProgramPlayer player(spec, rules, log);
    RETURN_IF_ERROR(player.Start());
    EngineInfo& engine = line_up.introductions.emplace_back(player.introduction());
    engine.tables = FindTableUse(player, rules);

    if (spec.name.empty()) spec.name = engine.name;
    const std::string wanted = spec.NameOrCommand();
    spec.name = wanted;
    for (int copy = 2; std::ranges::count(line_up.specs, spec.name, &EngineSpec::name) > 0; ++copy)
      spec.name = absl::StrCat(wanted, " #", copy);
    line_up.specs.push_back(spec);
    if (!engine.not_offered.empty()) {
      PrintToStderr("warning: " + Printable(spec.name) + " does not offer " +
                    Printable(absl::StrJoin(engine.not_offered, ", ")));
    }
  }
  return line_up;
}

std::string DescribeTableUse(TableUse use) {
  if (use == TableUse::kWhole) return "uses the tables";
  return use == TableUse::kPart ? "uses the tables of part of the game" : "uses no tables";
}

std::string RemarkOnTables(const LineUp& line_up) {
  std::string text;
  for (std::size_t i = 0; i < line_up.specs.size(); ++i) {
    if (const TableUse use = line_up.introductions[i].tables; use > TableUse::kNone) {
      absl::StrAppend(&text, "\n", Printable(line_up.specs[i].name), " ", DescribeTableUse(use),
                      ". To test its search instead, give it option.Tables=none.");
    }
  }
  return text;
}

}  // namespace baghchal
