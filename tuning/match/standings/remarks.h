// What a reader must know to draw the right conclusion from a table of results.
#pragma once

#include <string>
#include <vector>

#include "tuning/match/standings/scoreboard.h"

namespace baghchal {

// Each remark is one or more whole sentences, safe to print.
std::vector<std::string> RemarksOn(const Scoreboard& board);
// The same, with a line end before each.
std::string RemarksAsText(const Scoreboard& board);
// A line end and then a line that counts the repeated games. Empty if there are none.
std::string RemarkOnRepeats(std::int64_t repeats);

// Fails if the engine has never moved.
absl::Status CheckHasMoved(const std::string& name, const Scorecard& card);
// The same for every engine that has not withdrawn.
absl::Status CheckAllHaveMoved(const Scoreboard& board);

}  // namespace baghchal
