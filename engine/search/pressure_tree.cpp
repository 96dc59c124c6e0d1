#include "engine/search/pressure_tree.h"

#include <algorithm>

#include "engine/eval/built_in.h"
#include "engine/eval/pressure.h"
#include "engine/rules/movegen.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

// The opponent model. A shallow search finds the likely replies. If one of them loses, a deeper
// search decides whether the opponent would notice.
constexpr int kShallowDepth = 3;  // In plies.
constexpr int kDeepPlacementDepth = 6;
constexpr int kDeepSlidingDepth = 8;
constexpr double kTemperature = 8;  // A move that looks this much worse is e times less likely.
constexpr Score kHopelessMargin = 20;

// The growth of the tree.
constexpr double kBackupWeight = 0.4;  // The weight of the replies against the static pressure.
constexpr double kExploration = 0.3;
constexpr double kProbeThreshold = 0.02;  // A higher chance of a win is checked in the tablebase.

using Reply = PressureNode::Reply;

bool Loses(const Reply& reply) { return reply.loss_chance > 0.9; }

PressureNode& BestOf(std::span<PressureNode> answers) {
  return *std::ranges::max_element(answers, {}, &PressureNode::pressure);
}

double DiscountedPressure(const PressureNode& node) {
  return DiscountAt(node.after) * node.pressure;
}

double PressureAfter(const Reply& reply) {
  return std::lerp(reply.answer_pressure, 1, reply.loss_chance);
}

struct Trap {
  double chance = 0;
  std::vector<Move> moves;
};

Trap LikeliestTrapAfter(const PressureNode& node) {
  Trap likeliest;
  for (const Reply& reply : node.replies) {
    Trap trap = reply.answers.empty() ? Trap{Loses(reply) ? 1.0 : 0.0}
                                      : LikeliestTrapAfter(BestOf(reply.answers));
    trap.chance *= reply.chance;
    if (trap.chance <= likeliest.chance) continue;
    trap.moves.insert(trap.moves.begin(), {node.move, reply.move});
    likeliest = std::move(trap);
  }
  return likeliest;
}

}  // namespace

absl::Status PressureMemory::Allocate() {
  ASSIGN_OR_RETURN(tree, LargeBuffer::Allocate(kTreeMebibytes * kMebibyte));
  return opponent_tt.Resize(kOpponentHashMebibytes);
}

PressureNode::PressureNode(const Position& before, Move played)
    : move(played),
      after(before.After(played)),
      static_pressure(HasEnded(after) ? 0 : PressureOn(after, BuiltInNetworks())),
      pressure(static_pressure) {}

double PressureNode::Priority() const {
  return pressure + kExploration * Spread() / std::sqrt(visits + 1);
}

std::vector<Move> PressureNode::LikeliestTrap() const { return LikeliestTrapAfter(*this).moves; }

PressureSearch::PressureSearch(const SearchContext& context, PressureMemory& memory)
    : context_(context), opponent_tt_(memory.opponent_tt), tree_(memory.tree.As<std::byte>()) {
  opponent_tt_.StartSearch();
}

bool PressureSearch::Visit(PressureNode& node) {
  if (context_.supervisor.MustStop()) return false;
  if (node.visits == 0) {
    if (!Expand(node)) return false;
  } else if (!node.replies.empty()) {
    Reply& reply = *std::ranges::max_element(node.replies, {}, [](const Reply& each) {
      return each.has_answers ? each.chance / (each.visits + 1) : 0;
    });
    if (reply.has_answers) {
      if (!StoreAnswers(node, reply) ||
          !Visit(*std::ranges::max_element(reply.answers, {}, &PressureNode::Priority)))
        return false;
      reply.answer_pressure = DiscountedPressure(BestOf(reply.answers));
    }
    ++reply.visits;
  }
  ++node.visits;
  double expected = 0;
  for (const Reply& reply : node.replies) expected += reply.chance * PressureAfter(reply);
  node.pressure = std::lerp(node.static_pressure, expected, kBackupWeight);
  return true;
}

