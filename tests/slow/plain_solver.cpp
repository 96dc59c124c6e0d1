// The solver's slow twin: one position and one move at a time. It solves the sliding phase and the
// first placements, and compares every value with the tables of the default rules in a folder.
#include <iostream>
#include <vector>

#include "engine/rules/movegen.h"
#include "engine/tables/index.h"
#include "engine/tables/table_file.h"
#include "protocol/formats/notation/fen.h"

namespace baghchal {
namespace {

// The values of all positions with one hand. Those not yet set read as draws.
class Hand {
 public:
  explicit Hand(int in_hand)
      : in_hand_(in_hand),
        patterns_(index_.PatternsOf(in_hand)),
        bytes_(2 * kClassCount * patterns_.size()) {}

  std::size_t size() const { return bytes_.size(); }
  std::size_t PlaceOf(const Position& position) const {
    const auto [number, offset] = index_.Locate(position);
    return (2 * number + position.to_move()) * patterns_.size() + offset;
  }
  Position At(std::size_t place) const {
    const int layer = static_cast<int>(place / patterns_.size());
    return index_.PositionAt(layer / 2, patterns_[place % patterns_.size()],
                             static_cast<Side>(layer % 2), in_hand_);
  }
  ExactValue Get(std::size_t place) const { return FromByte(bytes_[place]); }
  void Set(std::size_t place, const ExactValue& value) {
    bytes_[place] = value.plies ? ByteForPlies(*value.plies) : 0;
  }

 private:
  const TableIndex& index_ = TableIndex::Get();
  int in_hand_;
  std::vector<Pattern> patterns_;
  std::vector<DistanceByte> bytes_;
};

ExactValue BestOfMoves(const Position& position, const Hand& children) {
  const MoveList moves = GenerateMoves(position);
  ExactValue best =
      moves.empty() && position.to_move() == kGoats ? ExactValue() : ExactValue::EndsIn(0);
  for (const Move move : moves) {
    const Position child = position.After(move);
    if (child.captured() == kCapturesToWin) return ExactValue::EndsIn(1);
    const ExactValue value = children.Get(children.PlaceOf(child)).OnePlyEarlier();
    if (value.SortKey() > best.SortKey()) best = value;
  }
  return best;
}

// Marks every place that holds a position one move before `child`.
void MarkParents(const Position& child, const Hand& hand, std::vector<bool>& marks) {
  const TableIndex& index = TableIndex::Get();
  const Side mover = Opponent(child.to_move());
  const auto mark = [&](Bitboard tigers, Bitboard goats) {
    const Position parent(tigers, goats, mover, 0);
    marks[hand.PlaceOf(parent)] = true;
    if (index.Class(index.Orient(tigers).class_number).images == std::ssize(kSymmetries)) return;
    for (const Symmetry symmetry : kSymmetries) marks[hand.PlaceOf(symmetry(parent))] = true;
  };
  if (mover == kGoats) {
    ForEachSlide(child.goats(), child.empty(), [&](Move back) {
      mark(child.tigers(), child.goats() ^ Bit(back.from) ^ Bit(back.to));
    });
    return;
  }
  for (const Point tiger : PointsOf(child.tigers())) {
    for (const Point origin : PointsOf((kStepsFrom[tiger] | kJumpsFrom[tiger]) & child.empty())) {
      const Move back = {tiger, origin};
      const Bitboard victim = back.IsJump() ? Bit(back.Victim()) : 0;
      if ((victim & ~child.empty()) == 0)
        mark(child.tigers() ^ Bit(tiger) ^ Bit(origin), child.goats() | victim);
    }
  }
}

// Round d settles the positions that end in d plies. After the first two rounds, only the parents
// of the last round's need a look.
Hand SolveSliding() {
  Hand hand(0);
  std::vector<bool> marks(hand.size(), true);
  for (int plies = 0, settled = 1; settled > 0; ++plies) {
    std::vector<bool> next_marks(hand.size(), plies == 0);
    settled = 0;
    for (std::size_t place = 0; place < hand.size(); ++place) {
      if (!marks[place] || hand.Get(place).plies) continue;
      const Position position = hand.At(place);
      if (plies == 0 && HasMoves(position)) continue;
      const ExactValue value = BestOfMoves(position, hand);
      if (value.plies != plies) continue;
      hand.Set(place, value);
      MarkParents(position, hand, next_marks);
      ++settled;
    }
    marks = std::move(next_marks);
  }
  return hand;
}

Hand SolvePlacement(const Hand& after, int in_hand) {
  Hand hand(in_hand);
  for (const Side side : {kGoats, kTigers}) {
    for (std::size_t place = 0; place < hand.size(); ++place) {
      const Position position = hand.At(place);
      if (position.to_move() == side)
        hand.Set(place, BestOfMoves(position, side == kGoats ? after : hand));
    }
  }
  return hand;
}

bool Agrees(const Hand& hand, const char* folder, int in_hand) {
  const TableFile file =
      TableFile::Open(folder, {BlockedGoats::kDraw, Detail::kResults, in_hand}).value();
  const std::uint32_t size = TableIndex::Get().LayerSize(in_hand);
  for (int number = 0; number < kClassCount; ++number) {
    const std::vector<Block> blocks = file.ReadClass(number).value();
    for (std::uint32_t offset = 0; offset < size; ++offset) {
      const std::size_t place = std::size_t{size} * (2 * number + kTigers) + offset;
      const ExactValue stored = ValueInClass(blocks, file.id().detail, offset);
      if (stored.plies ? hand.Get(place) == stored : hand.Get(place).outcome == stored.outcome)
        continue;
      std::cerr << "The solvers disagree on " << FormatFen(hand.At(place)) << "\n";
      return false;
    }
  }
  std::cout << file.id().FileName() << ": every value agrees with the plain solver\n";
  return true;
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) {
  using namespace baghchal;
  if (argc != 2) {
    std::cerr << "Usage: baghchal-plain-solver FOLDER\n";
    return 2;
  }
  const Hand sliding = SolveSliding();
  return Agrees(sliding, argv[1], 0) &&
                 Agrees(SolvePlacement(SolvePlacement(sliding, 1), 2), argv[1], 2)
             ? 0
             : 1;
}
