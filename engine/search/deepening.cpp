#include "engine/search/deepening.h"

#include <algorithm>
#include <utility>

#include "engine/search/mate_line.h"
#include "engine/search/replies.h"

namespace baghchal {
namespace {

constexpr int kFirstAspirationDepth = 4;

int LastDepth(const Limits& limits) {
  const int last = std::min(limits.depth.value_or(kMaxDepth), kMaxDepth);
  return limits.mate ? std::min(last, 2 * std::min(*limits.mate, kMaxDepth) - 1) : last;
}

std::optional<Score> ExactScoreOf(const RootMove& root) {
  return root.tb_hit ? root.tb_hit->ExactScore(0) : std::nullopt;
}

std::optional<Outcome> ProvenBy(Score score, Bound bound) {
  if (!IsMate(score) || (score < 0 && bound != Bound::kExact)) return std::nullopt;
  return score > 0 ? Outcome::kWin : Outcome::kLoss;
}

}  // namespace

IterativeDeepening::IterativeDeepening(const SearchContext& context, ThreadData& thread_data,
                                       RootMoves moves, const RootTask& task)
    : context_(context),
      thread_data_(thread_data),
      tree_(context, thread_data),
      moves_(std::move(moves)),
      task_(task) {}

void IterativeDeepening::SearchAsMain(const std::function<void()>& on_iteration) {
  int stable_iterations = 0;
  for (int depth = 1; depth <= LastDepth(context_.limits); ++depth) {
    const Move previous_best = moves_.front().move();
    if (task_.traps != nullptr) {
      task_.traps->Rank(moves_, task_.line_count, depth);
      if (depth > 1 && context_.supervisor.MustStop()) return;
    }
    tree_.FlushNodes();  // The trap search may have used part of the node limit.
    if (!SearchDepth(depth)) {
      CompleteMateLines();
      KeepBetterMove(depth);
      return;
    }
    if (task_.full_trap_info) CompleteTrapInfo(depth);
    CompleteMateLines();
    ranking_ = moves_;
    on_iteration();
    stable_iterations = moves_.front().move() == previous_best ? stable_iterations + 1 : 0;
    if (CanStopEarly(depth) || !context_.supervisor.MayStartIteration(stable_iterations)) return;
    tree_.AllowAbort();
  }
}

void IterativeDeepening::SearchAsHelper(int helper) {
  tree_.AllowAbort();
  // Odd helpers skip every other depth, so that the threads spread over different depths.
  const int stride = 1 + helper % 2;
  for (int depth = stride; depth <= kMaxDepth && SearchDepth(depth);) depth += stride;
}

// Where traps are set, all drawish scores rank alike, so that pressure decides among them.
Score IterativeDeepening::SortScore(Score score) const {
  return task_.traps != nullptr && IsDrawish(score) ? kSafeMargin - 1 : score;
}

// Returns false if the search was aborted.
bool IterativeDeepening::SearchDepth(int depth) {
  for (int pv_index = 0; pv_index < std::ssize(ShownMoves()); ++pv_index) {
    SearchLine(pv_index, depth);
    if (tree_.aborted()) break;
    std::ranges::stable_sort(std::span(moves_).first(pv_index + 1), std::greater(),
                             [&](const RootMove& root) { return SortScore(root.line.score); });
  }
  tree_.FlushNodes();
  return !tree_.aborted();
}

// Finds the best of the moves from `pv_index` on, and puts it at that index. It starts with an
// aspiration window, since the score seldom changes much from one depth to the next.
void IterativeDeepening::SearchLine(int pv_index, int depth) {
  const Line& last = moves_[pv_index].line;
  Score margin = context_.parameters.aspiration_margin;
  Window window;
  if (depth >= kFirstAspirationDepth && last.depth > 0) {
    window = {std::max(last.score - margin, -kInfinity), std::min(last.score + margin, kInfinity)};
  }
  while (true) {
    // All drawish scores rank alike, so neither edge of the window may fall among them.
    if (task_.traps != nullptr && IsDrawish(window.alpha)) window.alpha = -kSafeMargin;
    if (task_.traps != nullptr && IsDrawish(window.beta)) window.beta = kSafeMargin;
    const Score score = SearchCandidates(pv_index, depth, window);
    if (tree_.aborted() || (score > window.alpha && score < window.beta)) return;
    margin *= 2;
    if (score <= window.alpha) {
      window.alpha = std::max(score - margin, -kInfinity);
    } else {
      window.beta = std::min(score + margin, kInfinity);
    }
  }
}

Score IterativeDeepening::SearchCandidates(int pv_index, int depth, Window window) {
  const auto first = moves_.begin() + pv_index;
  Score best = -kInfinity;
  for (auto root = first; root != moves_.end() && best < window.beta; ++root) {
    Line line = SearchMove(*root, static_cast<int>(root - first), depth, window);
    if (tree_.aborted()) break;
    best = std::max(best, line.score);
    // A move with an exact tablebase score always keeps its line, so that it can be sorted.
    const bool is_best = line.score > window.alpha;
    if (is_best || ExactScoreOf(*root)) {
      root->line = std::move(line);
    } else if (task_.traps != nullptr) {  // The traps must learn which moves have got worse.
      root->line.score = std::min(root->line.score, line.score);
    }
    if (!is_best) continue;
    window.alpha = SortScore(best);
    std::rotate(first, root, root + 1);
  }
  return best;
}

// Only the score is filled in if the move fails to beat alpha.
Line IterativeDeepening::SearchMove(const RootMove& root, int move_index, int depth,
                                    Window window) {
  if (const std::optional<Score> score = ExactScoreOf(root)) {
    return {root.line.moves, *score, Bound::kExact, root.tb_hit->value.outcome, depth};
  }
  // For a tablebase win or loss without a distance, the search only supplies an estimate that
  // orders such moves within their band. In the sliding phase, the tree probes for the distance.
  const bool is_banded = root.tb_hit && root.tb_hit->value.outcome != Outcome::kDraw &&
                         !context_.game.position().After(root.move()).IsSlidingPhase();
  if (is_banded) {
    if (root.tb_hit->value.outcome == Outcome::kLoss &&
        root.tb_hit->BandedScore(kBandRadius) <= window.alpha) {
      return {.score = window.alpha};
    }
    window = {};
  }
  Score score = tree_.SearchRootMove(root.move(), is_banded ? 0 : move_index, depth, window);
  if (score <= window.alpha) return {.score = score};
  const Bound bound = score < window.beta ? Bound::kExact : Bound::kLower;
  std::optional<Outcome> proven = ProvenBy(score, bound);
  if (is_banded && !IsMate(score)) {
    score = root.tb_hit->BandedScore(score);
    if (root.tb_hit->is_proven) proven = root.tb_hit->value.outcome;
  }
  return {tree_.PrincipalVariation(), score, bound, proven, depth};
}

void IterativeDeepening::CompleteMateLines() {
  for (RootMove& root : ShownMoves()) CompleteMateLine(context_, root.line);
}

void IterativeDeepening::CompleteTrapInfo(int depth) {
  // ReadTrap does no search, so do it for every line first, in case the time runs out.
  for (RootMove& root : ShownMoves()) {
    if (task_.traps != nullptr) task_.traps->ReadTrap(root);
  }
  for (RootMove& root : ShownMoves()) {
    if (task_.traps != nullptr) task_.traps->FindTrap(root, depth);
    if (context_.supervisor.MustStop()) return;
    if (const auto count = CountReplies(context_, thread_data_, root.move(), (depth + 1) / 2))
      root.trap_info.replies = count;
  }
}

// An unfinished iteration still counts if it has shown another move to be better.
void IterativeDeepening::KeepBetterMove(int depth) {
  const RootMove& best = moves_.front();
  if (best.line.depth < depth || best.move() == ranking_.front().move()) return;
  // The sort by pressure may have put this move first before the old best was searched again.
  const RootMove& rival = *std::ranges::find(moves_, ranking_.front().move(), &RootMove::move);
  if (task_.traps != nullptr && SortScore(best.line.score) < SortScore(rival.line.score)) return;
  const auto old = std::ranges::find(ranking_, best.move(), &RootMove::move);
  *old = best;
  std::rotate(ranking_.begin(), old, old + 1);
}

// Whether searching deeper would be a waste of time.
bool IterativeDeepening::CanStopEarly(int depth) {
  const Limits& limits = context_.limits;
  const Score best = moves_.front().line.score;
  if (limits.mate && best >= WinIn(depth)) return true;
  if (limits.clock && moves_.size() == 1 && !context_.supervisor.IsPondering()) return true;
  if (limits.depth || (task_.traps != nullptr && TrapSetter::HasChoice(moves_))) return false;

  const std::span<const RootMove> shown = ShownMoves();
  const auto is_exact = [](const RootMove& root) { return ExactScoreOf(root).has_value(); };
  if (std::ranges::all_of(shown, is_exact) && std::ranges::all_of(moves_, &RootMove::is_proven))
    return true;

  // Reductions can hide a shorter mate, so search to twice the mate's distance.
  const auto is_sure_mate = [&](const RootMove& root) {
    return IsMate(root.line.score) && 2 * PliesToMate(root.line.score) <= depth;
  };
  return (limits.clock || limits.move_time) && std::ranges::all_of(shown, is_sure_mate);
}

}  // namespace baghchal
