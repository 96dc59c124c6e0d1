// The tables for blocked goats draw, with their differences, against a real solve for loss.
#include "engine/tables/differences.h"

#include <gmock/gmock.h>

#include "engine/oracle/tables_in_memory.h"
#include "engine/oracle/tables_on_disk.h"
#include "engine/rules/movegen.h"
#include "engine/system/random.h"
#include "engine/system/resources.h"
#include "engine/tables/table_writer.h"
#include "protocol/formats/notation/fen.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

constexpr BlockedGoats kLoss = BlockedGoats::kLoss;

// A folder with the files for loss alone.
const ScratchFolder& LossTables() {
  static const ScratchFolder kFolder;
  static const absl::Status kSolved = Solve({.folder = kFolder.path(),
                                             .rule = kLoss,
                                             .last_hand = kLastTestedHand,
                                             .threads = CoreCount()});
  EXPECT_TRUE(kSolved.ok()) << kSolved;
  return kFolder;
}

// The positions that the differences list for a hand.
std::vector<Position> ListedPositions(int hand) {
  const Differences differences = Differences::Read(TestTables(), kTestedDifferences).value();
  const std::vector<Pattern> patterns = TableIndex::Get().PatternsOf(hand);
  std::vector<Position> positions;
  for (const Differences::Win& win : differences.hands[hand].wins) {
    positions.push_back(TableIndex::Get().PositionAt(static_cast<int>(win.number / patterns.size()),
                                                     patterns[win.number % patterns.size()],
                                                     kTigers, hand));
  }
  return positions;
}

// Those, and every position one ply on, which includes the blocked ones.
std::vector<Position> PositionsAtStake() {
  std::vector<Position> positions;
  for (const int hand : {0, kLastTestedHand}) {
    for (const Position& position : ListedPositions(hand)) {
      positions.push_back(position);
      ForEachMove(position, [&](Move move) { positions.push_back(position.After(move)); });
    }
  }
  return positions;
}

TEST(Differences, GiveEveryValueOfARealSolve) {
  ASSERT_THAT(Differences::Find(LossTables().path()), testing::IsEmpty());
  const Tablebase truth(LossTables().path());
  for (const TableId id : TableFiles(kLoss, Detail::kResults, kLastTestedHand)) {
    const Table table = Table::Open(TestTables(), id).value();
    const TableFile real = TableFile::Open(LossTables().path(), id).value();
    for (int number = 0; number < kClassCount; ++number)
      ASSERT_TRUE(table.ReadClass(number).value() == real.ReadClass(number).value()) << number;
  }
  // The census's examples of a longest win must still be that long.
  const Table sliding = Table::Open(TestTables(), {kLoss, Detail::kDistances, 0}).value();
  for (const LayerCensus& layer : sliding.census()[0]) {
    for (const CensusRow& row : layer) {
      const auto [plies, identity] = row.longest[kTigers];
      EXPECT_EQ(truth.Probe(Position::FromIdentity(identity), kLoss)->plies, plies);
    }
  }
}

TEST(Differences, ReachEveryReaderAndLeaveTheOtherRuleAlone) {
  const Tablebase truth(LossTables().path());
  const Tablebase tables(TestTables());
  const TablesOnDisk on_disk(TestTables(), kLoss);
  const TablesInMemory in_memory =
      TablesInMemory::Load(TestTables(), kLoss, CoreCount(), [](double) {}).value();
  EXPECT_EQ(on_disk.last_hand(), kLastTestedHand);
  EXPECT_EQ(in_memory.last_hand(), kLastTestedHand);
  for (const Position& position : PositionsAtStake()) {
    const ExactValue value = truth.Probe(position, kLoss).value();
    ASSERT_EQ(tables.Probe(position, kLoss), value) << FormatFen(position);
    ASSERT_EQ(on_disk.Value(position).outcome, value.outcome) << FormatFen(position);
    ASSERT_EQ(in_memory.Value(position).outcome, value.outcome) << FormatFen(position);
  }
  const std::vector<Position> listed = ListedPositions(kLastTestedHand);
  EXPECT_EQ(listed.size(), 401);
  for (const Position& position : listed)
    ASSERT_EQ(tables.Probe(position, BlockedGoats::kDraw), ExactValue()) << FormatFen(position);
}

