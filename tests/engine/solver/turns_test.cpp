// Compares the vectorised steps with a plain minimax, on random values.
#include "engine/solver/turns.h"

#include <gtest/gtest.h>

#include <memory>

#include "engine/rules/movegen.h"
#include "engine/solver/transfer_plan.h"
#include "engine/system/random.h"
#include "tests/engine/solver/planted_values.h"

namespace baghchal {
namespace {

template <typename Values>
class Turns : public testing::Test {
 protected:
  // The values are mostly good for the goats, so that one wrong tiger move changes the maximum. But
  // the tigers win some long stretches, so that strips are closed early.
  Turns() {
    constexpr int kWordsInAStretch = 16;
    for (Values& values : planted) {
      bool tigers_win = false;
      for (int word = 0; word < kOuterCount; ++word) {
        if (word % kWordsInAStretch == 0) tigers_win = random.Below(16) == 0;
        for (Plane& plane : values.planes) plane.words[word] = random.Bits();
        if constexpr (!Values::kHasDistances) {
          Word& goats_do_not_win = values.planes[0].words[word] &= random.Bits();
          values.planes[1].words[word] &= goats_do_not_win & random.Bits();
          if (tigers_win) goats_do_not_win = values.planes[1].words[word] = ~Word{0};
        }
      }
    }
  }

  const Values& ValuesOf(int number) const { return planted[number % planted.size()]; }

  int PlantedCode(const Position& position) const {
    const auto [number, symmetry] = index.Orient(position.tigers());
    return ValuesOf(number).CodeAt(index.Class(number).PatternOf(symmetry(position.goats())));
  }

  Pattern RandomPattern(int goats) {
    Pattern pattern = 0;
    while (Count(pattern) < goats) pattern |= 1U << random.Below(kSlotCount);
    return pattern;
  }

  Pattern RandomPatternOfHand(int hand) {
    const auto [fewest, most] = GoatsOnBoard(hand);
    return RandomPattern(fewest + static_cast<int>(random.Below(most - fewest + 1)));
  }

  const TableIndex& index = TableIndex::Get();
  Random random{13};
  std::vector<Values> planted = std::vector<Values>(5);
  const std::unique_ptr<Values> result = std::make_unique<Values>();
};

TYPED_TEST_SUITE(Turns, BothKindsOfValues, );

TYPED_TEST(Turns, TheTigersTakeTheHighestChild) {
  const Links links = LinkClasses();
  const auto goats_turn_of = [&](int child) -> const TypeParam& { return this->ValuesOf(child); };
  for (const InstructionSet set : SupportedInstructionSets()) {
    for (int hand = 1; hand <= kGoatCount; ++hand) {
      const int number = static_cast<int>(this->random.Below(kClassCount));
      SolveTigersTurn<TypeParam>(set, links[number], hand, goats_turn_of, *this->result);
      for (int i = 0; i < 300; ++i) {
        const Pattern pattern = this->RandomPatternOfHand(hand);
        const Position position = this->index.PositionAt(number, pattern, kTigers, hand);
        int best = TypeParam::Encode(ExactValue::EndsIn(0), kTigers, hand);
        for (const Move move : GenerateMoves(position))
          best = std::max(best, this->PlantedCode(position.After(move)));
        ASSERT_EQ(this->result->CodeAt(pattern), best)
            << NameOf(set) << " " << number << " " << pattern;
      }
    }
  }
}

TYPED_TEST(Turns, TheGoatsTakeTheLowestChild) {
  for (const InstructionSet set : SupportedInstructionSets()) {
    for (int hand = 1; hand <= kGoatCount; ++hand) {
      SolveGoatsTurn(set, this->ValuesOf(hand), hand, *this->result);
      for (int i = 0; i < 300; ++i) {
        const Pattern pattern = this->RandomPatternOfHand(hand);
        const Position position = this->index.PositionAt(hand, pattern, kGoats, hand);
        int best = TypeParam::kTopCode;
        for (const Move move : GenerateMoves(position))
          best = std::min(best, this->PlantedCode(position.After(move)));
        ASSERT_EQ(this->result->CodeAt(pattern), best) << NameOf(set) << " " << pattern;
      }
    }
  }
}

TYPED_TEST(Turns, TheGoatsHaveLostOnceFiveAreCaptured) {
  constexpr int kHand = 7;
  for (const InstructionSet set : SupportedInstructionSets()) {
    SolveGoatsTurn(set, this->ValuesOf(0), kHand, *this->result);
    for (int i = 0; i < 300; ++i) {
      ASSERT_EQ(this->result->CodeAt(this->RandomPattern(kGoatCount - kHand - kCapturesToWin)),
                TypeParam::Encode(ExactValue::EndsIn(0), kGoats, kHand));
    }
  }
}

TEST(TransferPlan, NoLinkNeedsMoreExchangesThanThereIsRoomFor) {
  for (const std::vector<Link>& links : LinkClasses()) {
    for (const Link& link : links) {
      for (const int inner : {Lanes<16>::kSlots, Lanes<32>::kSlots, Lanes<64>::kSlots}) {
        ASSERT_LE(std::ranges::count_if(std::span(link.parent_slot).first(inner),
                                        [&](int slot) { return slot >= inner; }),
                  kMaxExchanges);
      }
    }
  }
}

}  // namespace
}  // namespace baghchal
