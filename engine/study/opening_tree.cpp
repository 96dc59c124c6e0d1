#include "engine/study/opening_tree.h"

#include <algorithm>
#include <tuple>

#include "absl/container/flat_hash_map.h"
#include "engine/eval/pressure.h"
#include "engine/rules/movegen.h"
#include "engine/search/root_moves.h"
#include "engine/system/exceptions.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "engine/tables/mistakes.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

// Neighbours in the tree need the same blocks of the tables, so one thread takes them together.
constexpr int kNodesPerJob = 64;

// A legal move, with what is needed to rank it.
struct RatedMove {
  Move move;
  Outcome outcome;
  Score score;
};

std::optional<float> PressureOf(const Position& position, const RatedMove& rated) {
  if (rated.outcome != Outcome::kDraw) return std::nullopt;
  const Position after = position.After(rated.move);
  return HasEnded(after)
             ? 0
             : kAgainstClubPlayer[position.to_move()](PressureOn(after, BuiltInNetworks()));
}

// The moves that a repertoire plays: up to `count` that keep the result. Draws go by their
// pressure, and wins and losses by their score.
std::vector<TreeNode::Branch> BestBranches(const Engine& engine, const Position& position,
                                           std::span<const RatedMove> moves, int count) {
  const Outcome kept = std::ranges::max(moves, {}, &RatedMove::outcome).outcome;
  std::vector<std::pair<std::tuple<float, Score, Score>, TreeNode::Branch>> ranked;
  for (const RatedMove& rated : moves) {
    if (rated.outcome != kept) continue;
    const Position after = position.After(rated.move);
    const std::optional<float> pressure = PressureOf(position, rated);
    const Score estimate = pressure || HasEnded(after) ? 0 : -engine.Evaluate(after);
    ranked.push_back({{pressure.value_or(0), rated.score, estimate},
                      {.move = rated.move, .pressure = pressure}});
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
  std::vector<TreeNode::Branch> branches;
  for (const auto& [rank, branch] : ranked) {
    if (std::ssize(branches) < count) branches.push_back(branch);
  }
  return branches;
}

// Grows the tree breadth first, so that each position is reached by a shortest line.
class TreeGrower {
 public:
  // A `sketch` only estimates the tree's size. It values no move unless the tree's shape depends on
  // it, and then only by the network.
  TreeGrower(std::span<const std::unique_ptr<Engine>> engines, const Game& game,
             const TreeRequest& request, bool is_sketch)
      : engines_(engines),
        is_sketch_(is_sketch),
        tree_{game, request, {{.position = game.position()}}},
        games_(engines.size(), game) {}

  // `expected_size` is only for the progress.
  absl::StatusOr<OpeningTree> Grow(std::size_t expected_size) && {
    const TreeRequest& request = tree_.request;
    std::vector<TreeNode>& nodes = tree_.nodes;
    numbers_[LeastIdentity(nodes.front().position)] = 0;
    for (std::size_t next = 0; next < nodes.size();) {
      const std::size_t first = next;
      const std::size_t end = nodes.size();
      const bool is_last_ply = nodes[first].ply == request.plies;
      if (is_sketch_ && is_last_ply) break;
      RETURN_IF_ERROR(ExamineAll(first, end, expected_size));
      const auto has_a_loss = std::bind_front(&OpeningTree::IsListed, &tree_);
      if (request.stops_at_first_losses &&
          std::ranges::any_of(std::span(nodes).subspan(first), has_a_loss)) {
        for (TreeNode& node : std::span(nodes).subspan(first)) node.branches.clear();
        break;
      }
      for (; next < end; ++next) RETURN_IF_ERROR(AddChildren(next));
    }
    return std::move(tree_);
  }

 private:
  absl::Status ExamineAll(std::size_t first, std::size_t end, std::size_t expected_size) {
    const TreeRequest& request = tree_.request;
    const auto jobs = static_cast<int>((end - first + kNodesPerJob - 1) / kNodesPerJob);
    return TryParallelFor(jobs, static_cast<int>(engines_.size()), [&](int job, int thread) {
      if (request.should_stop && request.should_stop()) return msg::search_cancelled();
      const std::size_t start = first + static_cast<std::size_t>(job) * kNodesPerJob;
      if (thread == 0 && request.on_progress && !is_sketch_)
        request.on_progress(static_cast<double>(start) /
                            static_cast<double>(std::max(end, expected_size)));
      for (std::size_t number = start; number < std::min(start + kNodesPerJob, end); ++number)
        RETURN_IF_ERROR(Examine(tree_.nodes[number], *engines_[thread], games_[thread]));
      return absl::OkStatus();
    });
  }

  // Fills in the node's values, and the moves of its branches.
  absl::Status Examine(TreeNode& node, Engine& engine, Game& game) const {
    const TreeRequest& request = tree_.request;
    game.UndoTo(tree_.game.moves().size());
    for (const Move move : tree_.MovesTo(node)) game.Play(move);
    node.status = game.Status();
    std::vector<RatedMove> rated;
    if (!is_sketch_) {
      ASSIGN_OR_RETURN(rated, Rate(node, engine, game));
    }
    if (game.IsOver() || node.ply == request.plies) return absl::OkStatus();

    std::vector<Move> distinct;  // Of moves that are mirror images, only one.
    for (const RootMove& root : ListRootMoves(game, {}, nullptr)) distinct.push_back(root.move());
    if (node.position.to_move() != request.repertoire) {
      for (const Move move : distinct) node.branches.push_back({move});
      return absl::OkStatus();
    }
    if (is_sketch_) rated = Estimate(engine, node.position, distinct);
    std::erase_if(rated, [&](auto& each) { return std::ranges::count(distinct, each.move) == 0; });
    node.branches = BestBranches(engine, node.position, rated, request.best);
    return absl::OkStatus();
  }

  static std::vector<RatedMove> Estimate(const Engine& engine, const Position& position,
                                         std::span<const Move> moves) {
    std::vector<RatedMove> rated;
    for (const Move move : moves) {
      const Position after = position.After(move);
      const Line line = {.score = HasEnded(after) ? kMaxEstimate : -engine.Evaluate(after)};
      const Side side = position.to_move();
      rated.push_back({move, Assessment::Of(line, side).For(side), line.score});
    }
    return rated;
  }

  // Values the node by the tables, or else by a search.
  absl::StatusOr<std::vector<RatedMove>> Rate(TreeNode& node, Engine& engine,
                                              const Game& game) const {
    const TreeRequest& request = tree_.request;
    ASSIGN_OR_RETURN(std::optional<Report> report, engine.LookUpMoves(game, MoveList::kCapacity));
    if (!report) {
      engine.NewGame();
      const SearchRequest search = {.limits = request.limits,
                                    .lines = MoveList::kCapacity,
                                    .traps = false,
                                    .waits_for_tablebase = true};
      ASSIGN_OR_RETURN(report,
                       engine.SearchOrCancel(game, search, {.should_stop = request.should_stop}));
    }
    const Side side = node.position.to_move();
    node.outcome = Assessment::Of(report->best(), side).For(side);
    node.is_proven = report->Value().proven.has_value();
    node.are_moves_proven = std::ranges::all_of(
        report->lines, [](const Line& line) { return line.proven.has_value(); });
    std::vector<RatedMove> rated;
    if (game.IsOver()) return rated;
    node.values.reserve(report->lines.size());
    for (const Move move : game.LegalMoves()) {
      const Line& line =
          *std::ranges::find(report->lines, move, [](const Line& each) { return each.moves[0]; });
      rated.push_back({move, Assessment::Of(line, side).For(side), line.score});
      node.values.push_back({move, rated.back().outcome});
    }
    return rated;
  }

  absl::Status AddChildren(std::size_t parent) {
    std::vector<TreeNode>& nodes = tree_.nodes;
    // Adding a node may move the others, so the branches are taken out meanwhile.
    std::vector<TreeNode::Branch> branches = std::move(nodes[parent].branches);
    for (TreeNode::Branch& branch : branches) {
      const Position position = nodes[parent].position.After(branch.move);
      const auto [entry, is_new] = numbers_.try_emplace(LeastIdentity(position), nodes.size());
      branch.node = entry->second;
      branch.is_transposition = !is_new;
      if (!is_new) continue;
      const auto ply = static_cast<std::uint8_t>(nodes[parent].ply + 1);
      if (nodes.size() == tree_.request.max_positions)
        return msg::tree_too_large(tree_.request.max_positions, ply - 1);
      nodes.push_back({position, static_cast<int>(parent), branch.move, ply});
    }
    if (!is_sketch_) nodes[parent].branches = std::move(branches);
    return absl::OkStatus();
  }

  const std::span<const std::unique_ptr<Engine>> engines_;
  const bool is_sketch_;
  OpeningTree tree_;
  std::vector<Game> games_;                          // One for each thread.
  absl::flat_hash_map<std::uint64_t, int> numbers_;  // Of the nodes, by LeastIdentity.
};

// A tree that stops at its first losses may end long before its last ply, so it has no estimate.
absl::StatusOr<std::size_t> EstimateSize(std::span<const std::unique_ptr<Engine>> engines,
                                         const Game& game, const TreeRequest& request) {
  if (request.stops_at_first_losses) return 0;
  ASSIGN_OR_RETURN(const OpeningTree sketch, TreeGrower(engines, game, request, true).Grow(0));
  return sketch.nodes.size();
}

}  // namespace

