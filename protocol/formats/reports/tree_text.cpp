#include "protocol/formats/reports/tree_text.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "messages/conversion.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/reports/analysis_text.h"
#include "protocol/formats/reports/link.h"
#include "protocol/formats/reports/review_text.h"

namespace baghchal {
namespace {

using Branch = TreeNode::Branch;
using LineWriter = std::function<void(const std::string&)>;

std::string NumberedInTree(const OpeningTree& tree, int ply, std::span<const Move> moves) {
  return FormatNumberedMoves(tree.game, tree.game.moves().size() + ply, moves);
}

std::string LineTo(const OpeningTree& tree, const TreeNode& node) {
  return node.ply == 0 ? "start" : NumberedInTree(tree, 0, tree.MovesTo(node));
}

std::string MarkInTree(const TreeNode& node, Move move) {
  if (!node.IsMistake(move)) return "";
  return node.are_moves_proven ? "?" : "?!";
}

// "all 21 hold", or "hold: c1 d1; lose: c3".
std::string DescribeMoves(const TreeNode& node) {
  std::vector<std::string> parts;
  for (const auto& [outcome, verb] :
       {std::pair(Outcome::kWin, "win"), {Outcome::kDraw, "hold"}, {Outcome::kLoss, "lose"}}) {
    const std::vector<Move> moves = node.MovesWith(outcome);
    if (moves.size() > 1 && moves.size() == node.values.size()) {
      parts.push_back(absl::StrCat("all ", moves.size(), " ", verb));
    } else if (!moves.empty()) {
      parts.push_back(absl::StrCat(verb, ": ", FormatMoves(moves)));
    }
  }
  return absl::StrJoin(parts, "; ") + (node.are_moves_proven ? "" : " (not proven)");
}

std::string DescribeNode(const TreeNode& node) {
  if (node.status != GameStatus::kOngoing) return DescribeEnding(node.status);
  Assessment value = {.winner = node.Winner()};
  if (node.is_proven) value.exact = {node.outcome};
  return Describe(value) + "; " + DescribeMoves(node);
}

std::string DescribeBranch(const OpeningTree& tree, const Branch& branch) {
  const TreeNode& next = tree.nodes[branch.node];
  return (branch.pressure ? "pressure " + FormatPressure(*branch.pressure) + "; " : "") +
         (branch.is_transposition ? "see " + LineTo(tree, next) : DescribeNode(next));
}

// A repertoire must answer every move, so it also shows those that lead to another of its lines.
bool IsShown(const OpeningTree& tree, const Branch& branch) {
  return !branch.is_transposition || tree.request.repertoire;
}

void WriteBranches(const OpeningTree& tree, const TreeNode& node, const LineWriter& write) {
  for (const Branch& branch : node.branches) {
    if (!IsShown(tree, branch)) continue;
    write(absl::StrCat(std::string(2 * std::size_t{node.ply} + 2, ' '),
                       NumberedInTree(tree, node.ply, {&branch.move, 1}),
                       MarkInTree(node, branch.move), "  ", DescribeBranch(tree, branch)));
    if (!branch.is_transposition) WriteBranches(tree, tree.nodes[branch.node], write);
  }
}

std::string CountValues(const OpeningTree& tree) {
  const auto won_by = [&](std::optional<Side> side) {
    return WithCommas(std::ranges::count(tree.nodes, side, &TreeNode::Winner));
  };
  const auto guessed = std::ranges::count(tree.nodes, false, &TreeNode::are_moves_proven);
  return absl::StrCat(Counted(tree.nodes.size(), "position"), ": ", won_by(std::nullopt),
                      " drawn, ", won_by(kGoats), " won by the goats, ", won_by(kTigers),
                      " won by the tigers; ",
                      guessed == 0 ? "all proven." : WithCommas(guessed) + " not proven.");
}

void WriteFirstLosses(const OpeningTree& tree, const LineWriter& write) {
  const TreeNode& last = tree.nodes.back();
  std::size_t listed = 0;
  for (const TreeNode& node : tree.nodes) {
    if (!tree.IsListed(node)) continue;
    ++listed;
    write(LineTo(tree, node) + "  " + DescribeNode(node));
  }
  const std::string move = absl::StrCat("the ", FormatSide(last.position.to_move()), "' move ",
                                        MoveNumber(tree.game, tree.game.moves().size() + last.ply));
  const char* doubt =
      std::ranges::all_of(tree.nodes, &TreeNode::are_moves_proven) ? "" : " That is not proven.";
  if (listed == 0) return write(absl::StrCat("No losing move comes up to ", move, ".", doubt));
  const auto at_last_ply = std::ranges::count(tree.nodes, last.ply, &TreeNode::ply);
  write(absl::StrCat("The first losing moves come at ", move, ", in ", WithCommas(listed), " of ",
                     Counted(at_last_ply, "position"), ".", doubt));
}

// Turns the tree into a line with variations.
class TreeAnnotator {
 public:
  explicit TreeAnnotator(const OpeningTree& tree) : tree_(tree), is_needed_(tree.nodes.size()) {
    for (std::size_t number = tree.nodes.size(); number-- > 0;) {
      const TreeNode& node = tree.nodes[number];
      if (is_needed_[number] || tree.IsListed(node))
        is_needed_[number] = is_needed_[node.parent] = true;
    }
  }

