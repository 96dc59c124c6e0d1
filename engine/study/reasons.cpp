#include "engine/study/reasons.h"

#include <algorithm>
#include <optional>

#include "engine/rules/movegen.h"
#include "engine/study/forcing.h"

namespace baghchal {
namespace {

// Where there is no simple reason, the winner's first gain is sought this many moves ahead. With
// more goats in hand there are too many moves to try.
constexpr int kMovesOfLongProof = 10;
constexpr int kMaxHandForLongProof = 6;
constexpr std::size_t kMaxBetterMoves = 4;

struct Theme {
  Goal::Kind goal;
  int simple_moves;  // How long a proof may be, and still be simple.
  Reason::Kind gains, prevents;
  std::array<Reason::Kind, 2> concedes, misses;  // A first one, and a second.
};

using enum Reason::Kind;
constexpr std::array<Theme, 3> kThemes = {{
    {Goal::Kind::kCapture,
     4,
     kWinsGoat,
     kSavesGoat,
     {kLosesGoat, kLosesSecondGoat},
     {kMissesGoat, kMissesSecondGoat}},
    {Goal::Kind::kShutIn,
     3,
     kShutsInTiger,
     kKeepsTigerFree,
     {kLetsTigerBeShutIn, kLetsSecondTigerBeShutIn},
     {kMissesShutIn, kMissesSecondShutIn}},
    {Goal::Kind::kWall,
     3,
     kWallsOffPoint,
     kPreventsWall,
     {kLetsPointBeWalledOff, kLetsSecondPointBeWalledOff},
     {kMissesWall, kMissesSecondWall}},
}};

// Compares what one theme's side can force after two moves. That side must keep its result, so a
// goat that the tigers cannot afford to take is not lost.
class Tactics {
 public:
  Tactics(LineJudge& judge, const Theme& theme)
      : judge_(judge), theme_(theme), start_(judge.game().position()) {}

  const Theme& theme() const { return theme_; }
  bool IsForMover() const { return Goal{theme_.goal, start_}.attacker() == start_.to_move(); }
  Goal GoalAfter(MoveOutcome played, int count = 1) const {
    return {theme_.goal, start_, IsForMover() ? played.outcome : Reversed(played.outcome), count};
  }

  std::optional<int> MovesAfter(MoveOutcome played, int max_moves, int count = 1) const {
    return MovesToForce(judge_, played.move, GoalAfter(played, count), max_moves);
  }

  // The line that forces `count` goals after `with`, if `without` leads to just one fewer.
  std::optional<ForcedLine> OnlyAfter(MoveOutcome with, MoveOutcome without, int max_moves,
                                      int count = 1) const {
    return judge_.Try([&] { return Compare(with, without, max_moves, count); });
  }

  // Whether `loss` loses a goat at once, which the tigers can take after `other` too.
  bool LeavesSameGoat(Move other, const ForcedLine& loss) const {
    if (theme_.goal != Goal::Kind::kCapture || loss.moves.size() != 2) return false;
    bool leaves = false;
    ForEachJump(start_.After(other),
                [&](Move jump) { leaves |= Contains(loss.points, jump.Victim()); });
    return leaves;
  }

 private:
  std::optional<ForcedLine> Compare(MoveOutcome with, MoveOutcome without, int max_moves,
                                    int count) const {
    const auto is_prevented = [&](int moves) {
      return IsPreventable(judge_, without.move, GoalAfter(without, count), moves);
    };
    if (!is_prevented(theme_.simple_moves)) return std::nullopt;
    const std::optional<int> moves = MovesAfter(with, max_moves, count);
    // Putting the goal off by one move does not prevent it.
    if (!moves || (*moves >= theme_.simple_moves && !is_prevented(*moves + 1))) return std::nullopt;
    if (count > 1 && !MovesAfter(without, std::max(*moves + 1, theme_.simple_moves), count - 1))
      return std::nullopt;
    std::optional<ForcedLine> forced = Force(judge_, with.move, GoalAfter(with, count), *moves);
    if (forced && LeavesSameGoat(without.move, *forced)) return std::nullopt;
    return forced;
  }

