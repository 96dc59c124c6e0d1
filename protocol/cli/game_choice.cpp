#include "protocol/cli/game_choice.h"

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

}  // namespace

bool GameChooser::IsPlayer(const std::string& name) const {
  return absl::EqualsIgnoreCase(JoinWords(SplitWords(name)),
                                JoinWords(SplitWords(*choice_.player)));
}

bool GameChooser::Chooses(const absl::StatusOr<GameRecord>& record) {
  const std::int64_t number = NumberOf(record, ++records_);
  if (!choice_.numbers.empty() && missing_.erase(number) == 0) return false;
  if (!record.ok()) return true;
  bool is_chosen = false;
  for (const Side side : {kGoats, kTigers}) {
    const std::string name = record->PlayerOf(side);
    if (!choice_.player || IsPlayer(name)) {
      has_met_player_ = true;
      is_chosen |= !choice_.is_lost || record->Winner() == Opponent(side);
    } else if (!name.empty() && other_players_.size() < kPlayersToName) {
      other_players_.insert(Printable(name));
    }
  }
  return is_chosen;
}

absl::Status GameChooser::Finish() const {
  if (!missing_.empty()) return msg::no_such_game(*missing_.begin(), Counted(records_, "game"));
  if (!choice_.player || has_met_player_) return absl::OkStatus();
  const std::string name = Printable(*choice_.player);
  return other_players_.empty() ? msg::no_named_players(name)
                                : msg::no_such_player(name, absl::StrJoin(other_players_, ", "));
}

}  // namespace baghchal
