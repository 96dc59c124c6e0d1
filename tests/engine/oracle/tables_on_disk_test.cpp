#include "engine/oracle/tables_on_disk.h"

#include <gtest/gtest.h>

#include <cstring>

#include "engine/oracle/position_sampler.h"
#include "engine/system/exceptions.h"
#include "engine/system/parallel.h"
#include "engine/system/random.h"
#include "engine/tables/table_writer.h"
#include "protocol/formats/notation/fen.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

// About `share` of its words are not zero.
Block BlockWithGaps(double share, Random& random) {
  Block block{};
  for (std::size_t i = 0; i < block.size(); i += sizeof(std::uint64_t)) {
    const std::uint64_t word = random.Chance(share) ? random.Bits() : 0;
    std::memcpy(&block[i], &word, sizeof word);
  }
  return block;
}

Block BytesOfSparse(SparseBlock sparse) {
  Block block;
  for (std::size_t i = 0; i < block.size(); ++i) block[i] = sparse.Byte(i);
  return block;
}

// The Tablebase is the slow twin, with a plain alpha-beta search of the blocks as they are.
void ExpectTheValuesOfATablebase(const std::filesystem::path& folder) {
  const TablesOnDisk tables(folder, BlockedGoats::kDraw);
  const Tablebase twin(folder);
  for (const Position& position : SampleUniformPositions(kLastTestedHand, 20'000, 1)) {
    ExactValue expected = twin.Probe(position, BlockedGoats::kDraw).value();
    if (!position.IsSlidingPhase()) expected.plies.reset();
    ASSERT_EQ(tables.Value(position), expected) << FormatFen(position);
  }
}

TEST(SparseBlock, HasEveryBitAndByteOfItsBlock) {
  Random random(1);
  for (const double share : {0.0, 0.01, 0.5, 1.0}) {
    const Block block = BlockWithGaps(share, random);
    SparseBlock::Buffer buffer;
    const SparseBlock sparse(SparseBlock::Pack(block, buffer).data());
    EXPECT_EQ(BytesOfSparse(sparse), block);
    for (std::size_t i = 0; i < 8 * block.size(); ++i)
      ASSERT_EQ(sparse.Bit(i), (block[i / 8] >> i % 8 & 1) != 0) << i;
  }
}

TEST(BlockStore, KeepsWhatThreadsAddUnderEachRule) {
  constexpr int kBlocks = 12'000;  // They fill several chunks.
  // Each block is added twice, and every third one is the same under both rules.
  const auto id_of = [](int job) {
    return BlockId{{static_cast<BlockedGoats>(job % 2), Detail::kResults, 2},
                   static_cast<std::uint32_t>(job / 4)};
  };
  const auto block_of = [](BlockId id) {
    Random random(2 * id.number + (id.number % 3 == 0 ? 0 : static_cast<int>(id.table.rule)));
    return BlockWithGaps(id.number % 10 == 0 ? 0.01 : 1, random);
  };
  BlockStore store;
  EXPECT_FALSE(store.Find(id_of(0)));
  ParallelFor(kBlocks, 4, [&](int job, int) { store.Add(id_of(job), block_of(id_of(job))); });
  for (int job = 0; job < kBlocks; job += 3)
    ASSERT_EQ(BytesOfSparse(store.Find(id_of(job)).value()), block_of(id_of(job))) << job;
  EXPECT_FALSE(store.Find(id_of(kBlocks)));
}

TEST(TablesOnDisk, AgreeWithATablebase) { ExpectTheValuesOfATablebase(TestTables()); }

TEST(TablesOnDisk, ReadResultsFromAFileOfDistances) {
  const TableCopy copy;
  const TableId id(BlockedGoats::kDraw, Detail::kDistances, kLastTestedHand);
  const auto writer = TableWriter::Create(copy.path(), id).value();
  // The made-up distances differ within a block, and from each block to the next.
  std::vector<Block> kinds(7);
  for (std::size_t i = 0; i < kinds.size() * kBlockBytes; ++i)
    kinds[i / kBlockBytes][i % kBlockBytes] = (i + i / kBlockBytes * 2) % 11 % 3;
  std::vector<Block> blocks(BlocksPerClass(id));
  for (int number = 0; number < kClassCount; ++number) {
    for (std::size_t i = 0; i < blocks.size(); ++i) blocks[i] = kinds[(number + i) % kinds.size()];
    ASSERT_TRUE(writer->AddClass(number, blocks).ok());
  }
  ASSERT_TRUE(writer->Finish({}).ok());
  std::filesystem::remove(copy.FileFor(kLastTestedHand));
  ExpectTheValuesOfATablebase(copy.path());
}

TEST(TablesOnDisk, TryAgainAfterAFileCouldNotBeRead) {
  const TableCopy copy;
  const TablesOnDisk tables(copy.path(), BlockedGoats::kDraw);
  const Position position = SampleUniformPositions(0, 1, 1)[0];
  std::filesystem::rename(copy.FileFor(0), copy / "away");
  EXPECT_THROW(tables.Value(position), Failure);
  std::filesystem::rename(copy / "away", copy.FileFor(0));
  EXPECT_EQ(tables.Value(position), OpenTestTables()->Probe(position, BlockedGoats::kDraw));
}

}  // namespace
}  // namespace baghchal