std::optional<Side> TreeNode::Winner() const {
  if (outcome == Outcome::kDraw) return std::nullopt;
  return ExactValue{outcome}.WinnerIf(position.to_move());
}

std::vector<Move> TreeNode::MovesWith(Outcome wanted) const {
  std::vector<Move> moves;
  for (const MoveOutcome& value : values) {
    if (value.outcome == wanted) moves.push_back(value.move);
  }
  return moves;
}

bool TreeNode::IsMistake(Move played) const {
  return baghchal::IsMistake(std::ranges::find(values, played, &MoveOutcome::move)->outcome,
                             outcome);
}

std::vector<Move> OpeningTree::MovesTo(const TreeNode& node) const {
  std::vector<Move> moves(node.ply);
  for (const TreeNode* at = &node; at->ply > 0; at = &nodes[at->parent])
    moves[at->ply - 1] = at->move;
  return moves;
}

std::span<const TreeNode::Branch> OpeningTree::RepertoireAt(const TreeNode& node) const {
  if (node.position.to_move() != request.repertoire) return {};
  return node.branches;
}

bool OpeningTree::IsListed(const TreeNode& node) const {
  if (!request.stops_at_first_losses) return true;
  return node.position.to_move() != request.repertoire && node.outcome != Outcome::kLoss &&
         std::ranges::count(node.values, Outcome::kLoss, &MoveOutcome::outcome) > 0;
}

absl::StatusOr<OpeningTree> GrowTree(std::span<const std::unique_ptr<Engine>> engines,
                                     const Game& game, const TreeRequest& request) {
  return CatchExceptions([&]() -> absl::StatusOr<OpeningTree> {
    ASSIGN_OR_RETURN(const std::size_t size, EstimateSize(engines, game, request));
    return TreeGrower(engines, game, request, false).Grow(size);
  });
}

}  // namespace baghchal
