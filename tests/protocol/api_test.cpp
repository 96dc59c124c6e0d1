#include "protocol/api/api.h"

#include <gtest/gtest.h>

#include "engine/system/message.h"
#include "engine/system/random.h"
#include "engine/tables/mistakes.h"
#include "protocol/api/game_json.h"
#include "protocol/formats/text/json.h"
#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

TEST(Api, CallsPlayPerfectOnlyWithEveryFileAndRulesThatTheTablesKnow) {
  const ScratchFolder folder;
  const std::vector<TableId> files = TableFiles(BlockedGoats::kDraw, Detail::kResults);
  for (const TableId id : files) {
    FileHeader header = {.id = id, .file_size = sizeof(FileHeader)};
    header.checksum = header.ComputeChecksum();
    ASSERT_TRUE(ReplaceFile(folder / id.FileName(), {BytesOf(header)}).ok());
  }
  const auto open = [&] {
    return Api::Create({.tablebase = std::make_shared<Tablebase>(folder.path())},
                       Milliseconds(1000), 1)
        .value();
  };
  const auto is_perfect = [](const Api& api, const char* request = "") {
    return JsonInput::parse(api.Answer("info", request).value())["perfect"].get<bool>();
  };
  const Api api = open();
  EXPECT_TRUE(is_perfect(api));
  for (const char* rules :
       {R"({"blocked":"loss"})", R"({"repetition":"forbidden"})", R"({"limit":60})"})
    EXPECT_FALSE(is_perfect(api, rules)) << rules;

  for (const TableId id : files) {
    std::filesystem::rename(folder / id.FileName(), folder / "away");
    EXPECT_FALSE(is_perfect(open())) << id.FileName();
    std::filesystem::rename(folder / "away", folder / id.FileName());
  }

  // These files have only their headers, which the first probe finds out.
  ASSERT_TRUE(api.Answer("move", "").ok());
  EXPECT_FALSE(is_perfect(api));
}

TEST(Api, SaysWithoutTablesWhetherTheyWouldBeExactUnderTheRules) {
  const Api api = Api::Create({}, Milliseconds(10), 1).value();
  const auto is_exact = [&](const char* rules) {
    return JsonInput::parse(api.Answer("info", rules).value())["exact_rules"].get<bool>();
  };
  for (const char* rules : {"{}", R"({"blocked":"loss"})", R"({"limit":162})"})
    EXPECT_TRUE(is_exact(rules)) << rules;
  for (const char* rules : {R"({"repetition":"forbidden"})", R"({"limit":161})"})
    EXPECT_FALSE(is_exact(rules)) << rules;
}

TEST(Api, CountsThePositionsOfAGameThatTheTablesCover) {
  const auto covered = [](const EngineOptions& options, const std::string& fields) {
    const Api api = Api::Create(options, Milliseconds(10), 1).value();
    return JsonInput::parse(api.Answer("info", "{" + fields + "}").value())["covered"].get<int>();
  };
  const EngineOptions options = {.tablebase = OpenTestTables()};
  const std::string sliding =
      R"("start":"GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3","moves":"b5c5 a2b2")";
  EXPECT_EQ(covered(options, sliding), 2);
  EXPECT_EQ(covered({}, sliding), 0);
  EXPECT_EQ(covered(options, sliding + R"(,"blocked":"loss")"), 2);
  const TableCopy only_draw;
  std::filesystem::remove(only_draw.DifferencesFile());
  EXPECT_EQ(covered({.tablebase = std::make_shared<Tablebase>(only_draw.path())},
                    sliding + R"(,"blocked":"loss")"),
            0);
  EXPECT_EQ(covered(options, R"("moves":"c5 a1b2")"), 0);
  EXPECT_EQ(covered(options, R"("start":"TG2T/5/5/5/T3T t 15 4","moves":"a5c5")"), 0);
}

