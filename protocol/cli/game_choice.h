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
  // A game's number is its place in its file, unless it is from a match and so has one of its own.
  std::set<std::int64_t> numbers;  // Empty for all.
  std::optional<std::string> player;
  bool is_lost = false;  // By that player, or else by either side.
};

// It must be shown every record, in order.
class GameChooser {
 public:
  explicit GameChooser(const GameChoice& choice) : choice_(choice), missing_(choice.numbers) {}

  void StartFile() { place_in_file_ = 0; }
  // A refused record is chosen unless its number rules it out, since it may be the one wanted.
  bool Chooses(const absl::StatusOr<GameRecord>& record);
  // At the end of the input: an error if a number or the player was never found.
  absl::Status Finish() const;
  // Whether there were records, and none of them was chosen.
  bool HasPassedOverAll() const { return highest_number_ > 0 && !has_chosen_; }

 private:
  bool FitsPlayerAndResult(const GameRecord& record);

  const GameChoice choice_;
  std::set<std::int64_t> missing_;
  std::int64_t place_in_file_ = 0;
  std::int64_t highest_number_ = 0;
  bool has_chosen_ = false;
  bool has_met_player_ = false;
  std::set<std::string> other_players_;  // The first few, for the error.
};

}  // namespace baghchal
