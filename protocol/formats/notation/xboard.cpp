#include "protocol/formats/notation/xboard.h"

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal::xboard {

absl::StatusOr<WrittenPosition> ParsePosition(Words words) {
  const std::string side = words.size() < 2 ? "" : absl::AsciiStrToLower(words[1]);
  if (side != "w" && side != "b") return msg::bad_xboard_position(Printable(JoinWords(words)));
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(absl::AsciiStrToUpper(words[0]), '[');
  if (parts.second.find_first_not_of("G-]") != std::string::npos) return msg::tiger_in_hand();
  const auto in_hand = static_cast<int>(std::ranges::count(parts.second, 'G'));
  WrittenPosition written;
  ASSIGN_OR_RETURN(written.position, PositionFrom(parts.first, side == "w" ? kGoats : kTigers,
                                                  in_hand, std::nullopt));

  std::vector<int> counts;
  std::vector<std::string> unread;
  for (const std::string& word : words.subspan(2)) {
    if (int count = 0; counts.size() < 2 && absl::SimpleAtoi(word, &count) && count >= 0 &&
                       count <= kMaxFirstMoveNumber) {
      counts.push_back(count);
    } else if (word != "-") {
      unread.push_back(word);
    }
  }
  counts.resize(2);
  // While goats are in hand, the next placement ends any run of quiet plies.
  written.counters = {in_hand == 0 ? counts[0] : 0, std::max(counts[1], 1)};
  if (!unread.empty()) written.warning = msg::unread_fields(Printable(JoinWords(unread)));
  return written;
}

std::string FormatStart(const Game& game) {
  const Position& position = game.start();
  const auto& [quiet_plies, move_number] = game.start_counters();
  return absl::StrCat(FormatBoard(position, 't'), "[",
                      position.IsSlidingPhase() ? "-" : std::string(position.in_hand(), 'G'), "] ",
                      position.to_move() == kGoats ? "w" : "b", " - - ", quiet_plies, " ",
                      move_number);
}

std::string FormatPgnMove(Side side, Move move) {
  if (move.IsPlacement()) return "G@" + FormatPoint(move.to);
  return absl::StrCat(side == kGoats ? "G" : "T", FormatPoint(move.from),
                      move.IsJump() ? "x" + FormatPoint(move.Victim()) : "", "-",
                      FormatPoint(move.to));
}

}  // namespace baghchal::xboard
