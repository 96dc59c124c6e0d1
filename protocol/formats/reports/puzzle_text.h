// A puzzle for people: in words, as PGN, and on a sheet to print.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "engine/study/puzzles.h"

namespace baghchal {

// By Grade.
inline constexpr std::array kGradeNames = {"easy", "medium", "hard", "expert"};

// "The goats win in 2 moves."
std::string TaskOf(const Puzzle& puzzle);

// Puzzles are numbered from 1. The solution is apart from the task, so that it spoils nothing.
std::string PuzzleAsText(const Puzzle& puzzle, int number);
std::string SolutionAsText(const Puzzle& puzzle, int number);
// The solution is the main line, and the wrong moves of a hold are its variations.
std::string PuzzleAsPgn(const Puzzle& puzzle, int number, const Rules& rules);
// One HTML page that needs no other file. In print, the answers start on a page of their own.
std::string PuzzlesAsSheet(std::span<const Puzzle> puzzles, const Rules& rules);

}  // namespace baghchal
