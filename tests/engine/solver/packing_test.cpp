// Compares packing by whole words with reading and writing one position at a time.
#include "engine/solver/packing.h"

#include <gtest/gtest.h>

#include <memory>

#include "engine/system/random.h"
#include "engine/tables/table_file.h"
#include "tests/engine/solver/planted_values.h"

namespace baghchal {
namespace {

template <typename Values>
class Packing : public testing::Test {};

TYPED_TEST_SUITE(Packing, BothKindsOfValues, );

TYPED_TEST(Packing, KeepsEveryValue) {
  Random random(13);
  for (const int hand : {2, 14, 18, 20}) {
    const TableId id(BlockedGoats::kDraw,
                     TypeParam::kHasDistances ? Detail::kDistances : Detail::kResults, hand);
    const std::vector<Pattern> patterns = TableIndex::Get().PatternsOf(hand);
    const auto planted = std::make_unique<TypeParam>();
    std::vector<ExactValue> values;
    for (const Pattern pattern : patterns) {
      ExactValue value = FromByte(random.Below(3) * random.Below(60) + random.Below(2));
      if (!TypeParam::kHasDistances) value.plies.reset();
      values.push_back(value);
      SetCode(*planted, pattern, TypeParam::Encode(value, kTigers, hand));
    }

    for (const InstructionSet set : SupportedInstructionSets()) {
      const std::vector<Block> blocks = PackClass(set, *planted, hand);
      const auto unpacked = std::make_unique<TypeParam>();
      const auto results = std::make_unique<ClassResults>();
      UnpackClass(set, blocks, id, *unpacked);
      UnpackClass(set, blocks, id, *results);
      for (std::uint32_t i = 0; i < values.size(); ++i) {
        ASSERT_TRUE(ValueInClass(blocks, id.detail, i) == values[i]) << hand << " " << i;
        ASSERT_EQ(unpacked->CodeAt(patterns[i]), planted->CodeAt(patterns[i]));
        ASSERT_EQ(results->CodeAt(patterns[i]), ClassResults::Encode(values[i], kTigers, hand));
      }
    }
  }
}

}  // namespace
}  // namespace baghchal
