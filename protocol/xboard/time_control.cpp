#include "protocol/xboard/time_control.h"

#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "messages/protocols.h"

namespace baghchal::xboard {
namespace {

absl::StatusOr<Duration> ParseSeconds(const std::string& text) {
  if (const std::optional<double> seconds = ParseReal(text, 0, 1e9))
    return std::chrono::round<Duration>(std::chrono::duration<double>(*seconds));
  return msg::bad_time(Printable(text));
}

}  // namespace

absl::Status TimeControl::SetLevel(Words words, int plies) {
  if (words.size() != 3) return msg::bad_level_command();
  // The protocol says to ignore whatever follows the minutes and seconds, as in "25+5".
  const std::pair<std::string, std::string> time =
      absl::StrSplit(words[1].substr(0, words[1].find_first_not_of("0123456789.:", 1)), ':');
  ASSIGN_OR_RETURN(const int moves, ParseNumber("the moves", words[0], 0, INT32_MAX));
  ASSIGN_OR_RETURN(const Duration minutes, ParseSeconds(time.first));
  ASSIGN_OR_RETURN(const Duration seconds, ParseSeconds(time.second.empty() ? "0" : time.second));
  ASSIGN_OR_RETURN(const Duration added, ParseSeconds(words[2]));
  *this = {moves, plies, 60 * minutes + seconds, added, remaining, std::nullopt, depth};
  // If "time" came before "level", the two may disagree, and the smaller is the safe one.
  if (remaining) remaining = std::min(*remaining, base);
  return absl::OkStatus();
}

absl::Status TimeControl::SetMoveTime(const std::string& seconds) {
  ASSIGN_OR_RETURN(move_time, ParseSeconds(seconds));
  return absl::OkStatus();
}

Limits TimeControl::LimitsAfter(int plies, Duration overhead) const {
  // XBoard forfeits the game on time if the move is late, so aim to be early.
  if (move_time) return {.move_time = *move_time * 9 / 10 - overhead, .depth = depth};
  GameClock clock;
  clock.remaining.fill(remaining.value_or(base));
  clock.increment.fill(increment);
  if (moves_per_session > 0)
    clock.moves_to_go = moves_per_session - std::max(plies - first_ply, 0) / 2 % moves_per_session;
  return {.clock = clock, .depth = depth};
}

}  // namespace baghchal::xboard