TEST(Api, ListsTheThreatenedCapturesWhoeverIsToMove) {
  const Api api = Api::Create({}, Milliseconds(100), 1).value();
  const auto victims = [&](const char* request) {
    const JsonInput state = JsonInput::parse(api.Answer("state", request).value());
    std::string points;
    for (const JsonInput& jump : state["threats"]) points += jump["victim"].get<std::string>();
    return points;
  };
  EXPECT_EQ(victims(""), "");
  EXPECT_EQ(victims(R"({"moves":"b2"})"), "b2");
  EXPECT_EQ(victims(R"({"moves":"c1 a1b1"})"), "c1");
  EXPECT_EQ(victims(R"({"moves":"c1 a1b1 d1"})"), "");
  // The tiger on c1 stands beside another goat, but the game is over.
  EXPECT_EQ(victims(R"({"start":"T3T/5/5/2G2/TG2T t 14 4","moves":"a1c1"})"), "");
}

TEST(Api, ExplainsALegalMove) {
  const Api api = Api::Create({}, std::chrono::hours(1), 1).value();
  const JsonInput answer = JsonInput::parse(api.Answer("explain", R"({"move":"b2"})").value());
  EXPECT_EQ(answer["value"]["result"], "draw");
  EXPECT_EQ(answer["reasons"][0]["kind"], "loses_goat");
  EXPECT_EQ(answer["line"][0], "b2");
  for (const char* request : {"{}", R"({"move":"a1"})"})
    EXPECT_TRUE(absl::IsInvalidArgument(api.Answer("explain", request).status())) << request;
}

TEST(Api, GivesThePressureOfEachDrawingMove) {
  const Api api = Api::Create({}, Milliseconds(100), 1).value();
  const JsonInput values = JsonInput::parse(api.Answer("values", "").value());
  ASSERT_EQ(values.size(), 21);
  for (const JsonInput& value : values) {
    if (value["outcome"] != "draw") continue;
    EXPECT_GT(value["pressure"], 0) << value;
    EXPECT_LT(value["pressure"], 1) << value;
  }
}

TEST(Api, ReviewsAPartOfAGameAsItReviewsTheWhole) {
  const Api api = Api::Create({}, std::chrono::hours(1), 1).value();
  const auto review = [&](const std::string& part) {
    return api.Answer("review", R"({"moves":"b2 a1c3 b2 c3a1 b2 a1c3")" + part + "}");
  };
  const JsonInput whole = JsonInput::parse(review("").value());
  const JsonInput part = JsonInput::parse(review(R"(,"from":4,"to":5)").value());
  ASSERT_EQ(part["moves"].size(), 1);
  EXPECT_EQ(part["fen"], whole["moves"][3]["fen"]);
  EXPECT_EQ(part["value"]["result"], "draw");
  EXPECT_EQ(part["moves"][0]["mistake"]["threw"], "draw");
  for (const char* field : {"move", "side", "fen", "reasons"})
    EXPECT_EQ(part["moves"][0][field], whole["moves"][4][field]) << field;
  for (const char* wrong : {R"(,"from":3,"to":2)", R"(,"to":7)", R"(,"from":-1)"})
    EXPECT_TRUE(absl::IsInvalidArgument(review(wrong).status())) << wrong;
}

TEST(Api, ReviewsAPartOfAGameWithItsHistory) {
  const Api api = Api::Create({}, std::chrono::hours(1), 1).value();
  const std::string request = R"({"start":"GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3", "from":7,
                                  "moves":"b5c5 a2b2 c5b5 b2a2 b5c5 a2b2 c5b5 b2a2"})";
  const JsonInput last = JsonInput::parse(api.Answer("review", request).value())["moves"][0];
  EXPECT_EQ(last["value"]["result"], "draw");
  EXPECT_EQ(last["value"]["proven"], true);
}

