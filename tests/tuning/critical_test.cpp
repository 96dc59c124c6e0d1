#include "tuning/suite/positions/critical.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/files.h"

namespace baghchal {
namespace {

TEST(HardPositions, AreReadWholeThoughTheirValuesHaveNoDistances) {
  const std::vector<CriticalPosition> positions =
      ReadCriticalPositions(DataFile("hard.tsv")).value();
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
  const std::string text = "My set\n\nfen\tvalue\tmoves\n\"" + row[0] + "\"\t" + row[1] + "\t\"" +
                           row[2] + "\"\tnote\t\n";
  EXPECT_EQ(FormatCriticalPositions(ReadCriticalPositions(TextFile::Holding("", text)).value()),
            "fen\tvalue\tmoves\n" + row[0] + "\t" + row[1] + "\t" + row[2]);
}

}  // namespace
}  // namespace baghchal
