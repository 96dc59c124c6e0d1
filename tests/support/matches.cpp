#include "tests/support/matches.h"

#include <gtest/gtest.h>

#include "tests/support/files.h"

namespace baghchal {
namespace {

void RemoveTimes(nlohmann::json& json) {
  if (json.is_object()) json.erase("time_ms");
  if (!json.is_structured()) return;
  for (nlohmann::json& part : json) RemoveTimes(part);
}

}  // namespace

Lines operator+(Lines first, const Lines& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Lines EngineAtLevel(const std::string& level) {
  return {"--engine", kEngine, "name=" + level, "option.Level=" + level};
}

std::string MisbehavingEngine(const std::string& fault, const std::string& marker) {
  return "'" + ProgramPath("misbehaving-engine") + "' " + fault + " '" + marker + "'";
}

Lines Misbehaving(const std::string& fault, const std::string& marker) {
  return {"--engine",     MisbehavingEngine(fault, marker),
          "name=bad",     "--engine",
          kEngine,        "depth=1",
          "--move-limit", "4"};
}

ProgramResult Match(const Lines& arguments) { return RunProgram("baghchal-match", arguments); }

nlohmann::json Summary(const Lines& arguments) {
  const ProgramResult result = Match(arguments + Lines{"--json"});
  EXPECT_EQ(result.status, 0) << result.err;
  nlohmann::json summary = nlohmann::json::parse(result.out);
  RemoveTimes(summary);
  return summary;
}

std::unique_ptr<Process> StartMatch(const Lines& arguments) {
  return StartQuietly(Lines{ProgramPath("baghchal-match")} + arguments);
}

std::string MovesIn(const std::string& folder) {
  std::string moves;
  for (const std::string& line : LinesOf(ReadWhole(folder + "/games.pgn"))) {
    if (!line.starts_with("[Date")) moves += line.substr(0, line.find("[%emt")) + "\n";
  }
  return moves;
}

std::size_t GamesIn(const std::string& folder) {
  return LinesOf(ReadWhole(folder + "/results.jsonl")).size();
}

}  // namespace baghchal
