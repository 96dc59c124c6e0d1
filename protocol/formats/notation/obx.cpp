#include "protocol/formats/notation/obx.h"

#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal::obx {
namespace {

Point Flipped(Point point) {
  return point == kInHand ? point : PointAt(FileOf(point), kBoardWidth - 1 - RankOf(point));
}

std::string NameOf(Point point) { return absl::AsciiStrToUpper(FormatPoint(Flipped(point))); }

// Whether `move` can have led to `position`.
bool CanFollow(const Position& position, Move move) {
  const Side mover = Opponent(position.to_move());
  Bitboard tigers = position.tigers();
  Bitboard goats = position.goats();
  Bitboard& own = mover == kTigers ? tigers : goats;
  const Bitboard victim = move.IsJump() ? Bit(move.Victim()) : 0;
  if (!Contains(own, move.to) || ((Bit(move.from) | victim) & ~position.empty()) != 0) return false;
  if (move.IsPlacement() ? mover == kTigers : victim != 0 && position.captured() == 0) return false;
  own ^= Bit(move.from) | Bit(move.to);
  const int in_hand = position.in_hand() + (move.IsPlacement() ? 1 : 0);
  return Game(Position(tigers, goats | victim, mover, in_hand)).IsLegal(move);
}

// The fields, keyed by their first letter in lower case. The board is '/', and the side 's'.
using Fields = std::map<char, std::string>;

absl::StatusOr<Fields> SortFields(Words words) {
  Fields fields;
  for (const std::string& word : words) {
    char kind = absl::ascii_tolower(word[0]);
    if (word == "-" || word == "#") continue;
    if (absl::StrContains(word, '/')) {
      kind = '/';
    } else if (word.size() == 1 && (kind == 'g' || kind == 't')) {
      kind = 's';
    } else if (kind != '@' && kind != 'c' && kind != 'm' && kind != '#') {
      return msg::unknown_obx_field(Printable(word));
    }
    if (!fields.emplace(kind, word).second)
      return msg::duplicate_obx_field(Printable(word), Printable(fields[kind]));
  }
  if (!fields.contains('s')) return msg::missing_obx_side();
  if (!fields.contains('@') && !fields.contains('c')) return msg::missing_obx_goats();
  return fields;
}

std::string FormatPosition(const Position& position) {
  std::string text;
  for (const Point place : PointsOf(kAllPoints)) {
    if (place > 0 && FileOf(place) == 0) text += '/';
    text += PieceOn(position, Flipped(place), 'X');
  }
  return absl::StrCat(text, position.to_move() == kGoats ? " g @" : " t @", position.in_hand(),
                      " c", position.captured());
}

std::string FormatLastMove(Move move) {
  return absl::StrCat("m", move.IsPlacement() ? "" : NameOf(move.from), NameOf(move.to),
                      move.IsJump() ? "(" + NameOf(move.Victim()) + ")" : "");
}

}  // namespace

absl::StatusOr<WrittenPosition> ParsePosition(Words words) {
  ASSIGN_OR_RETURN(Fields fields, SortFields(words));
  std::optional<int> in_hand;
  std::optional<int> captured;
  if (fields.contains('@')) {
    ASSIGN_OR_RETURN(in_hand,
                     ParseNumber(msg::bad_goats_in_hand, fields['@'].substr(1), 0, kGoatCount));
  }
  if (fields.contains('c')) {
    ASSIGN_OR_RETURN(
        captured, ParseNumber(msg::bad_goats_captured, fields['c'].substr(1), 0, kCapturesToWin));
  }
  WrittenPosition written = {.is_obx = true};
  ASSIGN_OR_RETURN(
      written.position,
      PositionFrom(fields['/'], absl::EqualsIgnoreCase(fields['s'], "g") ? kGoats : kTigers,
                   in_hand, captured, 'X'));
  // "#t12" says that the last move was the tigers' twelfth.
  if (const std::string& last = fields['#']; !last.empty()) {
    const std::string digits = last.substr(absl::StrContains("gtGT", last[1]) ? 2 : 1);
    const absl::StatusOr<std::int64_t> number = ParseNumber("", digits, 0, kMaxFirstMoveNumber - 1);
    const int next =
        static_cast<int>(number.value_or(0)) + (written.position.to_move() == kGoats ? 1 : 0);
    written.counters.move_number = std::max(next, 1);
    if (!number.ok()) written.warning = msg::unread_fields(Printable(last));
  }
  if (!fields.contains('m')) return written;
  const std::optional<Move> move = ParseMove(absl::AsciiStrToLower(fields['m']));
  if (move && CanFollow(written.position, *move)) {
    written.last_move = move;
  } else {
    written.warning = msg::impossible_last_move(Printable(fields['m']));
  }
  return written;
}

std::optional<Move> ParseMove(const std::string& text) {
  if (!text.starts_with('m')) return std::nullopt;
  const std::size_t bracket = std::min(text.find('('), text.size());
  const absl::StatusOr<Move> read = baghchal::ParseMove(text.substr(1, bracket - 1));
  if (!read.ok()) return std::nullopt;
  if (bracket < text.size() &&
      (!read->IsJump() || text.substr(bracket) != "(" + FormatPoint(read->Victim()) + ")")) {
    return std::nullopt;
  }
  return Move{Flipped(read->from), Flipped(read->to)};
}

std::string FormatGame(const Game& game) {
  std::string text = FormatPosition(game.start()) + " -";
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    absl::StrAppend(&text, "\n", FormatPosition(game.positions()[ply + 1]), " ",
                    FormatLastMove(game.moves()[ply]),
                    game.positions()[ply].to_move() == kGoats ? " #g" : " #t",
                    MoveNumber(game, ply));
  }
  return text;
}

}  // namespace baghchal::obx
