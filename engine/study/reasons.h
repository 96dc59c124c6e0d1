// Why a move is good or bad, in terms that a beginner can follow.
#pragma once

#include <span>
#include <vector>

#include "engine/study/assessment.h"
#include "engine/study/line_judge.h"

namespace baghchal {

// Something that is true of one move and false of another.
struct Reason {
  enum class Kind : std::uint8_t {
    kOnlyMove,  // Every other move has a worse result.
    // The move forces it, and the other move does not.
    kWinsGoat,
    kShutsInTiger,
    kWallsOffPoint,
    // The move lets the opponent force it, and the other move does not.
    kLosesGoat,
    kLetsTigerBeShutIn,
    kLetsPointBeWalledOff,
    // The other move forces it, and this one does not.
    kMissesGoat,
    kMissesShutIn,
    kMissesWall,
    // The other move lets the opponent force it, and this one does not.
    kSavesGoat,
    kKeepsTigerFree,
    kPreventsWall,
    // It can be forced after either move, but a second one only after this move...
    kLosesSecondGoat,
    kLetsSecondTigerBeShutIn,
    kLetsSecondPointBeWalledOff,
    // ...or only after the other move.
    kMissesSecondGoat,
    kMissesSecondShutIn,
    kMissesSecondWall,
    kCannotSpareGoat,  // The goat can be taken after either move, but that pays only after this
                       // one.
  };

  Kind kind;
  Move other;  // The move that this one is compared with.
  // It starts with the move after which the thing happens or, for kOnlyMove, with the other move.
  std::vector<Move> line;
  Bitboard points = 0;  // Where it happens in that line.
  bool proven = false;  // Whether the tables have judged both moves and every step.
};

// These compare moves in the last position of the judge's game. They leave `proven` to the caller,
// who knows whether the outcomes are.

// What `mistake` gives away and what it misses, beside the first of the `better` moves that shows
// any such difference. Those moves all have the outcome `thrown`.
std::vector<Reason> FindFaults(LineJudge& judge, MoveOutcome mistake, std::span<const Move> better,
                               Outcome thrown);
// What `right` prevents, and `wrong` does not.
std::vector<Reason> FindSaves(LineJudge& judge, MoveOutcome right, MoveOutcome wrong);
// What a move that is no mistake gains, and some other move does not; then what it gives away, and
// an equally good move does not.
std::vector<Reason> FindEffects(LineJudge& judge, MoveOutcome played);

// How many plies of `line`, which starts with the move that a fault says does not lead to its
// capture, shut-in tiger or wall, can be shown before that happens all the same.
std::size_t PliesThatAgree(const Reason& fault, Position position, std::span<const Move> line);

}  // namespace baghchal
