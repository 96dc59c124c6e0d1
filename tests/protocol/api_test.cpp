#include "protocol/api/api.h"

#include <gtest/gtest.h>

#include "protocol/text/json.h"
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

TEST(Api, ExplainsALegalMove) {
  const Api api = Api::Create({}, std::chrono::hours(1), 1).value();
  const JsonInput answer = JsonInput::parse(api.Answer("explain", R"({"move":"b2"})").value());
  EXPECT_EQ(answer["value"]["result"], "draw");
  EXPECT_EQ(answer["reasons"][0]["kind"], "loses_goat");
  EXPECT_EQ(answer["line"][0], "b2");
  for (const char* request : {"{}", R"({"move":"a1"})"})
    EXPECT_TRUE(absl::IsInvalidArgument(api.Answer("explain", request).status())) << request;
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
