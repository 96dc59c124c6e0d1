#include "engine/solver/counting.h"

#include <bit>

#include "engine/solver/cell.h"
#include "engine/solver/kernel.h"

namespace baghchal {
namespace {
BAGHCHAL_BEGIN_INLINED

// The lanes of a cell in which `winner` wins.
template <int kBytes, typename Values>
Lanes<kBytes> WinsOf(Side winner, const Values& values, int number) {
  const auto plane = [&](int i) {
    return Lanes<kBytes>{VectorsAt<kBytes>(values.planes[i].words.data())[number]};
  };
  if (winner == kTigers) return plane(Values::kPlanes - 1);
  if constexpr (Values::kHasDistances) return ~(plane(7) | (plane(6) & plane(5)));
  return ~plane(0);
}

// Counts the ones in each lane of many vectors, with a vector for each binary digit of the counts.
// This is the Harley-Seal method: a tree of carry-save adders, about one for each vector.
template <int kBytes>
class LaneCounts {
 public:
  using Bits = Lanes<kBytes>;

  template <typename BitsOf>
  LaneCounts(CellNumbers numbers, const BitsOf& bits_of)
      : digit_count_(std::bit_width(numbers.size())) {
    constexpr int kTreeDepth = 4;
    for (; numbers.size() >= 1 << kTreeDepth; numbers = numbers.subspan(1 << kTreeDepth))
      Carry(kTreeDepth, AddTree<kTreeDepth>(numbers.data(), bits_of));
    for (const int number : numbers) Carry(0, bits_of(number));
  }

  std::uint64_t SumOver(const Bits& lanes) const {
    std::uint64_t sum = 0;
    for (int digit = 0; digit < digit_count_; ++digit)
      sum += (digits_[digit] & lanes).CountOnes() << digit;
    return sum;
  }

 private:
  // Adds 2^kDepth vectors to the digits below kDepth, and returns the carry out of those.
  template <int kDepth, typename BitsOf>
  Bits AddTree(const std::uint16_t* numbers, const BitsOf& bits_of) {
    if constexpr (kDepth == 0) {
      return bits_of(*numbers);
    } else {
      Bits carry = AddTree<kDepth - 1>(numbers, bits_of);
      const Bits second = AddTree<kDepth - 1>(numbers + (1 << (kDepth - 1)), bits_of);
      const Bits odd = carry ^ second;
      Bits& digit = digits_[kDepth - 1];
      carry.Take(digit, odd);
      digit = digit ^ odd;
      return carry;
    }
  }

  void Carry(int digit, Bits carry) {
    for (; digit < digit_count_; ++digit) {
      const Bits before = digits_[digit];
      digits_[digit] = before ^ carry;
      carry = before & carry;
    }
  }

  const int digit_count_;
  std::array<Bits, kOuterSlots> digits_{};
};

template <int kBytes, typename Values>
void CountWins(const Values& values, int in_hand, LayerCensus& census) {
  const GoatRange range = GoatsOnBoard(in_hand);
  Cell<Values, kBytes>::ForEachGroup(range, [&](int outer_goats, CellNumbers numbers) {
    const LaneCounts<kBytes> goats_win(
        numbers, [&](int number) { return WinsOf<kBytes>(kGoats, values, number); });
    const LaneCounts<kBytes> tigers_win(
        numbers, [&](int number) { return WinsOf<kBytes>(kTigers, values, number); });
    for (int goats = range.fewest; goats <= range.most; ++goats) {
      const auto lanes = Lanes<kBytes>::WithGoats(goats - outer_goats, goats - outer_goats);
      if (AllZero(lanes)) continue;
      Tally tally;
      tally.wins[kGoats] = goats_win.SumOver(lanes);
      tally.wins[kTigers] = tigers_win.SumOver(lanes);
      tally.draws = numbers.size() * lanes.CountOnes() - tally.Total();
      census[range.most - goats].all.Add(tally);
    }
  });
}

// Finds one side's longest win for each number of goats captured. Of equally long wins, the one
// that comes first in the file is the example.
template <int kBytes>
class LongestWins {
 public:
  LongestWins(const ClassDistances& values, const ClassLayer& layer, Side winner)
      : values_(values), layer_(layer), winner_(winner), range_(GoatsOnBoard(layer.in_hand)) {}

