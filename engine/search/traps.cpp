#include "engine/search/traps.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "engine/eval/hand_written.h"
#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

// The opponent's search depths. A shallow search finds the likely replies. If a likely reply loses,
// search deeper to see whether the opponent would notice.
constexpr int kShallowDepth = 4;  // In plies.
constexpr int kDeepPlacementDepth = 7;
constexpr int kDeepSlidingDepth = 10;
constexpr double kTemperature = 8;  // A move that looks this much worse is e times less likely.
constexpr Score kHopelessMargin = 30;

// The tree.
constexpr double kDiscount = 0.8;
constexpr double kExploration = 0.1;
constexpr double kMinChance = 0.02;
constexpr double kPressureWeight = 5;

constexpr int kPliesBeforeRepeating = 60;

// Estimates the chance of a blunder in a position that is not yet expanded. An opponent who is
// worse off has fewer safe moves, so it grows with our advantage.
double PriorValue(Score advantage) {
  return 1 / (1 + std::exp(-static_cast<double>(advantage) / (3 * kGoatValue)));
}

// How near the last move has brought the game to a draw by the rules; 0 is not at all.
int NearnessToDraw(const Game& game, bool avoid_repeating) {
  if (game.IsOver()) return 3;
  if (!avoid_repeating) return 0;
  const auto repeats_for_good = [&](Move reply) {
    return game.Occurrences(game.position().After(reply)) + 1 >= kOccurrencesToDraw;
  };
  if (std::ranges::any_of(game.LegalMoves(), repeats_for_good)) return 2;
  return game.Occurrences(game.position()) > 1 ? 1 : 0;
}

bool IsProvenDraw(const RootMove& root) {
  return root.tb_result && root.tb_result->ExactScore(0) == kDrawScore;
}

}  // namespace

TrapSetter::TrapSetter(const SearchContext& context, TranspositionTable& opponent_tt,
                       const RootMoves& moves)
    : context_(context), opponent_tt_(opponent_tt) {
  if (!IsProvenDraw(moves.front())) return;
  opponent_tt.StartSearch();
  // Only the moves that keep the game going longest are considered.
  // A move limit ends the game in good time, so under one there is never a need to repeat.
  Game game = context.game;
  const bool avoid_repeating =
      game.quiet_plies() < kPliesBeforeRepeating || game.rules().move_limit > 0;
  int min_nearness = std::numeric_limits<int>::max();
  for (const RootMove& root : moves) {
    if (!IsProvenDraw(root)) continue;
    game.Play(root.move());
    const int nearness = NearnessToDraw(game, avoid_repeating);
    if (nearness < min_nearness) candidates_.clear();
    min_nearness = std::min(min_nearness, nearness);
    if (nearness == min_nearness) candidates_.push_back({root.move(), game.position()});
    game.Undo();
  }
}

void TrapSetter::Grow(int depth) {
  while (!IsIdle() && visits_ < depth * depth && VisitBest(candidates_)) ++visits_;
  if (!IsIdle()) EstimatePressure(depth);
}

// The tree is too shallow to see goats being won or tigers enclosed, but a normal search is not.
void TrapSetter::EstimatePressure(int depth) {
  std::ranges::stable_sort(candidates_, std::greater(), &Candidate::pressure);
  MoveList moves;
  for (const Candidate& candidate : candidates_) moves.push_back(candidate.move);
  const std::optional<std::vector<ScoredMove>> scores = ScoreMoves(context_.game, moves, depth);
  if (!scores) return;
  for (std::size_t i = 0; i < candidates_.size(); ++i)
    candidates_[i].pressure = PriorValue((*scores)[i].score);
}

void TrapSetter::Rank(RootMoves& moves) const {
  const auto value_of = [&](const RootMove& root) {
    const auto candidate = std::ranges::find(candidates_, root.move(), &Candidate::move);
    return candidate == candidates_.end()
               ? -1
               : candidate->value + kPressureWeight * candidate->pressure;
  };
  const auto first = std::ranges::find_if(moves, IsProvenDraw);
  std::ranges::stable_sort(first, std::find_if_not(first, moves.end(), IsProvenDraw),
                           std::greater(), value_of);
}

