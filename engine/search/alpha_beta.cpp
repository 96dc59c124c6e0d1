#include "engine/search/alpha_beta.h"

#include <algorithm>
#include <bit>

#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

// A mate this near is searched at full width, so that no shorter one is missed.
constexpr int kFullWidthMatePlies = 12;
// A score beyond this is a clear win or loss. Only the distance to mate is in doubt.
constexpr Score kDecided = 3 * kEvenChance / 2;

// Visits the goats' moves that may stop a capture: they block a landing point or move the victim.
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

AlphaBeta::AlphaBeta(const SearchContext& context, ThreadData& thread_data)
    : context_(context),
      rules_(context.game.rules()),
      history_(thread_data.history),
      scores_(thread_data.scores),
      path_(context.game),
      check_interval_(context.supervisor.NodesUntilCheck()) {}

Score AlphaBeta::SearchRootMove(Move move, int move_index, int depth, Window window) {
  const Node root = {context_.game.position(), 0, depth, NeedsFullWidth(0, window)};
  const Position child = root.position.After(move);
  path_.Enter(1, move, child);
  const Score score = SearchChild(root, move, child, move_index, window).score;
  UpdatePv(0, move);
  return score;
}

std::vector<Move> AlphaBeta::PrincipalVariation() const {
  const Variation& line = pv_table_[0];
  return {line.moves.begin(), line.moves.begin() + line.length};
}

AlphaBeta::Value AlphaBeta::Search(const Position& position, int ply, int depth, Window window) {
  pv_table_[ply].length = 0;

  // 1. Terminal positions: a win, a repetition or the move limit.
  if (const std::optional<Value> ending = TerminalValue(position, ply)) {
    CountNode(ply);
    return *ending;
  }

  // 2. Tablebase probe.
  if (const std::optional<Score> score = ProbeTablebase(position, ply, depth)) {
    CountNode(ply);
    return {*score};
  }

  // 3. Cap a decided score that repeats a game position. At the horizon, run quiescence search.
  if (RepeatsDecidedPosition(position, ply, window)) {
    CountNode(ply);
    return {window.beta > 0 ? kDecided : -kDecided};
  }
  if (depth <= 0) return {Quiesce(position, ply, window)};
  CountNode(ply);

  // 4. Mate distance pruning: no line from here can beat a mate nearer to the root.
  if (WinIn(ply + 1) <= window.alpha) return {WinIn(ply + 1)};
  if (LossIn(ply + 2) >= window.beta) return {LossIn(ply + 2)};

  // 5. Transposition table cutoff. The evaluation runs first, while the entry is prefetched.
  const Node node = {position, ply, depth, NeedsFullWidth(ply, window)};
  const std::optional<Score> estimate = PruningEstimate(node, window);
  const std::optional<TranspositionTable::Entry> entry = context_.tt.Probe(position, ply);
  if (entry && IsHashCutoff(*entry, node, window)) return {entry->score};

  // 6. Search the moves, with less depth if the static score is far outside the window.
  if (estimate) return SearchByConfidence(node, entry, *estimate, window);
  return SearchMoves(node, entry ? entry->move : Move{}, window);
}

// A gradual form of reverse futility pruning and razoring. The depth is reduced in proportion to
// the gap between the static score and the null window. A surprising result is searched again.
AlphaBeta::Value AlphaBeta::SearchByConfidence(const Node& node,
                                               std::optional<TranspositionTable::Entry> entry,
                                               Score estimate, Window window) {
  const bool expects_cutoff = estimate >= window.beta;
  const Score edge = expects_cutoff ? window.beta : window.alpha;
  const int reduction = std::abs(estimate - edge) * context_.parameters.confidence / 100;
  // No search confirms the static score, so return a bound a quarter of the way towards it.
  if (reduction >= node.depth) return {edge + (estimate - edge) / 4};
  if (reduction > 0) {
    const Node reduced = {node.position, node.ply, node.depth - reduction, node.full_width};
    const Value value = entry && IsHashCutoff(*entry, reduced, window)
                            ? Value{entry->score}
                            : SearchMoves(reduced, entry ? entry->move : Move{}, window);
    if (aborted_ || (value.score >= window.beta) == expects_cutoff) return value;
    entry = context_.tt.Probe(node.position, node.ply);
  }
  return SearchMoves(node, entry ? entry->move : Move{}, window);
}

