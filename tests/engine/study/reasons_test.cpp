#include <gmock/gmock.h>

#include <set>

#include "absl/strings/str_join.h"
#include "engine/rules/movegen.h"
#include "engine/study/explanation.h"
#include "engine/study/forcing.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/json.h"
#include "tests/support/games.h"
#include "tests/support/reason_check.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

TEST(Forcing, ShutInTigersAndWalledOffPointsAgreeWithTheSlowTwins) {
  int found = 0;
  for (const Position& position : RandomPositions(5, 60)) {
    ASSERT_EQ(WalledOffPoints(position), SlowWalledOffPoints(position));
    ASSERT_EQ(ShutInTigers(position), SlowShutInTigers(position));
    found += ShutInTigers(position) != 0 && WalledOffPoints(position) != 0 ? 1 : 0;
  }
  EXPECT_GT(found, 50);
}

bool SlowCanCapture(const Position& position, int moves) {
  if (moves == 0 || HasEnded(position)) return false;
  const MoveList legal = GenerateMoves(position);
  if (position.to_move() == kGoats)
    return std::ranges::all_of(
        legal, [&](Move move) { return SlowCanCapture(position.After(move), moves); });
  return std::ranges::any_of(legal, [&](Move move) {
    return move.IsJump() || SlowCanCapture(position.After(move), moves - 1);
  });
}

TEST(Forcing, AForcedCaptureAgreesWithTheSlowTwin) {
  const auto engine = Engine::Create({.hash_mebibytes = 1}).value();
  int long_ones = 0;
  for (const Position& position : RandomPositions(6, 25)) {
    if (position.to_move() != kGoats || HasEnded(position)) continue;
    const Game game(position);
    const Move move = game.LegalMoves()[0];
    LineJudge judge(*engine, game);
    const Goal goal = {Goal::Kind::kCapture, position};
    const std::optional<int> moves = MovesToForce(judge, move, goal, 3);
    ASSERT_EQ(moves.has_value(), SlowCanCapture(position.After(move), 3)) << FormatFen(position);
    if (!moves) continue;
    EXPECT_TRUE(SlowCanCapture(position.After(move), *moves));
    EXPECT_FALSE(SlowCanCapture(position.After(move), *moves - 1));
    const ForcedLine forced = Force(judge, move, goal, *moves).value();
    EXPECT_LE(forced.moves.size(), 2 * *moves);
    EXPECT_EQ(forced.points, Bit(forced.moves.back().Victim()));
    long_ones += *moves > 1 ? 1 : 0;
  }
  EXPECT_GT(long_ones, 10);
}

constexpr const char* kHangingGoat = "GGGGG/GGGTG/GGT1G/2TGG/TGG1G g 0 3";
constexpr const char* kGoatEitherWay = "GTGGG/G1GGG/G1TGG/1TGGG/TGGGG g 0 2";

class Reasons : public testing::Test {
 protected:
  nlohmann::json Explained(const Game& game, Move move) {
    return nlohmann::json::parse(
        ExplanationAsJson(ExplainMove(*engine, game, move, {.depth = 2}).value()));
  }

  std::string FalseClaimsOf(const Game& game, const nlohmann::json& explained) const {
    return absl::StrJoin(FalseClaims(*tables, game, explained), "\n");
  }

  const std::shared_ptr<const Tablebase> tables = OpenTestTables();
  const std::unique_ptr<Engine> engine =
      Engine::Create({.hash_mebibytes = 1, .tablebase = tables}).value();
};

TEST_F(Reasons, EachKindOfFaultSaysWhatDiffers) {
  for (const auto& [fen, move, text] : std::vector<std::array<std::string, 3>>{
           {kHangingGoat, "e1d1", "It loses the goat on d2."},
           {"GTGGG/G1T1G/GG1TG/G2GG/GGTGG t 0 4", "c1c2", "It lets the tiger on b5 be shut in."},
           {"G1TGG/G1G1G/GGGTG/GGT2/GGGTG t 0 4", "d1d2",
            "It lets the goats wall off a4, where no tiger can follow them."},
           {"GGGGG/GGTGG/1TTGG/G1TGG/GGGGG t 1 0", "b3b2",
            "It misses c3b2, which wins a goat by force."},
           {"GTGGG/G1TGG/GG1GG/GGTTG/GGGGG g 1 0", "c3",
            "It misses b4, which shuts in the tiger on b5."},
           {"GG1GG/T1TGG/G2T1/GTGGG/GGGGG g 0 4", "b5c5",
            "It misses e2e3, which walls off e2 from the tigers."},
           {"GGG1T/GGT1G/GG1TG/GTGGG/GGGGG g 0 2", "b3c3",
            "It loses two goats by force, and d2c3 only one."},
           {"GGTGG/GGGTG/GGG1G/GT1GG/GGTGG t 0 1", "d4d3",
            "It lets two tigers be shut in, and c1c2 only one."},
           {"GGGTG/GG1TG/1G2T/GGG1G/GGGTG t 0 4", "e3d3",
            "It lets the goats wall off two points, and d4c3 only one."},
           {"GGGGG/GGGTG/GT1GG/G1GTG/TGGGG t 1 0", "d4c3",
            "It wins only one goat, while d2b2 wins two by force."},
           {"GGGTG/1T1GG/GG1TG/GGG1T/GGGGG g 2 1", "a4",
            "It shuts in only one tiger, while c4 shuts in two by force."},
           {"GGGTG/G2TG/GG2T/GGG1G/GGGTG g 0 4", "a3b4",
            "It walls off only one point, while b3c3 walls off two by force."},
           {kGoatEitherWay, "a4b4",
            "The goat on b4 can be taken either way, but after c4b4 taking it does not win."}}) {
    SCOPED_TRACE(fen);
    const nlohmann::json explained = Explained(GameFrom(fen), MoveFrom(move));
    EXPECT_EQ(explained["reasons"].at(0)["text"], text);
    EXPECT_EQ(FalseClaimsOf(GameFrom(fen), explained), "");
  }
}