  std::size_t moves_written() const { return moves_written_; }

  // Goes on from the node with its first move. The other moves become variations of that one.
  void Extend(const TreeNode& node, Variation& line) {
    const std::size_t next = line.moves.size() + 1;
    const auto line_for_a_move = [&]() -> Variation& {
      return line.moves.size() < next ? line : line.annotations[next].variations.emplace_back();
    };
    for (const Branch& branch : node.branches) {
      if (!IsShown(tree_, branch) || !is_needed_[branch.node]) continue;
      Variation& continued = line_for_a_move();
      Add(node, branch.move, continued).comments = {DescribeBranch(tree_, branch)};
      if (!branch.is_transposition) Extend(tree_.nodes[branch.node], continued);
    }
    if (!tree_.request.stops_at_first_losses || !tree_.IsListed(node)) return;
    for (const Move move : node.MovesWith(Outcome::kLoss)) Add(node, move, line_for_a_move());
  }

 private:
  Annotation& Add(const TreeNode& node, Move move, Variation& line) {
    ++moves_written_;
    line.moves.push_back(move);
    Annotation& annotation = line.annotations[line.moves.size()];
    if (node.IsMistake(move)) annotation.marks = {MarkInTree(node, move)};
    return annotation;
  }

  const OpeningTree& tree_;
  std::vector<bool> is_needed_;  // By node: whether it is listed, or leads to one that is.
  std::size_t moves_written_ = 0;
};

}  // namespace

void WriteTreeAsText(const OpeningTree& tree, const LineWriter& write) {
  const TreeNode& root = tree.nodes.front();
  if (root.position != Position()) write("From " + FormatFen(root.position));
  if (tree.request.stops_at_first_losses && !tree.game.IsOver())
    return WriteFirstLosses(tree, write);
  write("start  " + DescribeNode(root));
  WriteBranches(tree, root, write);
  write(CountValues(tree));
}

absl::StatusOr<std::string> TreeAsPgn(const OpeningTree& tree) {
  const std::span<const Move> played = tree.game.moves();
  Variation line = {{played.begin(), played.end()}};
  line.annotations[played.size()].comments = {DescribeNode(tree.nodes.front())};
  TreeAnnotator annotator(tree);
  annotator.Extend(tree.nodes.front(), line);
  if (annotator.moves_written() > kMaxWebMovesInAll)
    return msg::tree_too_large_for_pgn(WithCommas(kMaxWebMovesInAll));

  GameRecord record = {tree.game, {}, std::move(line.annotations)};
  for (const Move move : std::span(line.moves).subspan(played.size())) record.game.Play(move);
  const std::optional<Side> side = tree.request.repertoire;
  record.SetTag("Event", side ? "A repertoire for the " + FormatSide(*side) : "An opening tree");
  return FormatPgn(record);
}

}  // namespace baghchal
