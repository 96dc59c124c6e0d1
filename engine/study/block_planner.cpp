#include "engine/study/block_planner.h"

#include <algorithm>
#include <cmath>

#include "engine/rules/movegen.h"
#include "engine/study/line_judge.h"
#include "engine/study/review.h"
#include "engine/tables/mistakes.h"

namespace baghchal {
namespace {

// These were chosen by replaying games, to keep down the blocks and batches of the slowest proofs.
constexpr double kAcceptedRisk = 0.3;  // The chance that one batch leaves a position undecided.
constexpr double kDoubtPerSurprise = 0.1;
constexpr int kMovesCompared = 12;
constexpr Calibration kHandWrittenCalibration = {.centre = 300, .spread = 300};
constexpr double kMaxChance = 0.98;
constexpr std::size_t kBlocksForReplies = 5;
// A reason may change once its first guesses are checked, so the rest wait for the next batch.
constexpr std::size_t kBlocksForReasons = 400;

constexpr Outcome Above(Outcome outcome) {
  return static_cast<Outcome>(static_cast<int>(outcome) + 1);
}

// A move has at least `outcome` unless the opponent then has at least this.
constexpr Outcome ToRefute(Outcome outcome) { return Above(Reversed(outcome)); }

constexpr bool IsOpen(const ValueBounds& known, Outcome at_least) {
  return known.lower.outcome < at_least && known.upper.outcome >= at_least;
}

}  // namespace

Standing StandingOf(const Tablebase& tablebase, const Game& game, Move move) {
  const Position& position = game.position();
  const BlockedGoats rule = game.rules().blocked_goats;
  const ValueBounds best = tablebase.Bounds(position, rule);
  const ValueBounds played = tablebase.Bounds(position.After(move), rule).OnePlyEarlier();
  if (played.upper.outcome < best.lower.outcome) return Standing::kNeedsEveryMove;
  if (played.lower.outcome < best.upper.outcome) return Standing::kOpen;
  // Once the pieces slide, a win that makes no progress may end as a draw by repetition.
  const bool has_distance =
      position.in_hand() <= kHandsPerFile && best.upper.outcome != Outcome::kDraw;
  return has_distance ? Standing::kNeedsEveryMove : Standing::kBest;
}

void BlockPlanner::ProveValue(const Position& position) {
  const ValueBounds known = BoundsOf(position);
  if (known.lower.outcome == known.upper.outcome) return ProveDistance(position);
  const Outcome guess = std::clamp(Guess(position), known.lower.outcome, known.upper.outcome);
  if (guess < Outcome::kWin) Decide(position, Above(guess));
  if (guess > Outcome::kLoss) Decide(position, guess);
}

void BlockPlanner::ProveEveryMove(const Game& game) {
  // The position's own value comes first, since it halves the proofs of its moves.
  if (!game.position().IsSlidingPhase() && AskForOwnBlock(game.position())) return;
  for (const Move move : game.LegalMoves()) ProveValue(game.position().After(move));
  // A win counts only if it cannot lead back to one of these.
  for (const Position& past : game.RepeatablePositions()) {
    if (past.IsSlidingPhase() && game.Occurrences(past) >= game.rules().OccurrencesAllowed())
      ProveValue(past);
  }
}

void BlockPlanner::ProveBest(const Game& game, Move move) {
  const Standing standing = StandingOf(tablebase_, game, move);
  if (standing == Standing::kNeedsEveryMove) ProveEveryMove(game);
  if (standing != Standing::kOpen) return;
  const Position after = game.position().After(move);
  const ValueBounds best = BoundsOf(game.position());
  const ValueBounds played = BoundsOf(after).OnePlyEarlier();
  const Outcome guess =
      std::clamp(Reversed(Guess(after)), std::max(played.lower.outcome, best.lower.outcome),
                 std::min(played.upper.outcome, best.upper.outcome));
  if (guess < Outcome::kWin) Decide(game.position(), Above(guess));
  if (guess > Outcome::kLoss) Decide(after, ToRefute(guess));
}

void BlockPlanner::ProveNoneBetter(const Position& position) {
  const Outcome guess = std::max(Guess(position), BoundsOf(position).lower.outcome);
  if (guess < Outcome::kWin) Decide(position, Above(guess));
}

void BlockPlanner::PrepareForReplies(const Game& game) {
  // Sliding can go on for hundreds of moves, and each proof there is a single batch.
  if (game.position().IsSlidingPhase()) return;
  for (const Move move : LineJudge(engine_, game).ByEstimate(game.position(), game.LegalMoves())) {
    const std::size_t before = blocks_.size();
    ProveNoneBetter(game.position().After(move));
    if (blocks_.size() > kBlocksForReplies) return KeepFirst(before);
  }
}

void BlockPlanner::ProveMistakes(const Game& game, std::size_t first, std::size_t end) {
  const std::span<const Position> positions = game.positions().subspan(first, end - first + 1);
  // The stored values come first, since they halve the proofs of the positions that follow them.
  for (const Position& position : positions) AskForOwnBlock(position);
  if (!blocks_.empty()) return;
  for (const Position& position : positions) ProveValue(position);

  const auto judged = JudgeMoves(tablebase_, game, first, end);
  for (std::size_t ply = 0; ply < judged.size(); ++ply) {
    // If both values are known, it is the other moves that the judgement lacks.
    if (!judged[ply] && BoundsOf(positions[ply]).Exact() && BoundsOf(positions[ply + 1]).Exact())
      ProveEveryMove(Game(positions[ply], game.rules()));
  }
}

absl::Status BlockPlanner::ProveReasons(const Game& game, std::size_t first, std::size_t end,
                                        const std::function<bool()>& should_stop) {
  const auto plan = [&](const Position& position) {
    if (blocks_.size() < kBlocksForReasons) ProveValue(position);
  };
  engine_.NewGame();  // As a review does, so that both find the same lines.
  const SearchObserver observer = {.should_stop = should_stop, .on_unchecked = plan};
  return ReviewByTables(engine_, game, first, end, {.nodes = kStudyNodes}, observer).status();
}

double BlockPlanner::ChanceOf(const Position& position, Outcome outcome) const {
  if (HasEnded(position)) return 0;
  const Score score = engine_.Evaluate(position);
  const Network* network = engine_.network();
  const Calibration& calibration = network ? network->calibration : kHandWrittenCalibration;
  return outcome == Outcome::kWin ? WinChance(calibration, score)
                                  : 1 - WinChance(calibration, -score);
}

Outcome BlockPlanner::Guess(const Position& position) const {
  if (ChanceOf(position, Outcome::kWin) > 0.5) return Outcome::kWin;
  return ChanceOf(position, Outcome::kDraw) > 0.5 ? Outcome::kDraw : Outcome::kLoss;
}

void BlockPlanner::Decide(const Position& position, Outcome outcome) {
  if (!tablebase_.IsFetched(position, rule_) || !IsOpen(BoundsOf(position), outcome) ||
      AskForOwnBlock(position))
    return;

  // 1. List the moves that may still have the outcome. Each good-looking move that has failed
  // lowers the trust in the other guesses, so that a wrong guess costs only a few batches.
  struct Candidate {
    Position after;
    double chance;
    double worth = 0;  // The evidence that it gives for each block.
  };
  std::vector<Candidate> candidates;
  const Outcome refutation = ToRefute(outcome);
  double trust = 1;
  ForEachMove(position, [&](Move move) {
    const Position after = position.After(move);
    const double chance = std::min(1 - ChanceOf(after, refutation), kMaxChance);
    if (IsOpen(BoundsOf(after), refutation)) {
      candidates.push_back({after, chance});
    } else {
      trust *= 1 - kDoubtPerSurprise * chance;
    }
  });

  // 2. Among the likeliest, put the cheapest first.
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::chance);
  for (int i = 0; i < std::min<int>(kMovesCompared, candidates.size()); ++i) {
    auto& [after, chance, worth] = candidates[i];
    if (chance > 0.5) worth = -std::log(1 - chance) / (1.0 + CostToDecide(after, refutation));
  }
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);

  // 3. Take moves until one of them probably has the outcome. If none is likely, that takes all of
  // them, which proves the opposite.
  double risk = 1;
  for (const Candidate& candidate : candidates) {
    Decide(candidate.after, refutation);
    risk *= 1 - trust * candidate.chance;
    if (risk <= kAcceptedRisk) break;
  }
}

std::size_t BlockPlanner::CostToDecide(const Position& position, Outcome outcome) {
  const std::size_t before = blocks_.size();
  Decide(position, outcome);
  const std::size_t cost = blocks_.size() - before;
  KeepFirst(before);
  return cost;
}

void BlockPlanner::ProveDistance(const Position& position) {
  const ValueBounds known = BoundsOf(position);
  if (known.Exact() || AskForOwnBlock(position)) return;
  ForEachMove(position, [&](Move move) {
    const Position after = position.After(move);
    const bool may_improve =
        BoundsOf(after).OnePlyEarlier().upper.SortKey() > known.lower.SortKey();
    if (may_improve && tablebase_.IsFetched(after, rule_)) ProveDistance(after);
  });
}

bool BlockPlanner::AskForOwnBlock(const Position& position) {
  const std::optional<BlockId> block = tablebase_.MissingBlock(position, rule_);
  if (block && asked_.insert(*block).second) blocks_.push_back(*block);
  return block.has_value();
}

void BlockPlanner::KeepFirst(std::size_t count) {
  for (; blocks_.size() > count; blocks_.pop_back()) asked_.erase(blocks_.back());
}

}  // namespace baghchal
