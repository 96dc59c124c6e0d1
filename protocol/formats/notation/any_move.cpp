#include "protocol/formats/notation/any_move.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "messages/input.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/obx.h"
#include "protocol/formats/notation/pypi.h"

namespace baghchal {
namespace {

// What the written move states. The position must supply whatever it leaves out.
struct Spelling {
  Point to;
  std::string from;  // A point, a file, a rank, or nothing.
  bool places = false;
  std::optional<Side> side;
  std::optional<Point> victim;
  bool captures = false;
  bool is_foreign = false;  // Its notation names the points differently from ours.
};

Spelling SpellingOf(Move move) {
  return {move.to, move.IsPlacement() ? "" : FormatPoint(move.from), move.IsPlacement()};
}

// Parses a piece's letter, as much of its origin as is needed, and its target: "tb4", "taa3",
// "t3c3". A jump has two legs: "td2xc2-b2".
std::optional<Spelling> ParseShortMove(std::string text) {
  if (text.size() < 3 || (text[0] != 'g' && text[0] != 't')) return std::nullopt;
  const std::optional<Point> to = ParsePoint(text.substr(text.size() - 2));
  if (!to) return std::nullopt;
  Spelling spelling = {.to = *to, .side = text[0] == 'g' ? kGoats : kTigers};
  text = text.substr(1, text.size() - 3);
  if (const std::size_t cross = text.find('x'); cross != std::string::npos) {
    spelling.captures = true;
    const std::string leg = text.substr(cross + 1);
    if (leg.size() == 3 && leg[2] == '-') spelling.victim = ParsePoint(leg.substr(0, 2));
    if (!leg.empty() && !spelling.victim) return std::nullopt;
    text.resize(cross);
  } else if (text.size() == 3 && text[2] == '-') {
    text.pop_back();
  }
  spelling.from = text;
  const bool is_partial =
      text.size() < 2 && text.find_first_not_of("abcde12345") == std::string::npos;
  return is_partial || ParsePoint(text) ? std::optional(spelling) : std::nullopt;
}

std::optional<Spelling> ParseSpelling(const std::string& text) {
  if (const absl::StatusOr<Move> move = ParseMove(text.substr(text.starts_with("xx") ? 2 : 0));
      move.ok()) {
    return SpellingOf(*move);
  }
  std::optional<Move> move = obx::ParseMove(text);
  const bool is_obx = move.has_value();
  if (!is_obx) move = pypi::ParseMove(text);
  if (!move) return ParseShortMove(text);
  Spelling spelling = SpellingOf(*move);
  spelling.is_foreign = true;
  if (!is_obx) spelling.side = text[0] == 'g' ? kGoats : kTigers;
  spelling.captures = text.starts_with("bx");
  return spelling;
}

absl::StatusOr<Move> Complete(const Game& game, const Spelling& spelling) {
  const Side side = game.position().to_move();
  if (spelling.side.value_or(side) != side)
    return side == kGoats ? msg::goats_turn() : msg::tigers_turn();
  if (spelling.places) return Move::Placement(spelling.to);
  if (const std::optional<Point> from = ParsePoint(spelling.from)) return Move{*from, spelling.to};
  std::vector<Move> fits;
  for (const Move move : game.LegalMoves()) {
    const std::string from = move.IsPlacement() ? "" : FormatPoint(move.from);
    if (move.to == spelling.to && absl::StrContains(from, spelling.from)) fits.push_back(move);
  }
  // Prefer jumps if the move has an x, and other moves if it has none.
  const auto is_other_kind = [&](Move move) { return move.IsJump() != spelling.captures; };
  if (!std::ranges::all_of(fits, is_other_kind)) std::erase_if(fits, is_other_kind);
  if (fits.empty()) return msg::no_move_to_point(FormatPoint(spelling.to));
  if (fits.size() > 1) return msg::ambiguous_move(FormatMoves(fits));
  return fits.front();
}

absl::Status Check(const Game& game, const Spelling& spelling, Move move) {
  if (spelling.captures && !move.IsJump()) return msg::not_a_jump();
  if (spelling.victim && spelling.victim != move.Victim()) return msg::crooked_jump();
  return game.IsLegal(move) ? absl::OkStatus() : WhyIllegal(game, move).error;
}

}  // namespace

bool IsMoveLike(const std::string& text) {
  return ParseSpelling(absl::AsciiStrToLower(text)).has_value();
}

absl::StatusOr<Move> MoveReader::Read(const Game& game, const std::string& text) {
  const std::string lower = absl::AsciiStrToLower(text);
  const std::optional<Spelling> spelling = ParseSpelling(lower);
  if (!spelling) return ParseLegalMove(game, text);
  is_obx_ = is_obx_.value_or(lower[0] == 'm');
  if (is_obx_ != (lower[0] == 'm')) return msg::in_move(text, msg::obx_mixed_with_others());
  absl::StatusOr<Move> move = Complete(game, *spelling);
  const absl::Status status = move.ok() ? Check(game, *spelling, *move) : move.status();
  if (status.ok()) return move;
  return move.ok() && spelling->is_foreign ? msg::in_foreign_move(text, FormatMove(*move), status)
                                           : msg::in_move(text, status);
}

}  // namespace baghchal