TEST(Differences, GiveDistancesOnlyIfTheyHaveThem) {
  const TableCopy copy;
  const TableId id(BlockedGoats::kDraw, Detail::kDistances, kLastTestedHand);
  const auto writer = TableWriter::Create(copy.path(), id).value();
  const std::vector<Block> all_drawn(BlocksPerClass(id));
  for (int number = 0; number < kClassCount; ++number)
    ASSERT_TRUE(writer->AddClass(number, all_drawn).ok());
  ASSERT_TRUE(writer->Finish({}).ok());
  std::filesystem::remove(copy.FileFor(kLastTestedHand));
  const Position position = ListedPositions(kLastTestedHand)[0];
  const auto probe = [&] { return Tablebase(copy.path()).Probe(position, kLoss); };
  EXPECT_EQ(probe(), ExactValue{Outcome::kWin});

  Differences differences = Differences::Read(copy.path(), kTestedDifferences).value();
  differences.id.detail = Detail::kDistances;
  for (Differences::Win& win : differences.hands[kLastTestedHand].wins) win.plies = 33;
  ASSERT_TRUE(differences.Write(copy.path()).ok());
  EXPECT_EQ(probe(), ExactValue::EndsIn(33));
  // The rule's own results do not hide the distances.
  CopyFiles(LossTables().path(), copy.path());
  EXPECT_EQ(probe(), ExactValue::EndsIn(33));
}

TEST(Differences, ServeOnlyTheHandsThatTheyCover) {
  const TableCopy copy;
  std::filesystem::remove(copy.DifferencesFile());
  EXPECT_FALSE(Tablebase(copy.path()).HasFiles(kLoss));
  ASSERT_TRUE(Solve({.folder = copy.path(), .last_hand = 0}).ok());
  const Tablebase tables(copy.path());
  EXPECT_TRUE(tables.Probe(ListedPositions(0)[0], kLoss));
  EXPECT_FALSE(tables.Probe(ListedPositions(kLastTestedHand)[0], kLoss));
  EXPECT_EQ(TablesOnDisk(copy.path(), kLoss).last_hand(), 0);
}

TEST(Differences, AreReadWithNoTableButProveNothingAlone) {
  const TableCopy copy;
  for (const int hand : {0, kLastTestedHand}) std::filesystem::remove(copy.FileFor(hand));
  EXPECT_TRUE(Differences::Read(copy.path(), kTestedDifferences).ok());
  EXPECT_FALSE(Tablebase(copy.path()).HasFiles(kLoss));
  EXPECT_THAT(FindTables(copy.path(), kLoss), testing::IsEmpty());
}

TEST(Differences, AnyDamageIsNamedAndCostsOnlyTheirRule) {
  const TableCopy copy;
  const std::string sound = ReadWhole(copy.DifferencesFile());
  const Position position = ListedPositions(0)[0];
  std::vector<std::string> damaged = {"", sound.substr(0, 24), sound + "x"};
  Random random(35);
  for (std::size_t at = 0; at < sound.size(); at += at < 30 ? 1 : 97)
    damaged.emplace_back(sound)[at] ^= 1 << random.Below(8);
  for (const std::string& bytes : damaged) {
    WriteWhole(copy.DifferencesFile(), bytes);
    std::vector<std::string> faults;
    const auto tables = OpenTables(copy.path(), faults);
    EXPECT_THAT(faults, testing::ElementsAre(testing::HasSubstr(copy.DifferencesFile())));
    EXPECT_FALSE(tables->Probe(position, kLoss));
    EXPECT_TRUE(tables->Probe(position, BlockedGoats::kDraw));
  }
}

}  // namespace
}  // namespace baghchal
