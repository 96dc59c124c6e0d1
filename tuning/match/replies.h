// Parses an engine's output. Each function ignores lines of other kinds.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/eval/score.h"
#include "engine/search/limits.h"
#include "protocol/text/words.h"

namespace baghchal {

// What an engine said of itself.
struct Introduction {
  std::string name;
  std::string protocol;
  std::map<std::string, std::string> options;  // All that it offers, with the values in force.
  std::vector<std::string> not_offered;        // The rules and options asked for that it lacks.
};

struct Answer {
  std::string move;  // As the engine wrote it.
  std::optional<Score> score;
  int depth = 0;
  Duration elapsed{};
};

// An "id name" or an "option" line.
void ReadIntroduction(Words words, Introduction& introduction);
// The depth and the score of an "info" line.
void ReadInfo(Words words, bool is_ugi, Answer& answer);
// What follows "error:", or "".
std::string ComplaintIn(Words words);

}  // namespace baghchal
