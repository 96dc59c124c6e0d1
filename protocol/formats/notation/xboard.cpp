#include "protocol/formats/notation/xboard.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "messages/input.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal::xboard {

absl::StatusOr<Position> ParsePosition(Words words) {
  const std::string side = words.size() < 2 ? "" : absl::AsciiStrToLower(words[1]);
  if (side != "w" && side != "b") return msg::bad_xboard_position(Printable(JoinWords(words)));
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(absl::AsciiStrToUpper(words[0]), '[');
  if (parts.second.find_first_not_of("G-]") != std::string::npos) return msg::tiger_in_hand();
  const auto in_hand = static_cast<int>(std::ranges::count(parts.second, 'G'));
  return PositionFrom(parts.first, side == "w" ? kGoats : kTigers, in_hand, std::nullopt);
}

std::string FormatPosition(const Position& position) {
  return absl::StrCat(FormatBoard(position, 't'), "[",
                      position.IsSlidingPhase() ? "-" : std::string(position.in_hand(), 'G'), "] ",
                      position.to_move() == kGoats ? "w" : "b", " - - 0 1");
}

std::string FormatPgnMove(Side side, Move move) {
  if (move.IsPlacement()) return "G@" + FormatPoint(move.to);
  return absl::StrCat(side == kGoats ? "G" : "T", FormatPoint(move.from),
                      move.IsJump() ? "x" + FormatPoint(move.Victim()) : "", "-",
                      FormatPoint(move.to));
}

}  // namespace baghchal::xboard