AlphaBeta::Value AlphaBeta::SearchMoves(const Node& node, Move hash_move, Window window) {
  Window remaining = window;
  Value best = {-kInfinity};
  Move best_move{};
  MoveList failed;
  MovePicker picker(node.position, hash_move, history_, node.ply);
  for (Move move = picker.Next(); !move.IsNone(); move = picker.Next()) {
    const Position child = node.position.After(move);
    if (node.depth > 1) context_.tt.Prefetch(child);
    // If the first move caused no cutoff, this is likely an all-node that needs every child.
    if (!kHasPrefetch && node.depth > 1 && failed.size() == 1)
      context_.tt.LoadChildren(node.position);
    path_.Enter(node.ply + 1, move, child);
    if (IsForbiddenRepetition(node.ply + 1, child)) {
      best.depends_on_ply = std::min(best.depends_on_ply, path_.LastIrreversiblePly(node.ply));
      continue;
    }
    const Value value = SearchChild(node, move, child, failed.size(), remaining);
    if (aborted_) return {kDrawScore};

    if (value.score > remaining.alpha) {
      remaining.alpha = value.score;
      best_move = move;
      if (!window.IsNull()) UpdatePv(node.ply, move);
    }
    if (value.score >= window.beta) {
      history_.RecordCutoff(node.position.to_move(), node.ply, node.depth, move, failed);
      best = value;  // A fail high depends only on this move's path.
      break;
    }
    best = {std::max(best.score, value.score), std::min(best.depends_on_ply, value.depends_on_ply)};
    failed.push_back(move);
  }
  StoreInHash(node, best_move, best, window);
  return best;
}

AlphaBeta::Value AlphaBeta::SearchChild(const Node& node, Move move, const Position& child,
                                        int move_index, Window window) {
  const int ply = node.ply + 1;
  const int depth = node.depth - 1;
  if (move_index == 0) return -Search(child, ply, depth, -window);

  // Later moves are expected to fail low, so try a null window and a reduced depth first.
  const int reduction =
      node.full_width || move.IsJump() ? 0 : LateMoveReduction(node.depth, move_index);
  Value value = -Search(child, ply, depth - reduction, -window.Null());
  if (value.score > window.alpha && reduction > 0)
    value = -Search(child, ply, depth, -window.Null());
  if (value.score > window.alpha && value.score < window.beta) {
    value = -Search(child, ply, depth, -window);
  }
  return value;
}