  void Find(LayerCensus& census) {
    CellType::ForEachGroup(range_, [&](int outer_goats, CellNumbers numbers) {
      const Bits in_range = Bits::WithGoats(range_.fewest - outer_goats, range_.most - outer_goats);
      CellType bar = RecordCodes(outer_goats);
      for (const int number : numbers) {
        const CellType cell = CellType::Load(values_.planes.data(), number);
        const Bits shorter = winner_ == kTigers ? cell.Above(bar) : bar.Above(cell);
        const Bits rivals = WinsOf<kBytes>(winner_, values_, number) & in_range & ~shorter;
        if (!AllZero(rivals) && Consider(number, rivals)) bar = RecordCodes(outer_goats);
      }
    });
    for (int captured = 0; captured < kCapturesToWin; ++captured) {
      const Record& record = records_[captured];
      if (record.plies < 0) continue;
      const Position example = TableIndex::Get().PositionAt(layer_.class_number, record.pattern,
                                                            layer_.to_move, layer_.in_hand);
      census[captured].longest[winner_] = {record.plies, example.Identity()};
    }
  }

 private:
  using CellType = Cell<ClassDistances, kBytes>;
  using Bits = Lanes<kBytes>;

  struct Record {
    int plies = -1;
    Pattern pattern = 0;
  };

  // A cell that has, in each lane, the code of the longest win so far for its number of goats.
  CellType RecordCodes(int outer_goats) const {
    CellType codes = CellType::Filled(winner_ == kTigers ? ClassDistances::kTopCode : 0);
    for (int goats = range_.fewest; goats <= range_.most; ++goats) {
      const Record& record = records_[range_.most - goats];
      if (record.plies < 0) continue;
      codes.Take(CellType::Filled(values_.CodeAt(record.pattern)),
                 Bits::WithGoats(goats - outer_goats, goats - outer_goats));
    }
    return codes;
  }

  // Compares the positions in `rivals` with the longest wins. Returns whether one is longer.
  bool Consider(int number, const Bits& rivals) {
    const TableIndex& index = TableIndex::Get();
    bool got_longer = false;
    for (int word = 0; word < Bits::kWords; ++word) {
      for (Word rest = rivals.words[word]; rest != 0; rest &= rest - 1) {
        const Pattern pattern =
            (number * Bits::kWords + word) * kLaneCount + std::countr_zero(rest);
        const int plies =
            ClassDistances::PliesOf(values_.CodeAt(pattern), layer_.to_move, layer_.in_hand);
        Record& record = records_[range_.most - Count(pattern)];
        got_longer |= plies > record.plies;
        if (plies > record.plies ||
            (plies == record.plies && index.Rank(pattern) < index.Rank(record.pattern))) {
          record = {plies, pattern};
        }
      }
    }
    return got_longer;
  }

  const ClassDistances& values_;
  const ClassLayer& layer_;
  const Side winner_;
  const GoatRange range_;
  std::array<Record, kCapturesToWin> records_;  // By goats captured.
};

BAGHCHAL_END_INLINED
}  // namespace

template <typename Values>
LayerCensus CountClass(InstructionSet set, const Values& values, const ClassLayer& layer) {
  LayerCensus census;
  RunWithVectors(set, [&]<int kBytes>() {
    CountWins<kBytes>(values, layer.in_hand, census);
    if constexpr (Values::kHasDistances) {
      for (const Side winner : {kGoats, kTigers})
        LongestWins<kBytes>(values, layer, winner).Find(census);
    }
  });
  return census;
}

template LayerCensus CountClass(InstructionSet, const ClassResults&, const ClassLayer&);
template LayerCensus CountClass(InstructionSet, const ClassDistances&, const ClassLayer&);

}  // namespace baghchal
