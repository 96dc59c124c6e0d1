// The games that --game, --player and --lost choose from the input.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

struct GameChoice {
  std::set<std::int64_t> numbers;  // Empty for all.
  std::optional<std::string> player;
  bool is_lost = false;  // By that player, or else by either side.
};

// It must be shown every record, in order.
class GameChooser {
 public:
  explicit GameChooser(const GameChoice& choice) : choice_(choice), missing_(choice.numbers) {}

  // A refused record is chosen unless its number rules it out, since it may be the one wanted.
  bool Chooses(const absl::StatusOr<GameRecord>& record);
  // Whether every number has been found, so that the rest of the input need not be read.
  bool IsDone() const { return !choice_.numbers.empty() && missing_.empty(); }
  // At the end of the input: an error if a number or the player was never found.
  absl::Status Finish() const;

 private:
  bool IsPlayer(const std::string& name) const;

  const GameChoice choice_;
  std::set<std::int64_t> missing_;
  std::int64_t records_ = 0;
  bool has_met_player_ = false;
  std::set<std::string> other_players_;  // The first few, for the error.
};

}  // namespace baghchal
