#include "engine/tables/tablebase.h"

#include <gmock/gmock.h>

#include "engine/tables/table_writer.h"
#include "engine/tables/verify.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/text/words.h"
#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr BlockedGoats kDraw = BlockedGoats::kDraw;
const TableId kPlacementId(BlockedGoats::kDraw, Detail::kResults, kLastTestedHand);

// Returns how many of the moves of the critical positions got a value.
int ExpectOnlyRightValues(const Tablebase& tables, std::size_t rows) {
  int answered = 0;
  for (const CriticalPosition& critical : std::span(CriticalPositions()).first(rows)) {
    for (const auto& [move, truth] : critical.moves) {
      const std::optional<ExactValue> value = tables.Probe(critical.position.After(move), kDraw);
      if (!value) continue;
      EXPECT_EQ(value->OnePlyEarlier().outcome, truth.outcome);
      EXPECT_EQ(value->plies ? value->OnePlyEarlier().plies : truth.plies, truth.plies)
          << FormatFen(critical.position);
      ++answered;
    }
  }
  return answered;
}

TEST(Tablebase, KnowsTheCriticalPositionsThatItCovers) {
  std::vector<std::string> faults;
  const auto tables = OpenTables(TestTables(), faults);
  EXPECT_GT(ExpectOnlyRightValues(*tables, CriticalPositions().size()), 10'000);
  EXPECT_FALSE(tables->Probe(Position(), kDraw));
  EXPECT_TRUE(faults.empty());
}

TEST(Tablebase, GivesUpWhenAsked) {
  const Tablebase tables(TestTables());
  const Position position = GameFrom(kShuffleFen).position();
  EXPECT_FALSE(tables.Probe(position, kDraw, [] { return true; }));
  EXPECT_TRUE(tables.Probe(position, kDraw));
}

TEST(Tablebase, NamesAnUnsoundFileAndTheCause) {
  const TableCopy copy;
  const std::string sound = ReadWhole(copy.FileFor(2));
  const auto fault_with = [&](const std::string& bytes) {
    WriteWhole(copy.FileFor(2), bytes);
    std::vector<std::string> faults;
    OpenTables(copy.path(), faults);
    return faults.size() == 1 ? faults[0] : "";
  };
  const auto names = [&](const char* cause) {
    return AllOf(HasSubstr(copy.FileFor(2)), HasSubstr(cause));
  };
  EXPECT_THAT(fault_with(""), names("truncated"));
  EXPECT_THAT(fault_with(sound.substr(0, sound.size() - 1)), names("truncated"));
  EXPECT_THAT(fault_with(sound + "x"), names("too long"));
  EXPECT_THAT(fault_with("a shopping list, perhaps"), names("not a table"));
  EXPECT_THAT(fault_with(std::string(sound).replace(8, 1, "\x02")), names("version 2 is newer"));
  EXPECT_THAT(fault_with(std::string(sound).replace(100, 1, "?")), names("header is damaged"));
  EXPECT_THAT(fault_with(ReadWhole(copy.FileFor(0))),
              names("holds the table blocked-draw-hand-00"));

  std::filesystem::rename(copy.FileFor(0), copy / "blocked-loss-hand-00.distances");
  EXPECT_THAT(fault_with(sound), HasSubstr("other BlockedGoats rule"));
}

TEST(Tablebase, DamageNeverGivesAWrongValue) {
  const TableCopy copy;
  const std::string sound = ReadWhole(copy.FileFor(0));
  Random random(14);
  for (int round = 0; round < 10; ++round) {
    std::string bytes = sound;
    // Odd rounds hit the offsets; even ones the blocks.
    const std::size_t span = round % 2 == 1 ? 40'000 : bytes.size() - sizeof(FileHeader);
    for (int i = 0; i < 300; ++i)
      bytes[sizeof(FileHeader) + random.Below(span)] ^= 1 << random.Below(8);
    WriteWhole(copy.FileFor(0), bytes);
    std::vector<std::string> faults;
    const auto tables = OpenTables(copy.path(), faults);
    ExpectOnlyRightValues(*tables, 600);
    EXPECT_EQ(faults.size(), 1);
    EXPECT_FALSE(tables->Probe(GameFrom(kShuffleFen).position(), kDraw));
  }
}

TEST(Verify, CatchesWrongValuesBehindRightChecksums) {
  const TableCopy copy;
  const Table sliding =
      Table::Open(copy.path(), {BlockedGoats::kDraw, Detail::kResults, 0}).value();
  const Table sound = Table::Open(TestTables(), kPlacementId).value();
  EXPECT_FALSE(VerifySample({sound, sliding}, 300, 0, 2)->disagreement);

  const auto writer = TableWriter::Create(copy.path(), kPlacementId).value();
  const std::vector<Block> tigers_always_win(BlocksPerClass(kPlacementId));
  for (int number = kClassCount - 1; number >= 0; --number)
    ASSERT_TRUE(writer->AddClass(number, tigers_always_win).ok());
  ASSERT_TRUE(writer->Finish({}).ok());
  const Table wrong = Table::Open(copy.path(), kPlacementId).value();
  EXPECT_TRUE(wrong.CheckEveryBlock().ok());
  EXPECT_TRUE(VerifySample({wrong, sliding}, 300, 0, 2)->disagreement);
}

}  // namespace
}  // namespace baghchal
