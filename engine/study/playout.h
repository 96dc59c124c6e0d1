// Shows a proven win: carries its line on to the end of the game.
//
// The tables keep every move of the winner's sound. Where they have distances, both sides play
// perfectly. Elsewhere a short search guesses the quickest win and the most stubborn defence.
#pragma once

#include <functional>
#include <vector>

#include "engine/engine.h"

namespace baghchal {

// Extends `line`, which starts in the game's last position. After its first move the game must be
// won for one side, and no later move may have changed that. If the tables lack a position on the
// way, or `should_stop` returns true, the line stays as it is.
absl::StatusOr<LineLength> PlayOut(const Engine& engine, const Game& game, std::vector<Move>& line,
                                   const std::function<bool()>& should_stop);

// Plays out the best line and its mirror images, if it is a proven win or loss.
absl::Status PlayOutBestLine(Engine& engine, const Game& game, Report& report,
                             const std::function<bool()>& should_stop);

}  // namespace baghchal