bool TrapSetter::VisitBest(std::vector<Candidate>& candidates) {
  const auto priority = [](const Candidate& candidate) {
    return candidate.visits == 0 ? 2 : candidate.value + kExploration / std::sqrt(candidate.visits);
  };
  return candidates.empty() || Visit(*std::ranges::max_element(candidates, {}, priority));
}

bool TrapSetter::Visit(Candidate& candidate) {
  if (context_.supervisor.MustStop()) return false;
  if (candidate.visits == 0) {
    if (!ListReplies(candidate, kShallowDepth)) return false;
    const int deep = candidate.after.IsSlidingPhase() ? kDeepSlidingDepth : kDeepPlacementDepth;
    if (candidate.blunder_chance > 0 && !ListReplies(candidate, deep)) return false;
  } else if (!candidate.replies.empty()) {
    const auto priority = [](const Reply& reply) { return reply.chance / (reply.visits + 1); };
    if (!Visit(*std::ranges::max_element(candidate.replies, {}, priority), candidate.after))
      return false;
  }
  ++candidate.visits;
  candidate.value = candidate.blunder_chance;
  for (const Reply& reply : candidate.replies)
    candidate.value += reply.chance * std::lerp(reply.prior, reply.value, kDiscount);
  return true;
}

bool TrapSetter::Visit(Reply& reply, const Position& before) {
  if (reply.visits == 0) {
    const Position position = before.After(reply.move);
    std::vector<Candidate> candidates;
    for (const Move move : GenerateMoves(position)) {
      const std::optional<TableValue> exact = context_.prober->RawValue(position.After(move));
      if (!exact) return false;
      if (exact->outcome == Outcome::kDraw) candidates.push_back({move, position.After(move)});
    }
    reply.candidates = std::move(candidates);
  }
  if (!VisitBest(reply.candidates)) return false;
  ++reply.visits;
  // Until every move has been tried, the prior stands in for the others.
  if (std::ranges::count(reply.candidates, 0, &Candidate::visits) == 0) reply.value = 0;
  for (const Candidate& candidate : reply.candidates)
    reply.value = std::max(reply.value, candidate.value);
  return true;
}

bool TrapSetter::ListReplies(Candidate& candidate, int depth) {
  const Game game(candidate.after, {.blocked_goats = context_.game.rules().blocked_goats});
  const std::optional<std::vector<ScoredMove>> scores = ScoreMoves(game, game.LegalMoves(), depth);
  if (!scores) return false;
  if (scores->empty()) return true;
  const Score best = std::ranges::max(*scores, {}, &ScoredMove::score).score;
  const auto weight_of = [&](const ScoredMove& scored) {
    return std::exp((scored.score - best) / kTemperature);
  };
  double total = 0;
  for (const ScoredMove& scored : *scores) total += weight_of(scored);

  double blunder_chance = 0;
  std::vector<Reply> replies;
  for (const ScoredMove& scored : *scores) {
    const double chance = weight_of(scored) / total;
    if (chance < kMinChance) continue;
    const std::optional<TableValue> exact =
        context_.prober->RawValue(candidate.after.After(scored.move));
    if (!exact) return false;
    if (exact->outcome == Outcome::kWin) {
      blunder_chance += chance;
    } else {
      const double prior = PriorValue(-scored.score);
      replies.push_back({scored.move, chance, prior, prior});
    }
  }
  candidate.blunder_chance = blunder_chance;
  candidate.replies = std::move(replies);
  return true;
}

// Scores each move as the opponent would. A move far worse than the best gets only an upper bound.
std::optional<std::vector<TrapSetter::ScoredMove>> TrapSetter::ScoreMoves(const Game& game,
                                                                          const MoveList& moves,
                                                                          int depth) {
  const Limits limits;
  AlphaBeta search({game, limits, opponent_tt_, context_.supervisor}, *thread_data_);
  search.AllowAbort();
  std::vector<ScoredMove> scores;
  Window window;
  for (const Move move : moves) {
    const Score score = search.SearchRootMove(move, 0, depth, window);
    scores.push_back({move, score});
    window.alpha = std::max(window.alpha, score - kHopelessMargin);
  }
  search.FlushNodes();
  if (search.aborted()) return std::nullopt;
  return scores;
}

}  // namespace baghchal
