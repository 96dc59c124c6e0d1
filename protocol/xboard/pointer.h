// Follows the user's mouse, and marks the points where the lifted piece may go.
//
// XBoard knows no jumps. A capture is two legs: onto the goat (marked cyan, "more to come"), and
// from there to the landing point (marked red).
#pragma once

#include <optional>
#include <string>

#include "engine/rules/game.h"

namespace baghchal::xboard {

class Pointer {
 public:
  // Returns the highlight command. A square off the board is the goat in hand.
  std::string Lift(const Game& game, const std::string& square);
  void Put(const Game& game, const std::string& square);

 private:
  std::optional<Point> lifted_;
  std::optional<Move> jump_;  // The jump whose first leg has just been made.
};

}  // namespace baghchal::xboard
