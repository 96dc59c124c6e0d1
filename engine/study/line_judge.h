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
  // `game` must outlive the judge. `give_up` is polled before each read from the disk.
  LineJudge(const Engine& engine, const Game& game, std::function<bool()> give_up = {})
      : engine_(engine),
        game_(game),
        tablebase_(engine.TablebaseFor(game)),
        give_up_(std::move(give_up)) {}

  const Game& game() const { return game_; }

  // Where the tables cannot say, it guesses from the network.
  Outcome OutcomeOf(const Position& position);
  // Whether the outcome is at least that. A guess is noted only if it gives the answer `relied_on`,
  // since the caller's conclusion would stand if the other answer were wrong.
  bool Keeps(const Position& position, Outcome outcome, bool relied_on);
  // Returns attempt(). If that is nothing, then nothing rests on its guesses, and they are
  // forgotten.
  auto Try(const auto& attempt) {
    const std::size_t before = guesses_.size();
    auto result = attempt();
    if (!result) guesses_.resize(before);
    return result;
  }
  // The positions that it has guessed at, and that something rests on.
  std::span<const Position> guesses() const { return guesses_; }
  // The plies to the end of a decided game, if the tables know them.
  std::optional<int> PliesLeft(const Position& position);
  // Whether the tables have the game's last position, and nothing so far rests on a guess.
  bool IsByTables() { return guesses_.empty() && LookUp(game_.position()).has_value(); }

  // Puts first the moves that the network likes best.
  std::vector<Move> ByEstimate(const Position& position, std::span<const Move> moves) const;

  // `line`, whose first move has `outcome`, up to the first move that the tables show to be a
  // mistake. If that is shorter than `min_plies`, it goes on with moves that are not.
  std::vector<Move> SoundLine(std::span<const Move> line, Outcome outcome, std::size_t min_plies);
  // The position after the likeliest reply to `move` whose value the tables lack.
  std::optional<Position> UncheckedReply(Move move);

 private:
  // For the side to move.
  std::optional<ExactValue> LookUp(const Position& position);
  Score Estimate(const Position& position) const;

  const Engine& engine_;
  const Game& game_;
  const Tablebase* const tablebase_;  // Null for none.
  const std::function<bool()> give_up_;
  absl::flat_hash_map<std::uint64_t, std::optional<ExactValue>> probed_;  // By Identity().
  std::vector<Position> guesses_;
};

}  // namespace baghchal
