// A record in any of the notations that we write.
#pragma once

#include <array>
#include <string>

#include "absl/status/status.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

inline constexpr std::array kNotations = {"pgn", "fen", "obx", "pypi", "xboard"};

// `notation` is one of kNotations. "fen" gives the last position. Only PGN ends with a line end.
std::string FormatRecord(const GameRecord& record, const std::string& notation);
// Returns a warning if the notation cannot hold the whole record, or if the program that it comes
// from cannot load the whole game.
absl::Status WhatIsLost(const GameRecord& record, const std::string& notation);

}  // namespace baghchal