// The network already allows for pending captures, so only the hand-written evaluation needs this
// search. The tigers stand pat or capture; threatened goats parry or lose a goat.
Score AlphaBeta::Quiesce(const Position& position, int ply, Window window) {
  CountNode(ply);
  if (CanCaptureFifthGoat(position)) return WinIn(ply + 1);
  if (context_.network != nullptr) return scores_.Get(*context_.network, position);

  const Bitboard landings = CaptureLandings(position);
  const bool tigers_move = position.to_move() == kTigers;
  const bool last_goat = position.captured() == kCapturesToWin - 1;
  Score best = HandWrittenEvaluation(position, context_.style);
  if (landings == 0 || !context_.style.sees_pending_captures) return best;
  if (!tigers_move) best -= last_goat ? 4 * kGoatValue : kGoatValue;

  const auto try_move = [&](Move move) {
    if (best >= window.beta) return;
    const Position child = position.After(move);
    path_.Enter(ply + 1, move, child);
    if (IsForbiddenRepetition(ply + 1, child)) return;
    // Skip a path-dependent ending, since the quiescence search does not track depends_on_ply.
    const std::optional<Value> ending = TerminalValue(child, ply + 1);
    if (ending && ending->depends_on_ply < kMaxPly) return;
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

// Whether a clearly won or lost line repeats a position of the game. Capping such a score makes the
// winner look for progress. It does not apply near a mate.
bool AlphaBeta::RepeatsDecidedPosition(const Position& position, int ply, Window window) const {
  return std::abs(window.beta) > kDecided && std::abs(window.beta) < kMaxEstimate &&
         context_.network != nullptr && !NeedsFullWidth(ply, window) &&
         path_.HasOccurredInGame(ply, position);
}

// The static evaluation, if this node may be reduced or pruned by it.
std::optional<Score> AlphaBeta::PruningEstimate(const Node& node, Window window) {
  if (context_.network == nullptr || node.full_width || !window.IsNull() ||
      std::abs(window.beta) > kDecided)
    return std::nullopt;
  return scores_.Get(*context_.network, node.position);
}

// Late move reduction: a move far down the order is unlikely to be best, so try it cheaply first.
int AlphaBeta::LateMoveReduction(int depth, int move_index) const {
  if (depth < 3 || move_index < 2) return 0;
  const auto log2 = [](int value) { return std::bit_width(static_cast<unsigned>(value)) - 1; };
  const int hundredths = context_.parameters.reduction * (log2(depth) * log2(move_index) + 1);
  return std::min(hundredths / 100, depth - 2);
}

std::optional<AlphaBeta::Value> AlphaBeta::TerminalValue(const Position& position, int ply) {
  if (position.captured() == kCapturesToWin) return Value{LossIn(ply)};
  if (!HasMoves(position)) return Value{ScoreWithoutMoves(position, ply)};
  if (path_.QuietPlies(ply) == 0) return std::nullopt;

  if (rules_.repetition == Repetition::kDraw) {
    if (const auto earlier = path_.FindRepetition(ply, position))
      return Value{kDrawScore, *earlier};
  } else if (std::ranges::all_of(GenerateMoves(position), [&](Move move) {
               const Position child = position.After(move);
               path_.Enter(ply + 1, move, child);
               return IsForbiddenRepetition(ply + 1, child);
             })) {
    return Value{ScoreWithoutMoves(position, ply), path_.LastIrreversiblePly(ply)};
  }
  if (rules_.IsPastLimit(path_.QuietPlies(ply)))
    return Value{kDrawScore, path_.LastIrreversiblePly(ply)};
  return std::nullopt;
}

// Only the sliding phase is probed below the root: its values are cheap and have distances.
std::optional<Score> AlphaBeta::ProbeTablebase(const Position& position, int ply, int depth) const {
  if (context_.prober == nullptr || !position.IsSlidingPhase()) return std::nullopt;
  const std::optional<TablebaseHit> tb_hit =
      context_.prober->Probe(position, ply, path_.QuietPlies(ply));
  if (!tb_hit) return std::nullopt;
  if (tb_hit->is_proven) return tb_hit->ExactScore(ply);
  if (depth > 0 || !tb_hit->value.plies) return std::nullopt;
  // An unproven win or loss replaces the static evaluation. Quicker wins score higher.
  constexpr Score kPerPly = 10;
  const int plies = ply + *tb_hit->value.plies;
  return tb_hit->BandedScore(kPerPly * (tb_hit->value.outcome == Outcome::kWin ? -plies : plies));
}

Score AlphaBeta::ScoreWithoutMoves(const Position& position, int ply) const {
  const GameStatus status = StatusWithoutMoves(position.to_move(), rules_.blocked_goats);
  return Winner(status) ? LossIn(ply) : kDrawScore;
}

bool AlphaBeta::IsForbiddenRepetition(int ply, const Position& position) const {
  return rules_.repetition == Repetition::kForbidden && path_.FindRepetition(ply, position);
}

bool AlphaBeta::NeedsFullWidth(int ply, Window window) const {
  const auto is_near_mate = [&](Score edge) {
    return std::abs(edge) < kInfinity && PliesToMate(edge) <= ply + kFullWidthMatePlies;
  };
  return context_.limits.mate || is_near_mate(window.alpha) || is_near_mate(window.beta);
}

bool AlphaBeta::IsHashCutoff(const TranspositionTable::Entry& entry, const Node& node,
                             Window window) const {
  // There are no hash cutoffs at PV nodes, since they would truncate the principal variation.
  if (!window.IsNull()) return false;
  const bool fails_high = entry.score >= window.beta;
  if (entry.bound != Bound::kExact && entry.bound != (fails_high ? Bound::kLower : Bound::kUpper)) {
    return false;
  }
  if (!IsMate(entry.score) || fails_high != (entry.score > 0)) {
    return entry.depth >= node.depth && (entry.full_width || !node.full_width);
  }
  // A stored mate is valid at any depth, unless this path makes its line illegal or too long.
  const int quiet_plies = path_.QuietPlies(node.ply);
  if (quiet_plies == 0) return true;
  // A mate from an earlier search may pass through what would now be a third occurrence.
  if (!entry.is_fresh && path_.CanMeetRepeatedPosition(node.ply)) return false;
  if (rules_.repetition == Repetition::kForbidden && node.position.IsSlidingPhase()) return false;
  return !rules_.IsPastLimit(quiet_plies + PliesToMate(entry.score) - node.ply - 1);
}

void AlphaBeta::StoreInHash(const Node& node, Move best_move, Value value, Window window) {
  Bound bound = Bound::kExact;
  if (value.score <= window.alpha) bound = Bound::kUpper;
  if (value.score >= window.beta) bound = Bound::kLower;
  if (value.depends_on_ply < node.ply) bound = Bound::kNone;  // Only the move is worth keeping.
  context_.tt.Store(node.position, node.ply,
                    {best_move, value.score, node.depth, bound, node.full_width});
}

void AlphaBeta::UpdatePv(int ply, Move move) {
  const Variation& rest = pv_table_[ply + 1];
  Variation& line = pv_table_[ply];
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
