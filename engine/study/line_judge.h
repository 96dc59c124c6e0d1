// Judges the steps of a line: by the tables where they have the position, and otherwise by a guess.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "engine/engine.h"

namespace baghchal {

// It judges what follows the last position of one game. Each value is for the side that has just
// moved.
class LineJudge {
 public:
  // `game` must outlive the judge. should_stop is polled before each read from the disk.
  LineJudge(const Engine& engine, const Game& game, SearchObserver observer = {})
      : engine_(engine),
        game_(game),
        tablebase_(engine.TablebaseFor(game)),
        observer_(std::move(observer)) {}

  const Game& game() const { return game_; }

  // Where the tables cannot say, it guesses from the network.
  Outcome OutcomeOf(const Position& position);
  // The plies to the end of a decided game, if the tables know them.
  std::optional<int> PliesLeft(const Position& position);
  // Whether the tables have the game's last position, and nothing has been guessed so far.
  bool IsByTables() { return !has_guessed_ && LookUp(game_.position()).has_value(); }

  // Puts first the moves that the network likes best.
  std::vector<Move> ByEstimate(const Position& position, std::span<const Move> moves) const;

  // `line`, whose first move has `outcome`, up to the first move that the tables show to be a
  // mistake. If that is shorter than `min_plies`, it goes on with moves that are not.
  std::vector<Move> SoundLine(std::span<const Move> line, Outcome outcome, std::size_t min_plies);

 private:
  // For the side to move.
  std::optional<ExactValue> LookUp(const Position& position);
  Score Estimate(const Position& position) const;

  const Engine& engine_;
  const Game& game_;
  const Tablebase* const tablebase_;  // Null for none.
  const SearchObserver observer_;
  absl::flat_hash_map<std::uint64_t, std::optional<ExactValue>> probed_;  // By Identity().
  bool has_guessed_ = false;
};

}  // namespace baghchal
