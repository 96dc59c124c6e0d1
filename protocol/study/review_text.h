// A review in words.
#pragma once

#include <string>

#include "protocol/study/review.h"

namespace baghchal {

// The players and the result, or else the game's line in its file.
std::string DescribeGame(const GameRecord& record, std::int64_t line);
// "?" for a proven mistake, "?!" for a likely one, or nothing.
std::string MarkOf(const ReviewedMove& move);
// With its number and its mark.
std::string MoveText(const Review& review, std::size_t ply);
// What the mistake at `ply` threw away, what was right, and how it is punished.
std::vector<std::string> ExplainMistake(const Review& review, std::size_t ply);
std::string DescribeSummary(const Review& review, Side side);

std::string ReviewAsText(const Review& review, std::int64_t line);
// The game's own comments are kept.
std::string ReviewAsPgn(const Review& review);

}  // namespace baghchal
