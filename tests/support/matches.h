// Runs baghchal-match.
#pragma once

#include <chrono>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <thread>

#include "tests/support/programs.h"

namespace baghchal {

inline const std::string kEngine = "'" + ProgramPath("baghchal") + "'";
inline const Lines kEasyAgainstMax = {"--engine", kEngine,        "name=easy", "option.Level=easy",
                                      "--engine", kEngine,        "name=max",  "--nodes",
                                      "1000",     "--move-limit", "20"};

Lines operator+(Lines first, const Lines& second);

// The flag and the settings for one of our levels, named after it.
Lines EngineAtLevel(const std::string& level);
// The command of tests/support/misbehaving_engine.cpp.
std::string MisbehavingEngine(const std::string& fault, const std::string& marker);
// That engine, named "bad", in short games against ours.
Lines Misbehaving(const std::string& fault, const std::string& marker);

ProgramResult Match(const Lines& arguments);
// Runs a match that must succeed, and returns what it prints with --json, without the times.
nlohmann::json Summary(const Lines& arguments);
// Starts a match, and does not wait for it.
std::unique_ptr<Process> StartMatch(const Lines& arguments);

// The games without their times and dates.
std::string MovesIn(const std::string& folder);
std::size_t GamesIn(const std::string& folder);

template <typename Condition>
bool Eventually(Condition holds) {
  for (int tries = 0; tries < 60'000 && !holds(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  return holds();
}

}  // namespace baghchal