std::vector<Move> PressureSearch::FollowToTrap(PressureNode& node, int plies) {
  std::vector<Move> line;
  Game game(node.after);
  for (PressureNode* at = &node; std::ssize(line) < plies && Expand(*at) && !at->replies.empty();) {
    line.push_back(at->move);
    if (!at->tempting.IsNone()) {
      line.push_back(at->tempting);
      return line;
    }
    Reply& reply = at->replies.front();  // The likeliest.
    if (!reply.has_answers || !StoreAnswers(*at, reply)) break;
    at = &BestOf(reply.answers);
    game.Play(line.emplace_back(reply.move));
    game.Play(at->move);
    if (game.HasRepeated()) break;
  }
  return {};
}

bool PressureSearch::Expand(PressureNode& node) {
  if (HasEnded(node.after) || !node.replies.empty()) return true;
  if (context_.supervisor.MustStop() || !tree_.HasRoomFor<Reply>(MoveList::kCapacity)) return false;
  std::optional<std::vector<Reply>> replies = LikelyReplies(node.after, kShallowDepth);
  if (!replies) return false;
  if (const auto losing = std::ranges::find_if(*replies, Loses); losing != replies->end()) {
    node.tempting = losing->move;
    replies = LikelyReplies(node.after,
                            node.after.IsSlidingPhase() ? kDeepSlidingDepth : kDeepPlacementDepth);
  }
  if (!replies) return false;
  for (Reply& reply : *replies) {
    if (Loses(reply)) continue;
    std::vector<PressureNode> answers = SafeMoves(node.after.After(reply.move));
    reply.has_answers = !answers.empty();
    if (reply.has_answers) reply.answer_pressure = DiscountedPressure(BestOf(answers));
  }
  node.replies = tree_.Store<Reply>(*replies);
  return true;
}

bool PressureSearch::StoreAnswers(const PressureNode& node, Reply& reply) {
  if (!reply.answers.empty()) return true;
  if (!tree_.HasRoomFor<PressureNode>(MoveList::kCapacity)) return false;
  reply.answers = tree_.Store<PressureNode>(SafeMoves(node.after.After(reply.move)));
  return true;
}

std::optional<std::vector<Reply>> PressureSearch::LikelyReplies(const Position& position,
                                                                int depth) {
  const Game game(position, {.blocked_goats = context_.game.rules().blocked_goats});
  const Limits limits;
  std::vector<ScoredMove> moves;
  for (const Move move : game.LegalMoves()) moves.push_back({move});
  const std::uint64_t nodes_before = context_.supervisor.nodes();
  // A pass at half the depth puts the best move first, which makes the full pass cheaper.
  for (const int plies : {depth / 2, depth}) {
    if (!ScoreMoves({game, limits, opponent_tt_, context_.supervisor}, *thread_data_, plies,
                    kHopelessMargin, moves))
      return std::nullopt;
  }
  nodes_ += context_.supervisor.nodes() - nodes_before;

  std::vector<Reply> replies;
  double total = 0;
  for (const auto& [move, score] : moves) {
    const Score gap = moves.front().score - score;
    if (gap >= kHopelessMargin) break;
    replies.push_back({.move = move,
                       .chance = std::exp(-gap / kTemperature),
                       .loss_chance = WinChanceIn(position.After(move))});
    total += replies.back().chance;
  }
  for (Reply& reply : replies) reply.chance /= total;
  return replies;
}

// The chance that the side to move has a forced win.
double PressureSearch::WinChanceIn(const Position& position) const {
  if (HasEnded(position)) return 0;
  const Network& network = *context_.network;
  const double chance = WinChance(network.calibration, thread_data_->scores.Get(network, position));
  const std::optional<ExactValue> exact = context_.prober && chance > kProbeThreshold
                                              ? context_.prober->RawValue(position)
                                              : std::nullopt;
  if (!exact) return chance;
  return exact->outcome == Outcome::kWin ? 1 : 0;
}

std::vector<PressureNode> PressureSearch::SafeMoves(const Position& position) const {
  std::vector<PressureNode> nodes;
  if (HasEnded(position)) return nodes;
  for (const Move move : GenerateMoves(position)) {
    const Position after = position.After(move);
    if (!HasEnded(after) && thread_data_->scores.Get(*context_.network, after) < kSafeMargin)
      nodes.emplace_back(position, move);
  }
  return nodes;
}

}  // namespace baghchal
