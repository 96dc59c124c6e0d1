#include "engine/search/alpha_beta.h"

#include <algorithm>
#include <bit>

#include "engine/eval/rule_of_thumb.h"
#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

// A mate this near is searched at full width, so that no shorter one is missed.
constexpr int kFullWidthMatePlies = 12;
// Past this score the question is how soon the game ends, which the network knows only roughly.
constexpr Score kDecided = 3 * kEvenChance / 2;

// The goats' moves that could save a threatened goat: onto a landing point, or out of the way.
template <typename Visitor>
void ForEachParry(const Position& position, Bitboard landings, Visitor visit) {
  if (!position.IsSlidingPhase()) {
    for (const Point to : PointsOf(landings)) visit(Move::Placement(to));
    return;
  }
  Bitboard victims = 0;
  ForEachJump(position, [&](Move jump) { victims |= Bit(jump.Victim()); });
  ForEachMove(position, [&](Move move) {
    if (Contains(landings, move.to) || Contains(victims, move.from)) visit(move);
  });
}

}  // namespace

AlphaBeta::AlphaBeta(const SearchContext& context, Workspace& workspace)
    : context_(context),
      rules_(context.game.rules()),
      history_(workspace.history),
      scores_(workspace.scores),
      path_(context.game),
      check_interval_(context.supervisor.NodesUntilCheck()) {}

Score AlphaBeta::SearchRootMove(Move move, int number, int depth, Window window) {
  const Node root = {context_.game.position(), 0, depth, NeedsFullWidth(0, window)};
  const Position child = root.position.After(move);
  path_.Enter(1, move, child);
  const Score score = SearchChild(root, move, child, number, window).score;
  ExtendVariation(0, move);
  return score;
}

std::vector<Move> AlphaBeta::PrincipalVariation() const {
  const Variation& line = variations_[0];
  return {line.moves.begin(), line.moves.begin() + line.length};
}

AlphaBeta::Value AlphaBeta::Search(const Position& position, int ply, int depth, Window window) {
  variations_[ply].length = 0;

  // 1. The rules may have ended the game.
  if (const std::optional<Value> ending = Ending(position, ply)) {
    CountNode(ply);
    return *ending;
  }

  // 2. The tables may know the answer.
  if (const std::optional<Score> score = ScoreFromTables(position, ply, depth)) {
    CountNode(ply);
    return {*score};
  }

  // 3. A winner gains nothing by going back. At the horizon, only settle the captures.
  if (IsTreadingWater(position, ply, window)) {
    CountNode(ply);
    return {window.beta > 0 ? kDecided : -kDecided};
  }
  if (depth <= 0) return {Quiesce(position, ply, window)};
  CountNode(ply);

  // 4. No line from here can beat a mate that is already nearer to the root.
  if (WinIn(ply + 1) <= window.alpha) return {WinIn(ply + 1)};
  if (LossIn(ply + 2) >= window.beta) return {LossIn(ply + 2)};

  // 5. An earlier search may have answered the question.
  const Node node = {position, ply, depth, NeedsFullWidth(ply, window)};
  const std::optional<Score> estimate = ClearEstimate(node, window);  // While the entry is fetched.
  const std::optional<TranspositionTable::Entry> entry = context_.table.Probe(position, ply);
  if (entry && Settles(*entry, node, window)) return {entry->score};

  // 6. The network may be sure enough of the answer.
  if (estimate) return {*estimate};

  // 7. Try the moves.
  return SearchMoves(node, entry ? entry->move : Move{}, window);
}

AlphaBeta::Value AlphaBeta::SearchMoves(const Node& node, Move table_move, Window window) {
  Window remaining = window;
  Value best = {-kInfinity};
  Move best_move{};
  MoveList failed;
  MovePicker picker(node.position, table_move, history_, node.ply);
  for (Move move = picker.Next(); !move.IsNone(); move = picker.Next()) {
    const Position child = node.position.After(move);
    if (node.depth > 1) context_.table.Prefetch(child);
    path_.Enter(node.ply + 1, move, child);
    if (IsBanned(node.ply + 1, child)) {
      best.relies_on = std::min(best.relies_on, path_.LastProgress(node.ply));
      continue;
    }
    const Value value = SearchChild(node, move, child, failed.size(), remaining);
    if (aborted_) return {kDrawScore};

    if (value.score > remaining.alpha) {
      remaining.alpha = value.score;
      best_move = move;
      if (!window.IsNull()) ExtendVariation(node.ply, move);
    }
    if (value.score >= window.beta) {
      history_.RecordCutoff(node.position.to_move(), node.ply, node.depth, move, failed);
      best = value;  // A lower bound rests on this move alone.
      break;
    }
    best = {std::max(best.score, value.score), std::min(best.relies_on, value.relies_on)};
    failed.push_back(move);
  }
  Remember(node, best_move, best, window);
  return best;
}

