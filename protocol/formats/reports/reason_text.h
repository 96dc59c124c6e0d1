// The reasons for a move, in words.
#pragma once

#include <string>

#include "engine/study/reasons.h"

namespace baghchal {

// The kind's name for programs, such as "loses_goat".
const char* NameOf(Reason::Kind kind);
// Whole sentences, without the line. `outcome` is the result of the move that the reason is for.
std::string DescribeReason(const Reason& reason, Outcome outcome);
// The same with the line, for the move at `ply`.
std::string ShowReason(const Game& game, std::size_t ply, const Reason& reason, Outcome outcome);

}  // namespace baghchal
