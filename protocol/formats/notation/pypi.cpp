#include "protocol/formats/notation/pypi.h"

#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal::pypi {
namespace {

std::optional<Point> PointOf(std::string_view digits) {
  if (digits.find_first_not_of("12345") != std::string_view::npos) return std::nullopt;
  return PointAt(digits[1] - '1', '5' - digits[0]);
}

std::string DigitsOf(Point point) {
  return absl::StrCat(kBoardWidth - RankOf(point), FileOf(point) + 1);
}

std::string FormatPosition(const Position& position) {
  return absl::StrCat(FormatBoard(position, 'B'), position.to_move() == kGoats ? " G " : " B ",
                      kGoatCount - position.in_hand());
}

std::string FormatMove(Side side, Move move) {
  return absl::StrCat(side == kGoats ? "G" : "B", move.IsJump() ? "x" : "",
                      move.IsPlacement() ? "" : DigitsOf(move.from), DigitsOf(move.to));
}

}  // namespace

absl::StatusOr<WrittenPosition> ParsePosition(Words words) {
  if (words.size() != 3) {
    return msg::wrong_pypi_field_count(Printable(JoinWords(words)), words.size());
  }
  const std::string side = absl::AsciiStrToUpper(words[1]);
  if (side != "G" && side != "B") return msg::bad_pypi_side(Printable(words[1]));
  ASSIGN_OR_RETURN(const int moves,
                   ParseNumber(msg::bad_pypi_move_count, words[2], 0, kMaxFirstMoveNumber - 1));
  WrittenPosition written;
  ASSIGN_OR_RETURN(
      written.position,
      PositionFrom(absl::StrReplaceAll(words[0], {{"B", "T"}, {"b", "T"}}),
                   side == "G" ? kGoats : kTigers, std::max(kGoatCount - moves, 0), std::nullopt));
  // Up to twenty, the count is only how this notation gives the goats in hand.
  if (moves > kGoatCount) written.counters.move_number = moves + (side == "G" ? 1 : 0);
  return written;
}

std::optional<Move> ParseMove(const std::string& text) {
  if (!text.starts_with('g') && !text.starts_with('b')) return std::nullopt;
  const std::string digits = text.substr(text.starts_with("bx") ? 2 : 1);
  const bool places = digits.size() == 2 && text[0] == 'g';
  if (!places && digits.size() != 4) return std::nullopt;
  const std::optional<Point> from = places ? kInHand : PointOf(digits.substr(0, 2));
  const std::optional<Point> to = PointOf(digits.substr(digits.size() - 2));
  return from && to ? std::optional(Move{*from, *to}) : std::nullopt;
}

std::string FormatGame(const Game& game, const std::string& result) {
  if (game.moves().empty()) return FormatPosition(game.start());
  const bool is_set_up = game.start() != Position();
  std::string text = is_set_up ? FormatPosition(game.start()) + " moves" : "";
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    if (!is_set_up && ply % 2 == 0) absl::StrAppend(&text, ply == 0 ? "" : " ", ply / 2 + 1, ".");
    text += " " + FormatMove(game.positions()[ply].to_move(), game.moves()[ply]);
  }
  return is_set_up || result == "*" ? text : text + "# " + result;
}

std::size_t PliesUntilDraw(const Game& game) {
  std::map<std::pair<Bitboard, Bitboard>, int> occurrences;
  for (std::size_t plies = 0; plies < game.moves().size(); ++plies) {
    const Position& position = game.positions()[plies];
    if (position.IsSlidingPhase() &&
        ++occurrences[{position.tigers(), position.goats()}] == kOccurrencesToDraw)
      return plies;
  }
  return game.moves().size();
}

}  // namespace baghchal::pypi
