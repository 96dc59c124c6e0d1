#include "tuning/suite/positions/critical.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "absl/strings/str_replace.h"
#include "tests/support/files.h"

namespace baghchal {
namespace {

TEST(HardPositions, AreReadWholeThoughTheirValuesHaveNoDistances) {
  const std::vector<CriticalPosition> positions = ReadSuite(DataFile("hard.tsv")).value();
  EXPECT_EQ(positions.size(), 5000);
  EXPECT_TRUE(FormatCriticalPositions(positions) + "\n" == ReadWhole(DataFile("hard.tsv")));
  for (const CriticalPosition& critical : positions) {
    const auto is_mistake = [&](const auto& valued) { return critical.IsMistake(valued.move); };
    ASSERT_FALSE(critical.value.plies);
    ASSERT_TRUE(std::ranges::any_of(critical.moves, is_mistake));
    ASSERT_FALSE(std::ranges::all_of(critical.moves, is_mistake));
  }
}

TEST(CriticalPositions, AreReadAsASpreadsheetSavesThem) {
  const std::vector<std::string> row = ReadRows("hard.tsv").front();
  const ScratchFolder folder;
  for (const char* layout :
       {"My set\n\nfen\tvalue\tmoves\t\n\"FEN\"\tVALUE\t\"MOVES\"\tnote\t\n",
        "FEN\tVALUE\tMOVES\tnote", "\ufeffid,Moves,Fen,Value\r\n7,MOVES,FEN,VALUE\r\n",
        "value;fen;moves\nVALUE;FEN;MOVES\n;;\n"}) {
    WriteWhole(
        folder / "suite",
        absl::StrReplaceAll(layout, {{"FEN", row[0]}, {"VALUE", row[1]}, {"MOVES", row[2]}}));
    EXPECT_EQ(FormatCriticalPositions(ReadSuite(folder / "suite").value()),
              "fen\tvalue\tmoves\n" + row[0] + "\t" + row[1] + "\t" + row[2]);
  }
}

}  // namespace
}  // namespace baghchal
