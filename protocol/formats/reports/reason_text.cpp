#include "protocol/formats/reports/reason_text.h"

#include "absl/strings/str_replace.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

struct Wording {
  const char* name;
  // Only a line of one or two plies names its points. A longer one may end elsewhere against
  // another defence.
  const char* at_once;
  const char* by_force = at_once;
};

// By Reason::Kind.
constexpr auto kWordings = std::to_array<Wording>({
    {"only_move", "It is the only move that {wins}."},
    {"wins_goat", "It captures the goat on {points}.", "It wins a goat by force."},
    {"shuts_in_tiger", "It shuts in the {tigers} on {points}.", "It shuts in a tiger by force."},
    {"walls_off_point", "It walls off {points}, where no tiger can follow a goat.",
     "It walls off a point by force, where no tiger can follow a goat."},
    {"loses_goat", "It loses the goat on {points}.", "It loses a goat by force."},
    {"lets_tiger_be_shut_in", "It lets the {tigers} on {points} be shut in.",
     "It lets a tiger be shut in."},
    {"lets_point_be_walled_off",
     "It lets the goats wall off {points}, where no tiger can follow them.",
     "It lets the goats wall off a point, where no tiger can follow them."},
    {"misses_goat", "It misses {other}, which captures the goat on {points}.",
     "It misses {other}, which wins a goat by force."},
    {"misses_shut_in", "It misses {other}, which shuts in the {tigers} on {points}.",
     "It misses {other}, which shuts in a tiger by force."},
    {"misses_wall", "It misses {other}, which walls off {points} from the tigers.",
     "It misses {other}, which walls off a point from the tigers by force."},
    {"saves_goat", "It keeps the goats safe, while {other} loses the goat on {points}.",
     "It keeps the goats safe, while {other} loses one by force."},
    {"keeps_tiger_free", "It avoids a trap: {other} lets the {tigers} on {points} be shut in.",
     "It avoids a trap: {other} lets a tiger be shut in."},
    {"prevents_wall", "It prevents a wall: {other} lets the goats wall off {points}.",
     "It prevents a wall: {other} lets the goats wall off a point."},
    {"loses_second_goat", "It loses two goats by force, and {other} only one."},
    {"lets_second_tiger_be_shut_in", "It lets two tigers be shut in, and {other} only one."},
    {"lets_second_point_be_walled_off",
     "It lets the goats wall off two points, and {other} only one."},
    {"misses_second_goat", "It wins only one goat, while {other} wins two by force."},
    {"misses_second_shut_in", "It shuts in only one tiger, while {other} shuts in two by force."},
    {"misses_second_wall", "It walls off only one point, while {other} walls off two by force."},
    {"cannot_spare_goat",
     "The goat on {points} can be taken either way, but after {other} taking it {fails}."},
});

const Wording& WordingOf(Reason::Kind kind) { return kWordings[static_cast<int>(kind)]; }

// "a1", "a1 and b1" or "a1, b1 and c1".
std::string ListPoints(Bitboard points) {
  std::string text;
  int left = Count(points);
  for (const Point point : PointsOf(points)) {
    text += FormatPoint(point);
    if (--left > 0) text += left == 1 ? " and " : ", ";
  }
  return text;
}

}  // namespace

const char* NameOf(Reason::Kind kind) { return WordingOf(kind).name; }

std::string DescribeReason(const Reason& reason, Outcome outcome) {
  const Wording& wording = WordingOf(reason.kind);
  return (reason.proven ? "" : "Likely reason: ") +
         absl::StrReplaceAll(reason.line.size() <= 2 ? wording.at_once : wording.by_force,
                             {{"{points}", ListPoints(reason.points)},
                              {"{tigers}", Count(reason.points) == 1 ? "tiger" : "tigers"},
                              {"{other}", FormatMove(reason.other)},
                              {"{wins}", outcome == Outcome::kWin ? "wins" : "holds"},
                              {"{fails}", outcome == Outcome::kLoss ? "does not win"
                                                                    : "does not save the tigers"}});
}

std::string ShowReason(const Game& game, std::size_t ply, const Reason& reason, Outcome outcome) {
  return DescribeReason(reason, outcome) +
         (reason.kind == Reason::Kind::kOnlyMove ? " The next best: " : " See: ") +
         FormatNumberedMoves(game, ply, reason.line);
}

}  // namespace baghchal
