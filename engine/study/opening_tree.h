// The positions within some plies of a game's last, each once up to symmetry, with the value of
// every move.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/engine.h"
#include "engine/study/assessment.h"

namespace baghchal {

inline constexpr int kMaxTreePlies = 30;  // PGN may nest little more than this many variations.
inline constexpr std::size_t kMaxTreePositions = 1'000'000;
// The default node limit of the search in a position whose moves the tables do not all prove.
inline constexpr std::uint64_t kTreeNodes = 10'000;

struct TreeRequest {
  int plies = 0;
  // This side plays only its `best` best moves. The other plays every move.
  std::optional<Side> repertoire;
  int best = 1;
  // Stop at the first ply where a move that would be played loses a game that was not lost.
  bool stops_at_first_losses = false;
  std::size_t max_positions = kMaxTreePositions;
  Limits limits = {.nodes = kTreeNodes};

  // These are optional. Any thread may call `should_stop`, and if it returns true, GrowTree fails
  // with kCancelled.
  std::function<bool()> should_stop;
  std::function<void(double share_done)> on_progress;
};

struct TreeNode {
  // A move that the tree plays. Of moves that are mirror images, it plays one.
  struct Branch {
    Move move;
    bool is_transposition = false;  // Whether the tree has reached that position before.
    int node = 0;                   // The position that it leads to, or a mirror image of that.
    std::optional<float> pressure;  // Of a repertoire's move that draws.
  };

  Position position;
  int parent = 0;
  Move move{};  // From the parent. The root has none.
  std::uint8_t ply = 0;
  GameStatus status = GameStatus::kOngoing;
  // These are for the side to move, and take account of the moves that led here.
  Outcome outcome = Outcome::kDraw;
  bool is_proven = false;
  bool are_moves_proven = false;
  std::vector<MoveOutcome> values;  // Every legal move.
  std::vector<Branch> branches;

  std::optional<Side> Winner() const;
  std::vector<Move> MovesWith(Outcome wanted) const;
  bool IsMistake(Move played) const;
};

struct OpeningTree {
  Game game;
  TreeRequest request;
  std::vector<TreeNode> nodes;  // By ply, so the root is first.

  // From the root.
  std::vector<Move> MovesTo(const TreeNode& node) const;
  // The node's branches if it is the repertoire's turn, and otherwise none.
  std::span<const TreeNode::Branch> RepertoireAt(const TreeNode& node) const;
  // Whether the node is an answer to the request. A tree that stops at its first losses lists only
  // the positions that have those.
  bool IsListed(const TreeNode& node) const;
};

// Works with a thread for each engine. A tree of more than `max_positions` is refused, as a rule
// before any position is looked up.
absl::StatusOr<OpeningTree> GrowTree(std::span<const std::unique_ptr<Engine>> engines,
                                     const Game& game, const TreeRequest& request);

}  // namespace baghchal
