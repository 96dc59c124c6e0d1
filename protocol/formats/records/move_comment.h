// The commands in a PGN comment that tell how an engine found its move, as in
// "[%eval 0.12,9] [%emt 0:00:00.0123] [%clk 0:00:00.9870] [%nodes 20000]".
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "protocol/formats/records/game_record.h"

namespace baghchal {

struct SearchCost {
  std::optional<int> depth;
  std::optional<std::int64_t> nodes;
  std::optional<std::chrono::microseconds> elapsed;
};

struct MoveComment {
  std::string eval;  // For the goats, such as "0.12" or "#-3". It may be empty.
  SearchCost cost;
  std::optional<std::chrono::microseconds> clock;  // What was left after the move.
  std::string text;                                // Whatever else the comment says.
};

std::string FormatMoveComment(const MoveComment& comment);
// Reads the comments that follow the move at `ply`. A command that it cannot read stays in `text`.
MoveComment CommentOnMove(const GameRecord& record, std::size_t ply);

// The commands in words, and then the text.
std::string DescribeMoveComment(const MoveComment& comment);
// "0.4 ms", "12 ms" or "1.50 s".
std::string DescribeTime(std::chrono::microseconds time);

}  // namespace baghchal