AlphaBeta::Value AlphaBeta::SearchChild(const Node& node, Move move, const Position& child,
                                        int number, Window window) {
  const int ply = node.ply + 1;
  const int depth = node.depth - 1;
  if (number == 0) return -Search(child, ply, depth, -window);

  // Later moves are expected to be worse, which a null window shows most cheaply.
  const int reduction = node.full_width || move.IsJump() ? 0 : Reduction(node.depth, number);
  Value value = -Search(child, ply, depth - reduction, -window.Null());
  if (value.score > window.alpha && reduction > 0)
    value = -Search(child, ply, depth, -window.Null());
  if (value.score > window.alpha && value.score < window.beta) {
    value = -Search(child, ply, depth, -window);
  }
  return value;
}

// The network has learned what pending captures are worth. For the rule of thumb, the tigers may
// stand pat or capture, and threatened goats may parry or give a goat up.
Score AlphaBeta::Quiesce(const Position& position, int ply, Window window) {
  CountNode(ply);
  const Bitboard landings = CaptureLandings(position);
  const bool tigers_move = position.to_move() == kTigers;
  const bool last_goat = position.captured() == kCapturesToWin - 1;
  if (tigers_move && landings != 0 && last_goat) return WinIn(ply + 1);

  if (context_.network != nullptr) return Estimate(position, ply);
  Score best = RuleOfThumb(position);
  if (landings == 0) return best;
  if (!tigers_move) best -= last_goat ? 4 * kGoatValue : kGoatValue;

  const auto try_move = [&](Move move) {
    if (best >= window.beta) return;
    const Position child = position.After(move);
    path_.Enter(ply + 1, move, child);
    if (IsBanned(ply + 1, child)) return;
    // A mate is claimed only where the path cannot matter.
    const std::optional<Value> ending = Ending(child, ply + 1);
    if (ending && ending->relies_on < kMaxPly) return;
    const Window rest = {std::max(window.alpha, best), window.beta};
    best = std::max(best, ending ? -ending->score : -Quiesce(child, ply + 1, -rest));
  };
  if (tigers_move) {
    ForEachJump(position, try_move);
  } else {
    ForEachParry(position, landings, try_move);
  }
  return best;
}

// In a long win the network cannot tell progress from shuffling. So a win counts for less the more
// often its pieces have stood so, which drives the winner on to new ground.
Score AlphaBeta::Estimate(const Position& position, int ply) {
  constexpr Score kPerVisit = 25;
  constexpr Score kLeast = kDecided + 10;
  const Score score = scores_.Get(*context_.network, position);
  if (std::abs(score) <= kLeast) return score;
  const Score lead =
      std::max(std::abs(score) - kPerVisit * path_.Familiarity(ply, position), kLeast);
  return score > 0 ? lead : -lead;
}

// Whether a decided game has come back to one of its own positions. Mates are still sought there.
bool AlphaBeta::IsTreadingWater(const Position& position, int ply, Window window) const {
  return std::abs(window.beta) > kDecided && std::abs(window.beta) < kMaxEstimate &&
         context_.network != nullptr && !NeedsFullWidth(ply, window) &&
         path_.HasStoodInGame(ply, position);
}

// A bound, if the estimate is so far from the window that a search this deep would hardly cross
// over.
std::optional<Score> AlphaBeta::ClearEstimate(const Node& node, Window window) {
  if (context_.network == nullptr || node.full_width || !window.IsNull() ||
      std::abs(window.beta) > kDecided)
    return std::nullopt;
  const SearchParameters& parameters = context_.parameters;
  const Score estimate = scores_.Get(*context_.network, node.position);
  const Score floor = estimate - parameters.fall - parameters.fall_by_depth * node.depth / 4;
  const Score ceiling = estimate + parameters.rise + parameters.rise_by_depth * node.depth / 4;
  if (floor >= window.beta) return floor;
  if (ceiling <= window.alpha) return ceiling;
  return std::nullopt;
}

// Late move reduction: a move far down the order is unlikely to be best, so try it cheaply first.
int AlphaBeta::Reduction(int depth, int number) const {
  if (depth < 3 || number < 2) return 0;
  const auto log2 = [](int value) { return std::bit_width(static_cast<unsigned>(value)) - 1; };
  const int hundredths = context_.parameters.reduction * (log2(depth) * log2(number) + 1);
  return std::min(hundredths / 100, depth - 2);
}

