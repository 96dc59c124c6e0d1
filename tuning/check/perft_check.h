// Compares an engine's counts of moves with ours.
#pragma once

#include "absl/status/status.h"
#include "tuning/players/program_player.h"

namespace baghchal {

// Whether it answers "go perft". If not, it is killed.
bool HasPerft(ProgramPlayer& player);

// If the counts differ, it follows the difference down to one position, leaves `game` there, and
// names the move that is missing or illegal.
absl::Status ComparePerft(ProgramPlayer& player, Game& game, int depth, Duration timeout);

}  // namespace baghchal
