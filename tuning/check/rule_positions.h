// Positions in which an engine that has a rule wrong is likely to show it.
//
// A simple engine can only be asked for a move. So some positions have a single legal move, which
// an engine that lacks its rule cannot find. The others have few legal moves, and many illegal ones
// that a common bug would allow.
#pragma once

#include <vector>

#include "engine/rules/game.h"

namespace baghchal {

struct RuleTopic {
  const char* name;
  const char* advice;  // A sentence on each line.
  std::vector<Game> games;
  bool is_essential = false;  // If it fails, the later ones would too.
};

// The same every time.
std::vector<RuleTopic> RuleTopics();

}  // namespace baghchal