TEST(Api, CountsTheMistakesThatTheTablesFindInAWholeReviewAndInItsParts) {
  const auto tables = OpenTestTables();
  const Api api = Api::Create({.tablebase = tables}, Milliseconds(10), 1).value();
  Random random(1);
  int mistakes = 0;
  for (const int limit : {0, 0, 0, 4, 6, 8}) {
    Game game = GameFrom("GGGGG/GG1TG/G1TGG/TGGGT/GGGGG g 0 1", {.move_limit = limit});
    while (!game.IsOver() && game.moves().size() < 12)
      game.Play(game.LegalMoves()[random.Below(game.LegalMoves().size())]);
    const auto review = [&](std::size_t from, std::size_t to) {
      Json request = RequestFor(game);
      request.update({{"from", from}, {"to", to}});
      return JsonInput::parse(api.Answer("review", Dump(request)).value())["moves"];
    };
    const JsonInput whole = review(0, game.moves().size());
    for (std::size_t ply = 0; const auto& judged : JudgeMoves(*tables, game, 0, whole.size())) {
      EXPECT_EQ(whole[ply]["mistake"].is_object(), judged.value().is_mistake()) << ply;
      EXPECT_EQ(review(ply, ply + 1)[0]["mistake"].is_object(), judged->is_mistake()) << ply;
      mistakes += judged->is_mistake() ? 1 : 0;
      ++ply;
    }
  }
  EXPECT_GT(mistakes, 5);
}

// The request that gives the game of a `state` back as a `record`.
Json RecordRequest(const Json& state) {
  Json tags = Json::array();
  for (const auto& tag : state["tags"].items())
    tags.push_back({{"name", tag.key()}, {"value", tag.value()}});
  return {{"record",
           {{"tags", tags},
            {"result", state["result"]},
            {"comments", state["comments"]},
            {"moves", state["history"]}}}};
}

TEST(Api, WritesARecordAsThePgnThatItCameFrom) {
  const Api api = Api::Create({}, Milliseconds(10), 1).value();
  const auto state_of = [&](const Json& request) {
    return Json::parse(api.Answer("state", Dump(request)).value());
  };
  const Json state = state_of({{"pgn", R"([Zone "a \"b\""] [Arena "c"]
      {Round one} 1. c5! $14 a1b2 2. c1 ({or} 2. a3 e1d2 (2... e5d4 3. e3)) ; a brace }
      e1d2 0-1)"}});
  EXPECT_EQ(state_of(RecordRequest(state))["pgn"], state["pgn"]);

  const auto code_with = [&](const char* path, const Json& value) {
    Json request = RecordRequest(state);
    request[Json::json_pointer(path)] = value;
    return CodeOf(api.Answer("state", Dump(request)).status());
  };
  for (const char* path : {"/record", "/record/tags", "/record/comments/0", "/record/moves",
                           "/record/moves/0/marks", "/record/moves/2/variations/0"})
    EXPECT_EQ(code_with(path, 7), "bad_record") << path;
  EXPECT_EQ(code_with("/record/moves/0/move", "a1"), "point_occupied");
  EXPECT_EQ(code_with("/record/moves/2/variations/0/moves/0/move", "z9"), "not_a_move");
}

TEST(Api, MakesTheSamePuzzleForTheSameSeed) {
  const Api api = Api::Create({}, Milliseconds(10), 1).value();
  const std::string puzzle = api.Answer("puzzle", R"({"seed":3})").value();
  EXPECT_EQ(JsonInput::parse(puzzle)["kind"], "win");
  EXPECT_EQ(api.Answer("puzzle", R"({"seed":3})").value(), puzzle);
}

TEST(Api, GivesUpEverySearchThatIsNoLongerWanted) {
  const Api api = Api::Create({}, std::chrono::hours(1), 1).value();
  for (const char* name : {"move", "values", "review", "explain", "puzzle"}) {
    ASSERT_TRUE(Api::NeedsSearch(name));
    int polls = 0;
    EXPECT_FALSE(api.Answer(name, R"({"moves":"c5 a1b2","move":"c1","seed":1000})",
                            [&] { return ++polls > 3; })
                     .ok())
        << name;
    EXPECT_LT(polls, 20) << name;
  }
}

}  // namespace
}  // namespace baghchal
