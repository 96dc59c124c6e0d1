// Blocks fetched on demand, against the same tables as whole files.
#include <gmock/gmock.h>

#include "protocol/api/game_json.h"
#include "tests/support/fetching_site.h"
#include "tests/support/games.h"
#include "tests/support/reason_check.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

constexpr Milliseconds kMoveTime{2};

// A site that has the differences, and must fetch everything else.
FetchingSite NewSite() {
  static const ScratchFolder kFolder;
  const std::string name = Differences::FileName(kTestedDifferences);
  WriteWhole(kFolder / name, ReadWhole(TestTables() + "/" + name));
  return {TestTables(), kFolder.path(), kMoveTime};
}

// Games of no moves, in which one move matters, and which the test tables cover with their moves.
std::vector<Game> CriticalGames() {
  std::vector<Game> games;
  int seen = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    const Position& position = critical.position;
    if (position.in_hand() > kLastTestedHand + (position.to_move() == kGoats ? 2 : 1)) continue;
    const BlockedGoats rule = games.size() % 2 == 0 ? BlockedGoats::kDraw : BlockedGoats::kLoss;
    if (++seen % 25 == 0) games.emplace_back(position, Rules{.blocked_goats = rule});
  }
  EXPECT_GT(games.size(), 20);
  return games;
}

ExactValue TrueValue(const Position& position, const Game& game) {
  static const Tablebase kWhole(TestTables());
  return kWhole.Probe(position, game.rules().blocked_goats).value();
}

bool IsBest(const Game& game, Move move) {
  return Reversed(TrueValue(game.position().After(move), game).outcome) ==
         TrueValue(game.position(), game).outcome;
}

TEST(FetchedBlocks, FindsABlockAmongOtherBytesAndRefusesAnyDamage) {
  const BlockId id = {TableId(BlockedGoats::kDraw, Detail::kResults, kLastTestedHand), 700};
  const std::string around = BytesAround(TestTables(), id);
  const auto add = [](BlockId as, const std::string& bytes) {
    return FetchedBlocks({as.table}).Add(as, std::as_bytes(std::span(bytes)));
  };
  const std::span<const std::byte> found = add(id, around).value();
  const std::string own(reinterpret_cast<const char*>(found.data()), found.size());

  FetchedBlocks blocks({id.table});
  ASSERT_TRUE(blocks.Add(id, std::as_bytes(std::span(own))).ok());
  Block fetched;
  Block from_file;
  blocks.Read(id, fetched);
  ASSERT_TRUE(TableFile::Open(TestTables(), id.table)->ReadBlock(id.number, from_file).ok());
  EXPECT_EQ(fetched, from_file);

  EXPECT_FALSE(add({id.table, id.number + 1}, own).ok());
  for (std::size_t at = 0; at < own.size(); ++at) {
    std::string damaged = own;
    damaged[at] ^= 1;
    EXPECT_FALSE(add(id, damaged).ok()) << at;
    EXPECT_FALSE(add(id, own.substr(0, at)).ok()) << at;
  }
}

TEST(FetchedBlocks, GiveTrueBoundsWhicheverHaveArrived) {
  FetchingSite site = NewSite();
  Random random(1);
  int open = 0;
  int exact = 0;
  for (const Game& game : CriticalGames()) {
    const BlockedGoats rule = game.rules().blocked_goats;
    // A few random walks from the position each fetch one block.
    for (int walk = 0; walk < 30; ++walk) {
      Position position = game.position();
      for (int ply = 0; ply < 4 && !HasEnded(position); ++ply) {
        if (const auto block = site.tablebase().MissingBlock(position, rule)) site.Fetch(*block);
        const MoveList moves = GenerateMoves(position);
        position = position.After(moves[static_cast<int>(random.Below(moves.size()))]);
      }
      for (const Move move : game.LegalMoves()) {
        const Position after = game.position().After(move);
        const ExactValue truth = TrueValue(after, game);
        const ValueBounds bounds = site.tablebase().Bounds(after, rule);
        ASSERT_LE(bounds.lower.SortKey(), truth.SortKey());
        ASSERT_GE(bounds.upper.SortKey(), truth.SortKey());
        ASSERT_EQ(site.tablebase().Probe(after, rule).value_or(truth), truth);
        ++(bounds.Exact() ? exact : open);
      }
    }
  }
  EXPECT_GT(open, 100);
  EXPECT_GT(exact, 100);
}

TEST(Fetching, ProvesEveryMoveWithItsDistance) {
  for (const Game& game : CriticalGames()) {
    FetchingSite site = NewSite();
    EXPECT_LE(site.Gather("values", RequestFor(game)), 8);
    for (const JsonInput& value : site.Ask("values", RequestFor(game))) {
      const Position after = game.position().After(MoveFrom(value["move"]));
      EXPECT_TRUE(value["proven"].get<bool>());
      EXPECT_EQ(site.tablebase().Probe(after, game.rules().blocked_goats), TrueValue(after, game));
    }
  }
}

