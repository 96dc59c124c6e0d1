// A review in words.
#pragma once

#include <string>

#include "engine/study/explanation.h"
#include "protocol/formats/reports/reviewed_game.h"

namespace baghchal {

// "draw" or "tigers win in 4"; an estimate starts with "likely".
std::string Describe(const Assessment& assessment);
// Its file and line, its number in a match, its players or else its event, and its result.
std::string DescribeGame(const ReviewedGame& review);
// "?" for a proven mistake, "?!" for a likely one, or nothing.
std::string MarkOf(const ReviewedMove& move);
// With its number and its mark.
std::string MoveText(const ReviewedGame& review, std::size_t ply);
// What the mistake at `ply` threw away, what was right, how it is punished, and why.
std::vector<std::string> ExplainMistake(const Game& game, std::size_t ply,
                                        const ReviewedMove& move);
// For a move in the game's last position.
std::string ExplanationAsText(const Game& game, const Explanation& explanation);
// The counts of moves and mistakes: a line for each side, and one for any variations.
std::vector<std::string> DescribeSummaries(const ReviewedGame& review);

std::string ReviewedMovesAsText(const ReviewedGame& review);
// The same, under a title.
std::string ReviewAsText(const ReviewedGame& review);

}  // namespace baghchal