  LineJudge& judge_;
  const Theme& theme_;
  const Position start_;
};

Reason Showing(Reason::Kind kind, const ForcedLine& forced, Move other) {
  return {kind, other, forced.moves, forced.points};
}

// What `mistake` concedes or misses in one theme.
std::optional<Reason> FindFault(const Tactics& tactics, MoveOutcome mistake, MoveOutcome better,
                                int max_moves, int count = 1) {
  const Theme& theme = tactics.theme();
  if (tactics.IsForMover()) {
    const std::optional<ForcedLine> gain = tactics.OnlyAfter(better, mistake, max_moves, count);
    if (!gain) return std::nullopt;
    return Showing(theme.misses[count - 1], *gain, better.move);
  }
  const std::optional<ForcedLine> loss = tactics.OnlyAfter(mistake, better, max_moves, count);
  if (!loss) return std::nullopt;
  return Showing(theme.concedes[count - 1], *loss, better.move);
}

// The quickest come first and, of those, what the mistake concedes before what it misses.
std::vector<Reason> SimpleFaults(LineJudge& judge, MoveOutcome mistake, MoveOutcome better) {
  std::vector<Reason> faults;
  for (const Theme& theme : kThemes) {
    if (auto fault = FindFault({judge, theme}, mistake, better, theme.simple_moves))
      faults.push_back(*std::move(fault));
  }
  std::ranges::stable_sort(faults, {}, [&](const Reason& fault) {
    return std::pair((fault.line.size() + 1) / 2, fault.line.front() != mistake.move);
  });
  return faults;
}

// A fault with a long proof, or a second goat, tiger or point where either move leads to a first.
std::optional<Reason> DeeperFault(LineJudge& judge, MoveOutcome mistake, MoveOutcome better) {
  const bool is_late = judge.game().position().in_hand() <= kMaxHandForLongProof;
  for (const int count : {1, 2}) {
    for (const Theme& theme : kThemes) {
      // Only a winner is sure to gain something in the end, and has few moves that keep its result.
      const Tactics tactics(judge, theme);
      const Goal goal = tactics.GoalAfter(tactics.IsForMover() ? better : mistake);
      const bool is_long = is_late && goal.outcome == Outcome::kWin;
      if (count == 1 && !is_long) continue;
      const int max_moves = is_long ? kMovesOfLongProof : theme.simple_moves;
      if (auto fault = FindFault(tactics, mistake, better, max_moves, count)) return fault;
    }
  }
  return std::nullopt;
}

// The last resort, if the goat that the mistake loses at once goes after the better move too.
std::optional<Reason> GoatEitherWay(LineJudge& judge, MoveOutcome mistake, Move better) {
  const Tactics captures(judge, kThemes.front());
  if (captures.IsForMover() || !captures.MovesAfter(mistake, 1)) return std::nullopt;
  const std::optional<ForcedLine> loss = Force(judge, mistake.move, captures.GoalAfter(mistake), 1);
  if (!loss || !captures.LeavesSameGoat(better, *loss)) return std::nullopt;
  return Showing(kCannotSpareGoat, *loss, better);
}

}  // namespace

std::vector<Reason> FindFaults(LineJudge& judge, MoveOutcome mistake, std::span<const Move> better,
                               Outcome thrown) {
  for (const Move move : better.first(std::min(better.size(), kMaxBetterMoves))) {
    std::vector<Reason> faults = SimpleFaults(judge, mistake, {move, thrown});
    if (!faults.empty()) return faults;
  }
  std::optional<Reason> fault = DeeperFault(judge, mistake, {better.front(), thrown});
  if (!fault) fault = judge.Try([&] { return GoatEitherWay(judge, mistake, better.front()); });
  return fault ? std::vector{*std::move(fault)} : std::vector<Reason>();
}

std::vector<Reason> FindSaves(LineJudge& judge, MoveOutcome right, MoveOutcome wrong) {
  std::vector<Reason> saves;
  for (const Theme& theme : kThemes) {
    const Tactics tactics(judge, theme);
    if (tactics.IsForMover()) continue;
    if (const auto loss = tactics.OnlyAfter(wrong, right, theme.simple_moves))
      saves.push_back(Showing(theme.prevents, *loss, wrong.move));
  }
  return saves;
}

std::vector<Reason> FindEffects(LineJudge& judge, MoveOutcome played) {
  const Position& start = judge.game().position();
  std::vector<Move> others = judge.ByEstimate(start, judge.game().LegalMoves());
  std::erase(others, played.move);
  std::vector<Reason> effects;
  for (const bool is_gain : {true, false}) {
    for (const Theme& theme : kThemes) {
      const Tactics tactics(judge, theme);
      if (tactics.IsForMover() != is_gain || !tactics.MovesAfter(played, theme.simple_moves))
        continue;
      for (const Move move : others) {
        const MoveOutcome other = {move, judge.OutcomeOf(start.After(move))};
        if (!is_gain && other.outcome < played.outcome) continue;
        if (const auto forced = tactics.OnlyAfter(played, other, theme.simple_moves)) {
          effects.push_back(Showing(is_gain ? theme.gains : theme.concedes[0], *forced, move));
          break;
        }
      }
    }
  }
  return effects;
}

std::size_t PliesThatAgree(const Reason& fault, Position position, std::span<const Move> line) {
  if (fault.kind == kCannotSpareGoat) return line.size();
  Goal goal = {.start = position};
  for (const Theme& theme : kThemes) {
    for (const int count : {1, 2}) {
      if (fault.kind == theme.concedes[count - 1] || fault.kind == theme.misses[count - 1])
        goal = {.kind = theme.goal, .start = position, .count = count};
    }
  }
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    position = position.After(line[ply]);
    if (position.to_move() != goal.attacker() && goal.IsShownBy(position)) return ply;
  }
  return line.size();
}

}  // namespace baghchal
