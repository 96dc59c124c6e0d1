// Parses an engine's output. Each function ignores lines of other kinds.
#pragma once

#include <optional>
#include <string>

#include "engine/eval/score.h"
#include "tuning/players/engine_spec.h"

namespace baghchal {

struct Answer {
  std::string move;  // As the engine wrote it.
  std::optional<Score> score;
  int depth = 0;
  bool used_tables = false;
  Duration elapsed{};
};

// An "id name" or an "option" line.
void ReadHandshake(Words words, EngineInfo& info);
// The depth, the score and the table hits of an "info" line.
void ReadInfo(Words words, bool is_ugi, Answer& answer);
// What follows "error:", or "".
std::string ErrorIn(Words words);

}  // namespace baghchal
