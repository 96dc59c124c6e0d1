#include "protocol/cli/game_choice.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "messages/shell.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr std::size_t kPlayersToName = 10;

// A match's game keeps the number that its reports give it, though earlier games may be missing.
std::int64_t NumberOf(const absl::StatusOr<GameRecord>& record, std::int64_t place) {
  std::int64_t number = 0;
  return record.ok() && absl::SimpleAtoi(record->NumberInMatch(), &number) ? number : place;
}

bool IsSameName(const std::string& a, const std::string& b) {
  return absl::EqualsIgnoreCase(JoinWords(SplitWords(a)), JoinWords(SplitWords(b)));
}

}  // namespace

bool GameChooser::FitsPlayerAndResult(const GameRecord& record) {
  bool fits = false;
  for (const Side side : {kGoats, kTigers}) {
    const std::string name = record.PlayerOf(side);
    if (!choice_.player || IsSameName(name, *choice_.player)) {
      has_met_player_ = true;
      fits |= !choice_.is_lost || record.Winner() == Opponent(side);
    } else if (!name.empty() && other_players_.size() < kPlayersToName) {
      other_players_.insert(Printable(name));
    }
  }
  return fits;
}

bool GameChooser::Chooses(const absl::StatusOr<GameRecord>& record) {
  const std::int64_t number = NumberOf(record, ++place_in_file_);
  highest_number_ = std::max(highest_number_, number);
  missing_.erase(number);
  const bool is_chosen = (!record.ok() || FitsPlayerAndResult(*record)) &&
                         (choice_.numbers.empty() || choice_.numbers.contains(number));
  has_chosen_ |= is_chosen;
  return is_chosen;
}

absl::Status GameChooser::Finish() const {
  if (!missing_.empty()) return msg::no_such_game(*missing_.begin(), highest_number_);
  if (!choice_.player || has_met_player_) return absl::OkStatus();
  const std::string name = Printable(*choice_.player);
  return other_players_.empty() ? msg::no_named_players(name)
                                : msg::no_such_player(name, absl::StrJoin(other_players_, ", "));
}

}  // namespace baghchal