TEST_F(Reasons, AreTrueForEveryMoveOfCriticalPositions) {
  std::set<std::string> seen;
  int positions = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    const Game game(critical.position);
    if (critical.position.in_hand() > kLastTestedHand || ++positions > 60) continue;
    const auto right_moves = std::ranges::count_if(
        critical.moves, [&](const auto& valued) { return !critical.IsMistake(valued.move); });
    for (const auto& [move, value] : critical.moves) {
      SCOPED_TRACE(FormatFen(critical.position) + " moves " + FormatMove(move));
      const nlohmann::json explained = Explained(game, move);
      EXPECT_EQ(explained["mistake"].is_object(), critical.IsMistake(move));
      EXPECT_EQ(FalseClaimsOf(game, explained), "");
      std::set<std::string> kinds;
      for (const nlohmann::json& reason : explained["reasons"]) kinds.insert(reason["kind"]);
      EXPECT_EQ(kinds.contains("only_move"), right_moves == 1 && !critical.IsMistake(move));
      seen.merge(kinds);
    }
  }
  EXPECT_THAT(seen,
              testing::IsSupersetOf({"only_move", "wins_goat", "shuts_in_tiger", "walls_off_point",
                                     "saves_goat", "keeps_tiger_free", "prevents_wall"}));
}

TEST_F(Reasons, TheCheckCatchesFalseOnes) {
  using testing::HasSubstr;
  const Game game = GameFrom(kGoatEitherWay);
  const Move move = MoveFrom("a4b4");
  const nlohmann::json either_way = Explained(game, move);
  const auto failures_with = [&](const char* field, const nlohmann::json& value) {
    nlohmann::json changed = either_way;
    changed[nlohmann::json::json_pointer(field)] = value;
    return FalseClaimsOf(game, changed);
  };
  EXPECT_THAT(failures_with("/reasons/0/kind", "loses_goat"),
              testing::AllOf(HasSubstr("leaves the same goat"), HasSubstr("holds of both moves")));
  EXPECT_THAT(failures_with("/reasons/0/kind", "lets_tiger_be_shut_in"),
              HasSubstr("ends in the wrong place"));
  EXPECT_THAT(failures_with("/reasons/0/point", "z9"), HasSubstr("its line shows"));
  EXPECT_THAT(failures_with("/mistake/punishment", nlohmann::json::array()), HasSubstr("no line"));

  std::string by_other_replies;
  for (const Move reply : GenerateMoves(game.position().After(move)))
    by_other_replies += failures_with("/reasons/0/line/1", FormatMove(reply));
  EXPECT_THAT(by_other_replies, HasSubstr("its line has the mistake"));
}

TEST_F(Reasons, AreNotProvenWithoutTables) {
  const auto guesser = Engine::Create({.hash_mebibytes = 1}).value();
  const Explanation guessed =
      ExplainMove(*guesser, GameFrom(kHangingGoat), MoveFrom("e1d1"), {.depth = 8}).value();
  ASSERT_FALSE(guessed.reasons.empty());
  for (const Reason& reason : guessed.reasons) EXPECT_FALSE(reason.proven);
}

TEST(Explanation, WithNoSimpleReasonHasOnlyTheResultAndTheLine) {
  const auto engine = Engine::Create({}).value();
  const Explanation explanation = *ExplainMove(*engine, Game(), MoveFrom("c5"), {.depth = 2});
  EXPECT_THAT(explanation.reasons, testing::IsEmpty());
  EXPECT_EQ(explanation.after.winner, std::nullopt);
  EXPECT_EQ(explanation.line.size(), 6);
}

}  // namespace
}  // namespace baghchal
