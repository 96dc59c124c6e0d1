// How a recorded game ended, which need not be on the board.
#pragma once

#include <string>

#include "protocol/formats/records/game_record.h"

namespace baghchal {

// "The goats win: the tigers are trapped", "The goats win: the tigers forfeit (time)".
std::string DescribeHowItEnded(const GameRecord& record);

}  // namespace baghchal
