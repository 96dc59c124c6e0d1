// How hard a drawn position is, judged by exact values and the rules alone. No evaluation or search
// has a say, so openings that are chosen by this measure favour no engine.
#pragma once

#include <optional>

#include "engine/oracle/oracle.h"

namespace baghchal {

// The only move whose outcome is at least `goal`. Nothing if there is none, or more than one.
std::optional<Move> OnlyMove(const Oracle& oracle, const Position& position, Outcome goal);

// It is 0 unless the position is drawn and has only one drawing move. It is high if the draw needs
// a run of only moves, and if a wrong move can be punished only by another such run. A search that
// misjudges one position at the end of either run goes wrong.
double Narrowness(const Oracle& oracle, const Position& position);

}  // namespace baghchal
