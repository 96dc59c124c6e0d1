// What reading a file gives.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/records/game_record.h"

namespace baghchal {

// A game, or a position, which is a game with no moves.
struct Record {
  std::int64_t line;  // Where it starts, or where its fault is.
  absl::StatusOr<GameRecord> content;
};

// Hears of whatever was passed over or had to be guessed.
using NoteHandler = std::function<void(std::int64_t line, const std::string& note)>;

}  // namespace baghchal