std::optional<AlphaBeta::Value> AlphaBeta::Ending(const Position& position, int ply) {
  if (position.captured() == kCapturesToWin) return Value{LossIn(ply)};
  if (!HasMoves(position)) return Value{ScoreWithoutMoves(position, ply)};
  if (path_.QuietPlies(ply) == 0) return std::nullopt;

  if (rules_.repetition == Repetition::kDraw) {
    if (const auto earlier = path_.FindRepetition(ply, position))
      return Value{kDrawScore, *earlier};
  } else if (std::ranges::all_of(GenerateMoves(position), [&](Move move) {
               const Position child = position.After(move);
               path_.Enter(ply + 1, move, child);
               return IsBanned(ply + 1, child);
             })) {
    return Value{ScoreWithoutMoves(position, ply), path_.LastProgress(ply)};
  }
  if (rules_.IsPastLimit(path_.QuietPlies(ply))) return Value{kDrawScore, path_.LastProgress(ply)};
  return std::nullopt;
}

// Only the sliding phase is probed below the root: its values are cheap and have distances.
std::optional<Score> AlphaBeta::ScoreFromTables(const Position& position, int ply,
                                                int depth) const {
  if (context_.guide == nullptr || !position.IsSlidingPhase()) return std::nullopt;
  const std::optional<Advice> advice =
      context_.guide->Consult(position, ply, path_.QuietPlies(ply));
  if (!advice) return std::nullopt;
  if (advice->is_exact) return advice->ExactScore(ply);
  if (depth > 0 || !advice->value.plies) return std::nullopt;
  // Mere advice stands in for the evaluation, and the sooner a win the better.
  constexpr Score kPerPly = 10;
  const int plies = ply + *advice->value.plies;
  return advice->Banded(kPerPly * (advice->value.outcome == Outcome::kWin ? -plies : plies));
}

Score AlphaBeta::ScoreWithoutMoves(const Position& position, int ply) const {
  const GameStatus status = StatusWithoutMoves(position.to_move(), rules_.blocked_goats);
  return Winner(status) ? LossIn(ply) : kDrawScore;
}

bool AlphaBeta::IsBanned(int ply, const Position& position) const {
  return rules_.repetition == Repetition::kForbidden && path_.FindRepetition(ply, position);
}

bool AlphaBeta::NeedsFullWidth(int ply, Window window) const {
  const auto is_near_mate = [&](Score edge) {
    return std::abs(edge) < kInfinity && PliesToMate(edge) <= ply + kFullWidthMatePlies;
  };
  return context_.limits.mate || is_near_mate(window.alpha) || is_near_mate(window.beta);
}

bool AlphaBeta::Settles(const TranspositionTable::Entry& entry, const Node& node,
                        Window window) const {
  // The principal variation is always searched, so that it can be shown whole.
  if (!window.IsNull()) return false;
  const bool fails_high = entry.score >= window.beta;
  if (entry.bound != Bound::kExact && entry.bound != (fails_high ? Bound::kLower : Bound::kUpper)) {
    return false;
  }
  if (!IsMate(entry.score) || fails_high != (entry.score > 0)) {
    return entry.depth >= node.depth && (entry.full_width || !node.full_width);
  }
  // A mate holds at any depth, unless the way here has made its line illegal or too slow.
  const int quiet_plies = path_.QuietPlies(node.ply);
  if (quiet_plies == 0) return true;
  // An earlier search's mate may run through a position that would now be a third occurrence.
  if (!entry.is_fresh && path_.CanMeetRepeatedPosition(node.ply)) return false;
  if (rules_.repetition == Repetition::kForbidden && node.position.IsSlidingPhase()) return false;
  return !rules_.IsPastLimit(quiet_plies + PliesToMate(entry.score) - node.ply - 1);
}

void AlphaBeta::Remember(const Node& node, Move best_move, Value value, Window window) {
  Bound bound = Bound::kExact;
  if (value.score <= window.alpha) bound = Bound::kUpper;
  if (value.score >= window.beta) bound = Bound::kLower;
  if (value.relies_on < node.ply) bound = Bound::kNone;  // Only the move is worth keeping.
  context_.table.Store(node.position, node.ply,
                       {best_move, value.score, node.depth, bound, node.full_width});
}

void AlphaBeta::ExtendVariation(int ply, Move move) {
  const Variation& rest = variations_[ply + 1];
  Variation& line = variations_[ply];
  line.moves[0] = move;
  std::copy_n(rest.moves.begin(), rest.length, line.moves.begin() + 1);
  line.length = rest.length + 1;
}

void AlphaBeta::CountNode(int ply) {
  selective_depth_ = std::max(selective_depth_, ply);
  if (aborted_ || ++uncounted_nodes_ < check_interval_) return;
  FlushNodes();
  aborted_ = may_abort_ && context_.supervisor.MustStop();
}

void AlphaBeta::FlushNodes() {
  context_.supervisor.AddNodes(std::exchange(uncounted_nodes_, 0));
  check_interval_ = context_.supervisor.NodesUntilCheck();
}

}  // namespace baghchal
