#include "engine/search/deepening.h"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/search/mate_line.h"

namespace baghchal {
namespace {

constexpr int kFirstAspirationDepth = 4;

int LastDepth(const Limits& limits) {
  const int last = std::min(limits.depth.value_or(kMaxDepth), kMaxDepth);
  return limits.mate ? std::min(last, 2 * std::min(*limits.mate, kMaxDepth) - 1) : last;
}

std::optional<Score> ExactScoreOf(const RootMove& root) {
  return root.advice ? root.advice->ExactScore(0) : std::nullopt;
}

std::optional<Outcome> ProvenBy(Score score, Bound bound) {
  if (!IsMate(score) || (score < 0 && bound != Bound::kExact)) return std::nullopt;
  return score > 0 ? Outcome::kWin : Outcome::kLoss;
}

}  // namespace

Deepening::Deepening(const SearchContext& context, Workspace& workspace, RootMoves moves,
                     int line_count)
    : context_(context),
      tree_(context, workspace),
      moves_(std::move(moves)),
      line_count_(line_count) {}

void Deepening::Lead(TrapSetter* traps, const std::function<void()>& on_iteration) {
  int stable_iterations = 0;
  for (int depth = 1; depth <= LastDepth(context_.limits); ++depth) {
    const Move previous_best = moves_.front().move();
    if (!SearchDepth(depth)) {
      CompleteMateLines();
      KeepBetterMove(depth);
      return;
    }
    if (traps != nullptr) {
      traps->Grow(depth);
      traps->Rank(moves_);
    }
    CompleteMateLines();
    ranking_ = moves_;
    on_iteration();
    stable_iterations = moves_.front().move() == previous_best ? stable_iterations + 1 : 0;
    if (IsSettled(depth, traps != nullptr && !traps->IsIdle()) ||
        !context_.supervisor.MayStartIteration(stable_iterations))
      return;
    tree_.AllowAbort();
  }
}

void Deepening::Help(int helper) {
  tree_.AllowAbort();
  // Every other helper takes longer strides, so that the threads spread over different depths.
  const int stride = 1 + helper % 2;
  for (int depth = stride; depth <= kMaxDepth && SearchDepth(depth);) depth += stride;
}

// Returns whether it was completed.
bool Deepening::SearchDepth(int depth) {
  for (int slot = 0; slot < CountToCover(moves_, line_count_); ++slot) {
    SearchLine(slot, depth);
    if (tree_.aborted()) break;
    std::ranges::stable_sort(std::span(moves_).first(slot + 1), std::greater(),
                             [](const RootMove& root) { return root.line.score; });
  }
  tree_.FlushNodes();
  return !tree_.aborted();
}

// Brings the best of the moves from `slot` on to `slot`. The score seldom moves far from one depth
// to the next, so it starts with a narrow window round the last one.
void Deepening::SearchLine(int slot, int depth) {
  const Line& last = moves_[slot].line;
  Score margin = context_.parameters.aspiration_margin;
  Window window;
  if (depth >= kFirstAspirationDepth && last.depth > 0) {
    window = {std::max(last.score - margin, -kInfinity), std::min(last.score + margin, kInfinity)};
  }
  while (true) {
    const Score score = SearchCandidates(slot, depth, window);
    if (tree_.aborted() || (score > window.alpha && score < window.beta)) return;
    margin *= 2;
    if (score <= window.alpha) {
      window.alpha = std::max(score - margin, -kInfinity);
    } else {
      window.beta = std::min(score + margin, kInfinity);
    }
  }
}

Score Deepening::SearchCandidates(int slot, int depth, Window window) {
  const auto first = moves_.begin() + slot;
  Score best = -kInfinity;
  for (auto root = first; root != moves_.end() && best < window.beta; ++root) {
    Line line = SearchMove(*root, static_cast<int>(root - first), depth, window);
    if (tree_.aborted()) break;
    best = std::max(best, line.score);
    // A move that needs no search is always up to date, so that it can be ranked without one.
    const bool is_best = line.score > window.alpha;
    if (is_best || ExactScoreOf(*root)) root->line = std::move(line);
    if (!is_best) continue;
    window.alpha = best;
    std::rotate(first, root, root + 1);
  }
  return best;
}

// Only the score is filled in if the move fails to beat alpha.
Line Deepening::SearchMove(const RootMove& root, int number, int depth, Window window) {
  if (const std::optional<Score> score = ExactScoreOf(root)) {
    return {root.line.moves, *score, Bound::kExact, root.advice->value.outcome, depth};
  }
  // Where the tables have decided a move without a distance, search only ranks it within its band.
  // Advice on the sliding phase needs none of this, since the tree itself follows that.
  const bool is_banded = root.advice && root.advice->value.outcome != Outcome::kDraw &&
                         !context_.game.position().After(root.move()).IsSlidingPhase();
  if (is_banded) {
    if (root.advice->value.outcome == Outcome::kLoss &&
        root.advice->Banded(kBandRadius) <= window.alpha) {
      return {.score = window.alpha};
    }
    window = {};
  }
  Score score = tree_.SearchRootMove(root.move(), is_banded ? 0 : number, depth, window);
  if (score <= window.alpha) return {.score = score};
  const Bound bound = score < window.beta ? Bound::kExact : Bound::kLower;
  std::optional<Outcome> proven = ProvenBy(score, bound);
  if (is_banded && !IsMate(score)) {
    score = root.advice->Banded(score);
    if (root.advice->is_exact) proven = root.advice->value.outcome;
  }
  return {tree_.PrincipalVariation(), score, bound, proven, depth};
}

void Deepening::CompleteMateLines() {
  for (RootMove& root : std::span(moves_).first(CountToCover(moves_, line_count_)))
    CompleteMateLine(context_, root.line);
}

// An unfinished iteration still counts if it has shown another move to be better.
void Deepening::KeepBetterMove(int depth) {
  const RootMove& best = moves_.front();
  if (best.line.depth < depth || best.move() == ranking_.front().move()) return;
  const auto old = std::ranges::find(ranking_, best.move(), &RootMove::move);
  *old = best;
  std::rotate(ranking_.begin(), old, old + 1);
}

// Whether searching deeper would be a waste of time.
bool Deepening::IsSettled(int depth, bool setting_traps) const {
  const Limits& limits = context_.limits;
  const Score best = moves_.front().line.score;
  if (limits.mate && best >= WinIn(depth)) return true;
  if (limits.clock && moves_.size() == 1 && !context_.supervisor.IsPondering()) return true;
  if (setting_traps || limits.depth) return false;

  const auto shown = std::span(moves_).first(CountToCover(moves_, line_count_));
  const auto is_exact = [](const RootMove& root) { return ExactScoreOf(root).has_value(); };
  const auto is_proven = [](const RootMove& root) { return root.advice && root.advice->is_exact; };
  if (std::ranges::all_of(shown, is_exact) && std::ranges::all_of(moves_, is_proven)) return true;

  // Reductions can hide a shorter mate for a few more plies.
  const auto is_sure_mate = [&](const RootMove& root) {
    return IsMate(root.line.score) && 2 * PliesToMate(root.line.score) <= depth;
  };
  return (limits.clock || limits.move_time) && std::ranges::all_of(shown, is_sure_mate);
}

}  // namespace baghchal
