#include "protocol/formats/notation/move_text.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

// Checks the move's origin: that the piece is there, and may be placed or moved in this phase.
std::optional<Illegality> FaultAtStart(const Position& position, Move move) {
  const bool tigers_move = position.to_move() == kTigers;
  if (move.IsPlacement()) {
    if (tigers_move) return {{"only goats are placed", msg::tiger_placed()}};
    if (position.IsSlidingPhase()) return {{"none in hand", msg::no_goat_in_hand()}};
    return std::nullopt;
  }
  if (!Contains(tigers_move ? position.tigers() : position.goats(), move.from)) {
    const auto& lack = tigers_move ? msg::no_tiger_on_point : msg::no_goat_on_point;
    return {{"no piece", lack(FormatPoint(move.from))}};
  }
  if (tigers_move || position.IsSlidingPhase()) return std::nullopt;
  return {{"still placing", msg::still_placing(position.in_hand())}};
}

}  // namespace

Illegality WhyIllegal(const Game& game, Move move) {
  const Position& position = game.position();
  if (position.captured() == kCapturesToWin) return {"over", msg::five_goats_captured()};
  if (game.LegalMoves().empty()) {
    return {"over", position.to_move() == kTigers ? msg::tigers_trapped() : msg::goats_blocked()};
  }
  if (const std::optional<Illegality> fault = FaultAtStart(position, move)) return *fault;
  if (!Contains(position.empty(), move.to))
    return {"occupied", msg::point_occupied(FormatPoint(move.to))};
  if (move.IsJump()) {
    if (position.to_move() == kGoats) return {"goats cannot jump", msg::goat_cannot_jump()};
    if (!Contains(position.goats(), move.Victim()))
      return {"nothing to jump", msg::nothing_to_jump(FormatPoint(move.Victim()))};
  } else if (!Contains(kStepsFrom[move.from], move.to)) {
    return {"no line", msg::no_line(FormatPoint(move.from), FormatPoint(move.to))};
  }
  return {"repetition", msg::forbidden_repetition()};
}

std::optional<Point> ParsePoint(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const int file = absl::ascii_tolower(text[0]) - 'a';
  const int rank = text[1] - '1';
  if (file < 0 || file >= kBoardWidth || rank < 0 || rank >= kBoardWidth) return std::nullopt;
  return PointAt(file, rank);
}

std::string FormatPoint(Point point) {
  return {static_cast<char>('a' + FileOf(point)), static_cast<char>('1' + RankOf(point))};
}

absl::StatusOr<Move> ParseMove(std::string_view text) {
  const std::size_t head_size = text.size() < 2 ? 0 : text.size() - 2;
  const std::string head = absl::AsciiStrToLower(std::string(text.substr(0, head_size)));
  if (const std::optional<Point> to = ParsePoint(text.substr(head_size))) {
    if (head.empty() || head == "g@") return Move::Placement(*to);
    if (const std::optional<Point> from = ParsePoint(head.substr(0, 2))) {
      const Move move = {*from, *to};
      const std::string link = head.substr(2);
      if (link == "x" && !move.IsJump()) return msg::in_move(text, msg::not_a_jump());
      if (link.empty() || link == "-" || link == "x") return move;
    }
  }
  return msg::not_a_move(Printable(text));
}

absl::StatusOr<Move> ParseLegalMove(const Game& game, std::string_view text) {
  ASSIGN_OR_RETURN(const Move move, ParseMove(text));
  if (game.IsLegal(move)) return move;
  return msg::in_move(text, WhyIllegal(game, move).error);
}

std::string FormatMove(Move move) {
  if (move.IsNone()) return "none";
  return (move.IsPlacement() ? "" : FormatPoint(move.from)) + FormatPoint(move.to);
}

std::string FormatMoves(std::span<const Move> moves) {
  return absl::StrJoin(moves, " ", [](std::string* text, Move move) { *text += FormatMove(move); });
}

std::size_t MoveNumber(const Game& game, std::size_t ply) {
  return (ply + game.start().to_move()) / 2 + game.start_counters().move_number;
}

Side SideAt(const Game& game, std::size_t ply) {
  return ply % 2 == 0 ? game.start().to_move() : Opponent(game.start().to_move());
}

std::string FormatMoveNumber(const Game& game, std::size_t ply) {
  return absl::StrCat(MoveNumber(game, ply), SideAt(game, ply) == kGoats ? "." : "...");
}

std::string FormatNumberedMoves(const Game& game, std::size_t ply, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    if (text.empty() || SideAt(game, ply) == kGoats)
      absl::StrAppend(&text, text.empty() ? "" : " ", FormatMoveNumber(game, ply));
    text += " " + FormatMove(move);
    ++ply;
  }
  return text;
}

}  // namespace baghchal
