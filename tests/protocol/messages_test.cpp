#include "engine/system/message.h"

#include <gmock/gmock.h>

#include <set>

#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/text/json.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"

namespace baghchal {
namespace {

TEST(Messages, KeepTheCodeOfTheirCauseUnderAnyContext) {
  const absl::Status error = ParseGame(SplitWords("startpos moves c3 a1a2 c3"), {}).status();
  EXPECT_TRUE(msg::point_occupied.IsCauseOf(error));
  EXPECT_FALSE(msg::in_move.IsCauseOf(error));
  Json json;
  AddMessageFields(error, "error", json);
  EXPECT_EQ(json, Json::parse(R"json({
    "error": "c3: c3 is occupied (ply 3)", "code": "point_occupied", "arguments": {"point": "c3"},
    "context": [{"code": "in_move", "arguments": {"move": "c3"}},
                {"code": "at_ply", "arguments": {"count": "3"}}]})json"));
}

TEST(Messages, DoNotTakeTheUsersTextForABlank) {
  const absl::Status error = msg::duplicate_obx_field("{other}", "}");
  EXPECT_EQ(error.message(), "'{other}' and '}' are the same field");
  EXPECT_EQ(PartsOf(error).at(0).arguments.at("text"), "{other}");
}

TEST(Messages, EachCodeIsInOneCatalogue) {
  std::set<std::string> codes;
  for (const auto& file : std::filesystem::directory_iterator(SourceFile("share/messages"))) {
    const std::vector<std::string> rows = LinesOf(ReadWhole(file.path()));
    for (const std::string& row : std::span(rows).subspan(1))
      EXPECT_TRUE(codes.insert(SplitOnce(row, '\t').first).second) << row;
  }
  EXPECT_TRUE(codes.contains("point_occupied"));
}

}  // namespace
}  // namespace baghchal
