// Meets the engines before the first game, so that one that cannot start is an error at once.
#pragma once

#include <deque>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/players/engine_spec.h"
#include "tuning/players/program_player.h"
#include "tuning/players/replies.h"
#include "tuning/players/transcript.h"

namespace baghchal {

struct LineUp {
  std::vector<EngineSpec> specs;  // Each has a name of its own.
  std::vector<EngineInfo> introductions;

  // The spec with the protocol that the engine was found to speak, which saves trying both again.
  EngineSpec ToLaunch(std::size_t engine) const;
  // One for each engine, for one thread to use. None is started yet.
  std::deque<ProgramPlayer> MakePlayers(const Rules& rules, DialogueLog& log) const;
};

// Starts each engine once, learns whether it uses tables, and warns of options that it lacks.
absl::StatusOr<LineUp> MeetEngines(std::vector<EngineSpec> specs, const Rules& rules,
                                   DialogueLog& log);

// "uses the tables", "uses no tables" and so on.
std::string DescribeTableUse(TableUse use);
// A line for each engine that uses tables, each after a line end.
std::string RemarkOnTables(const LineUp& line_up);

}  // namespace baghchal
