#include "engine/study/opening_tree.h"

#include <gmock/gmock.h>

#include <set>

#include "absl/strings/str_cat.h"
#include "messages/engine.h"
#include "protocol/formats/notation/fen.h"
#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

absl::StatusOr<OpeningTree> TreeOf(const Game& game, const TreeRequest& request, int jobs = 2) {
  return GrowTree(
      Engine::CreateMany({.hash_mebibytes = 1, .tablebase = OpenTestTables()}, jobs).value(), game,
      request);
}

std::string LeastFen(const Position& position) {
  std::set<std::string> images;
  for (const Symmetry symmetry : kSymmetries) images.insert(FormatFen(symmetry(position)));
  return *images.begin();
}

// The slow twin: every line of play, and the least ply at which each position occurs.
void CollectPlies(Game& game, int plies, std::map<std::string, int>& least) {
  const int ply = static_cast<int>(game.moves().size());
  int& known = least.try_emplace(LeastFen(game.position()), ply).first->second;
  known = std::min(known, ply);
  if (ply == plies || game.IsOver()) return;
  for (const Move move : game.LegalMoves()) {
    game.Play(move);
    CollectPlies(game, plies, least);
    game.Undo();
  }
}

Outcome ByTheTables(const Tablebase& tables, const Position& position) {
  return tables.Probe(position, BlockedGoats::kDraw)->outcome;
}

void ExpectExactValues(const Tablebase& tables, const TreeNode& node) {
  ASSERT_TRUE(node.is_proven && node.are_moves_proven);
  ASSERT_EQ(node.outcome, ByTheTables(tables, node.position));
  ASSERT_EQ(node.values.size(), Game(node.position).LegalMoves().size());
  for (const auto& [move, outcome] : node.values)
    ASSERT_EQ(outcome, Reversed(ByTheTables(tables, node.position.After(move))));
}

std::vector<Game> LateGames() {
  std::vector<Game> games = {GameFrom("T1G1T/1GGG1/GG1GG/GGGGG/T1G1T g 2 4"),
                             GameFrom("TGGGT/GGGGG/GG1GG/GGGGG/TGGGT g 0 0")};
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (critical.position.in_hand() <= kLastTestedHand && games.size() < 12)
      games.emplace_back(critical.position);
  }
  return games;
}

TEST(OpeningTree, HasEachPositionOnceAtItsLeastPlyWithTheValuesOfItsMoves) {
  const auto tables = OpenTestTables();
  for (Game& game : LateGames()) {
    SCOPED_TRACE(FormatFen(game.position()));
    const OpeningTree tree = TreeOf(game, {.plies = 4}).value();
    std::map<std::string, int> found;
    for (const TreeNode& node : tree.nodes) {
      ASSERT_TRUE(found.emplace(LeastFen(node.position), node.ply).second);
      Position reached = game.position();
      for (const Move move : tree.MovesTo(node)) reached = reached.After(move);
      ASSERT_EQ(reached, node.position);
      ExpectExactValues(*tables, node);
    }
    std::map<std::string, int> expected;
    CollectPlies(game, 4, expected);
    EXPECT_EQ(found, expected);
  }
}

