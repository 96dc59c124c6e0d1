#include "protocol/api/linked_puzzles.h"

#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

// The columns are the FEN, the moves to win, the depth that grades it, and the line.
constexpr const char* kRecord =
#include "linked_puzzles.tsv.inc"
    ;

}  // namespace

std::optional<Puzzle> LinkedPuzzle(int seed) {
  const std::vector<absl::string_view> rows = absl::StrSplit(kRecord, '\n', absl::SkipEmpty());
  if (seed < 1 || seed > std::ssize(rows)) return std::nullopt;
  const std::vector<std::string> cells = absl::StrSplit(rows[seed - 1], '\t');
  Puzzle puzzle = {.position = ParseFen(cells[0]).value(),
                   .win_in = std::stoi(cells[1]),
                   .depth = std::stoi(cells[2])};
  for (const std::string& move : std::vector<std::string>(absl::StrSplit(cells[3], ' ')))
    puzzle.line.push_back(ParseMove(move).value());
  return puzzle;
}

}  // namespace baghchal