TEST(Fetching, CallsAMovePerfectOnlyOnceItIsProvenAndReplacesAMistake) {
  int replaced = 0;
  for (const Game& game : CriticalGames()) {
    for (const Move candidate : {game.LegalMoves()[0], game.LegalMoves()[1]}) {
      FetchingSite site = NewSite();
      Json request = RequestFor(game);
      request["candidate"] = MoveAsJson(candidate)["move"];
      const JsonInput before = site.Ask("move", request);
      EXPECT_TRUE(!before["perfect"].get<bool>() || IsBest(game, MoveFrom(before["move"])));

      site.Gather("move", request);
      const JsonInput after = site.Ask("move", request);
      const Move move = MoveFrom(after["move"]);
      EXPECT_TRUE(after["perfect"].get<bool>());
      EXPECT_TRUE(IsBest(game, move));
      // Only the shortest win is sure not to repeat.
      if (const ExactValue value = TrueValue(game.position(), game); value.plies) {
        EXPECT_EQ(TrueValue(game.position().After(move), game).OnePlyEarlier(), value);
      }
      replaced += IsBest(game, candidate) ? 0 : 1;
    }
  }
  EXPECT_GT(replaced, 10);
}

TEST(Fetching, CallsNoMovePerfectAtALowerLevelOrUnderRulesThatTheTablesIgnore) {
  FetchingSite site(TestTables(), TestTables(), kMoveTime);
  const auto is_perfect = [&](const Json& fields) {
    Json request = RequestFor(GameFrom(std::string("fen ") + kShuffleFen));
    request.update(fields);
    return site.Ask("move", request)["perfect"].get<bool>();
  };
  EXPECT_TRUE(is_perfect({{"level", "max"}}));
  EXPECT_FALSE(is_perfect({{"level", "10"}}));
  EXPECT_FALSE(is_perfect({{"repetition", "forbidden"}}));
  EXPECT_FALSE(is_perfect({{"limit", 60}}));
}

TEST(Fetching, GivesAReviewThatTheWholeTablesBearOut) {
  const FetchingSite whole(TestTables(), TestTables(), std::chrono::seconds(100));
  Random random(2);
  int mistakes = 0;
  for (Game game : CriticalGames()) {
    if (game.position().in_hand() > kLastTestedHand || random.Chance(0.5)) continue;
    while (game.moves().size() < 4 && !game.IsOver())
      game.Play(game.LegalMoves()[static_cast<int>(random.Below(game.LegalMoves().size()))]);
    FetchingSite site = NewSite();
    site.Gather("review", RequestFor(game));
    const JsonInput review = site.Ask("review", RequestFor(game));
    const JsonInput truth = whole.Ask("review", RequestFor(game));
    EXPECT_THAT(review.dump(), testing::Not(testing::HasSubstr(R"("proven":false)")));
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      const JsonInput& move = review["moves"][ply];
      EXPECT_EQ(move["value"], truth["moves"][ply]["value"]);
      EXPECT_EQ(move["mistake"].is_null(), truth["moves"][ply]["mistake"].is_null());
      mistakes += move["mistake"].is_null() ? 0 : 1;
      Game before = game;
      before.UndoTo(ply);
      if (game.rules() == Rules()) {
        EXPECT_THAT(FalseClaims(whole.tablebase(), before, move), testing::IsEmpty());
      }
    }
  }
  EXPECT_GT(mistakes, 5);
}

TEST(Fetching, ShowsNoUncheckedStepAfterAProvenMistake) {
  int lines = 0;
  for (const Game& game : CriticalGames()) {
    const MoveList moves = game.LegalMoves();
    const auto mistake = std::ranges::find_if_not(moves, std::bind_front(IsBest, game));
    if (game.rules() != Rules() || mistake == moves.end()) continue;
    FetchingSite site = NewSite();
    site.Gather("values", RequestFor(game));  // That proves the mistake, but not what follows it.
    Json request = RequestFor(game);
    request["move"] = MoveAsJson(*mistake)["move"];
    const JsonInput answer = site.Ask("explain", request);
    Position position = game.position().After(*mistake);
    for (const JsonInput& step : answer["mistake"]["punishment"]) {
      position = position.After(MoveFrom(step));
      EXPECT_TRUE(HasEnded(position) || site.tablebase().Probe(position, BlockedGoats::kDraw));
    }
    ++lines;
  }
  EXPECT_GT(lines, 5);
}

TEST(Fetching, FetchesNothingOfAStoredFileAndCountsItApart) {
  const TableCopy stored;
  std::filesystem::remove(stored.FileFor(kLastTestedHand));
  FetchingSite site(TestTables(), stored.path(), kMoveTime);
  const Game sliding = GameFrom(std::string("fen ") + kShuffleFen + " moves b5c5");
  EXPECT_EQ(site.Gather("values", RequestFor(sliding)), 0);
  EXPECT_EQ(site.Ask("info", RequestFor(sliding))["covered"], 1);

  const JsonInput info = NewSite().Ask("info", RequestFor(sliding));
  EXPECT_EQ(info["covered"], 0);
  EXPECT_EQ(info["online"], JsonInput::parse(R"({"covered":1,"perfect":false})"));
}

}  // namespace
}  // namespace baghchal