TEST(OpeningTree, GuessesWhatTheTablesLackWhateverTheNumberOfJobs) {
  const auto values = [](int jobs) {
    const OpeningTree tree = TreeOf(Game(), {.plies = 4, .limits = {.depth = 1}}, jobs).value();
    EXPECT_EQ(tree.nodes.size(), 3'102);
    std::vector<std::vector<Move>> losing;
    for (const TreeNode& node : tree.nodes) {
      EXPECT_FALSE(node.is_proven || node.are_moves_proven);
      losing.push_back(node.MovesWith(Outcome::kLoss));
    }
    return losing;
  };
  EXPECT_EQ(values(1), values(3));
}

TEST(OpeningTree, ARepertoireKeepsItsResultAndAnswersEveryMove) {
  for (const Game& game : LateGames()) {
    const OpeningTree tree = TreeOf(game, {.plies = 5, .repertoire = kTigers, .best = 2}).value();
    for (const TreeNode& node : tree.nodes) {
      if (node.ply == 5 || node.values.empty()) continue;
      std::set<std::string> followed;
      for (const TreeNode::Branch& branch : node.branches) {
        followed.insert(LeastFen(node.position.After(branch.move)));
        ASSERT_TRUE(followed.contains(LeastFen(tree.nodes[branch.node].position)));
      }
      std::set<std::string> playable;
      for (const auto& [move, outcome] : node.values) {
        if (node.position.to_move() == kGoats || outcome == node.outcome)
          playable.insert(LeastFen(node.position.After(move)));
      }
      if (node.position.to_move() == kGoats) {
        ASSERT_EQ(followed, playable);
        continue;
      }
      ASSERT_THAT(followed, testing::IsSubsetOf(playable));
      ASSERT_THAT(node.branches.size(), testing::AnyOf(2, playable.size()));
      ASSERT_LE(node.branches.size(), 2);
      ASSERT_EQ(node.branches.front().pressure.has_value(), node.outcome == Outcome::kDraw);
      ASSERT_GE(node.branches.front().pressure, node.branches.back().pressure);
    }
  }
}

TEST(OpeningTree, ListsTheFirstLossesOfTheWholeTree) {
  int later_than_the_root = 0;
  for (const Position& position : RandomPositions(3, 6)) {
    if (position.in_hand() != kLastTestedHand) continue;
    const OpeningTree whole = TreeOf(Game(position), {.plies = 4}).value();
    std::vector<Position> expected;
    int ply = 4;
    for (const TreeNode& node : whole.nodes) {
      if (node.ply > ply || node.outcome == Outcome::kLoss ||
          node.MovesWith(Outcome::kLoss).empty())
        continue;
      ply = node.ply;
      expected.push_back(node.position);
    }
    const OpeningTree cut =
        TreeOf(Game(position), {.plies = 4, .stops_at_first_losses = true}).value();
    std::vector<Position> listed;
    for (const TreeNode& node : cut.nodes) {
      if (cut.IsListed(node)) listed.push_back(node.position);
    }
    EXPECT_EQ(listed, expected);
    later_than_the_root += !expected.empty() && ply > 0 ? 1 : 0;
  }
  EXPECT_GT(later_than_the_root, 0);
}

TEST(OpeningTree, TakesAccountOfTheMovesBeforeItsRoot) {
  const Game game = GameFrom(absl::StrCat(kShuffleFen, " moves", kShuffleCycle, " b5c5 a2b2 c5b5"));
  const OpeningTree tree = TreeOf(game, {.plies = 2}).value();
  const TreeNode& repeated = *std::ranges::find(tree.nodes, game.start(), &TreeNode::position);
  EXPECT_EQ(repeated.status, GameStatus::kRepetition);
  EXPECT_THAT(repeated.branches, testing::IsEmpty());
}

TEST(OpeningTree, IsRefusedForItsSizeBeforeAnyPositionIsValued) {
  TreeRequest request = {.plies = 4, .max_positions = 3'101, .limits = {.depth = 1}};
  request.on_progress = [](double) { ADD_FAILURE(); };
  EXPECT_THAT(std::string(TreeOf(Game(), request, 1).status().message()),
              testing::HasSubstr("it can go 3 plies deep"));
  request.plies = kMaxTreePlies;
  request.repertoire = kGoats;
  EXPECT_TRUE(msg::tree_too_large.IsCauseOf(TreeOf(Game(), request, 1).status()));
  EXPECT_TRUE(
      absl::IsCancelled(TreeOf(Game(), {.plies = 1, .should_stop = [] { return true; }}).status()));
}

}  // namespace
}  // namespace baghchal
