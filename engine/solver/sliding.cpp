// Retrograde analysis. Round d takes the positions that end in d plies, and visits their parents.
// If the side to move loses, every parent wins in d + 1. If it wins, each parent has one move fewer
// left to try, and a parent with none left loses in d + 1. What is never decided is a draw.
//
// Each class reads its neighbours' lists and writes only its own, so threads need no locks. A
// position is held as its holes (the empty slots), of which there are at most five.
#include "engine/solver/phases.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/solver/hole_index.h"
#include "engine/system/memory.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "engine/tables/table_writer.h"

namespace baghchal {
namespace {

// One class with one side to move.
struct Layer {
  std::span<DistanceByte> values;
  std::span<std::uint8_t> remaining_moves;      // Not yet known to lose; 0 once the value is final.
  std::array<std::vector<Pattern>, 2> decided;  // By the parity of the distance.
};

using Number = HoleIndex::Number;
using Batch = std::array<Number, 1024>;

// Something for each slot, and then zeros as far as 32, the lowest set bit of an empty pattern.
template <typename T>
using BySlot = std::array<T, 33>;

// Always takes kMostHoles steps, which is quicker than a loop whose length cannot be predicted.
template <int kMostHoles, typename T>
T XorOverHoles(Pattern holes, const BySlot<T>& table) {
  T sum = 0;
  for (int i = 0; i < kMostHoles; ++i, holes &= holes - 1) sum ^= table[std::countr_zero(holes)];
  return sum;
}

// Calls visit(i) for each item that passes the test. Testing many at once lets the compiler use
// vectors, and leaves one unpredictable branch for all of them.
template <typename T, typename Test, typename Visitor>
void ForEachThatPasses(std::span<const T> items, Test test, Visitor visit) {
  for (std::size_t first = 0; first < items.size(); first += 32) {
    std::uint32_t passed = 0;
    const auto test_next = [&](std::uint32_t count) {
      for (std::uint32_t i = 0; i < count; ++i)
        passed |= std::uint32_t{test(items[first + i])} << i;
    };
    if (items.size() - first >= 32) {
      test_next(32);
    } else {
      test_next(items.size() - first);
    }
    for (; passed != 0; passed &= passed - 1) visit(first + std::countr_zero(passed));
  }
}

// The lines between neighbouring slots of one class. A goat can slide along those that have a hole
// at exactly one end.
class GoatLines {
 public:
  explicit GoatLines(const TigerClass& tigers) {
    int line = 0;
    for (int slot = 0; slot < kSlotCount; ++slot) {
      for (const Point to : PointsOf(kStepsFrom[tigers.point_of_slot[slot]] & ~tigers.tigers)) {
        const int other = tigers.slot_of_point[to];
        if (other < slot) continue;
        lines_at_[slot] |= std::uint64_t{1} << line;
        lines_at_[other] |= std::uint64_t{1} << line;
        ends_[line++] = Pattern{1} << slot | Pattern{1} << other;
      }
    }
  }

  // A bit for each line with a slide.
  std::uint64_t Slides(Pattern holes) const {
    return XorOverHoles<kCapturesToWin>(holes, lines_at_);
  }
  Pattern AfterSlide(Pattern holes, int line) const { return holes ^ ends_[line]; }

 private:
  BySlot<std::uint64_t> lines_at_{};
  std::array<Pattern, 64> ends_{};
};

std::size_t PositionCount() {
  return std::size_t{2} * kClassCount * TableIndex::Get().LayerSize(0);
}

class SlidingSolver {
 public:
  // A value and a count of moves for each position.
  static std::size_t BytesNeeded() { return 2 * PositionCount(); }

  // The memory must be zero.
  SlidingSolver(BlockedGoats rule, const Links& links, std::span<std::uint8_t> memory)
      : rule_(rule), links_(links), layers_(kClassCount) {
    const std::size_t size = holes_.size();
    for (int number = 0; number < kClassCount; ++number) {
      lines_.emplace_back(index_.Class(number));
      for (Layer& layer : layers_[number]) {
        layer.values = memory.first(size);
        layer.remaining_moves = memory.subspan(size, size);
        memory = memory.subspan(2 * size);
      }
    }
  }

  void Start(int number) {
    StartGoats(number);
    StartTigers(number);
    layers_[number][kTigers].decided[1].shrink_to_fit();
  }

  // Returns how many positions the class now has that end in `plies` + 1.
  std::size_t Step(int number, int plies) {
    // Round 0 keeps its list, which already has the wins in one by a fifth capture.
    if (plies > 0) {
      for (Layer& layer : layers_[number]) layer.decided[(plies + 1) % 2] = std::vector<Pattern>();
    }
    UndoGoatMoves(number, plies);
    UndoTigerMoves(number, plies);
    std::size_t count = 0;
    for (Layer& layer : layers_[number]) {
      layer.decided[(plies + 1) % 2].shrink_to_fit();  // The early rounds' lists are long.
      count += layer.decided[(plies + 1) % 2].size();
    }
    return count;
  }

  std::vector<Block> BlocksOf(int number, TableId id) const {
    std::vector<Block> blocks(BlocksPerClass(id));
    auto* next = reinterpret_cast<DistanceByte*>(blocks.data());
    for (const Number i : hole_index_.in_file_order()) *next++ = layers_[number][kTigers].values[i];
    return blocks;
  }

  LayerCensus CensusOf(int number, Side side) const;

 private:
  void StartGoats(int number) {
    Layer& layer = layers_[number][kGoats];
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      const int moves = std::popcount(lines_[number].Slides(holes_[i]));
      layer.remaining_moves[i] = moves;
      if (moves == 0 && rule_ == BlockedGoats::kLoss) Decide(layer, i, 0);
    }
  }

  void StartTigers(int number) {
    Layer& layer = layers_[number][kTigers];
    constexpr int kJump = 0x100;
    std::vector<int> moves(holes_.size());
    for (const Link& link : links_[number]) {
      const Pattern slots = link.landing | link.victim;
      const Pattern landing = link.landing;
      const int increment = link.victim != 0 ? kJump + 1 : 1;
      for (std::size_t i = 0; i < moves.size(); ++i)
        moves[i] += (holes_[i] & slots) == landing ? increment : 0;
    }
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      layer.remaining_moves[i] = moves[i] % kJump;
      if (moves[i] == 0) Decide(layer, i, 0);
      if (moves[i] >= kJump && Count(holes_[i]) == kCapturesToWin) Decide(layer, i, 1);
    }
  }

  // Undoing a goat's slide is itself a slide, and the tigers' class does not change.
  void UndoGoatMoves(int number, int plies) {
    Layer& layer = layers_[number][kGoats];
    const GoatLines& lines = lines_[number];
    Batch parents;
    std::size_t count = 0;
    for (const Pattern holes : layers_[number][kTigers].decided[plies % 2]) {
      for (std::uint64_t slides = lines.Slides(holes); slides != 0; slides &= slides - 1)
        parents[count++] = hole_index_.NumberOf(lines.AfterSlide(holes, std::countr_zero(slides)));
      if (count + MoveList::kCapacity > parents.size())
        UpdateParents(layer, std::span(parents).first(std::exchange(count, 0)), plies);
    }
    UpdateParents(layer, std::span(parents).first(count), plies);
  }

  void UndoTigerMoves(int number, int plies) {
    Layer& layer = layers_[number][kTigers];
    Batch parents;
    std::size_t count = 0;
    for (const Link& link : links_[number]) {
      const std::span<const Pattern> children =
          layers_[link.child_class][kGoats].decided[plies % 2];
      if (children.empty()) continue;
      BySlot<Pattern> parent_slot{};
      for (int slot = 0; slot < kSlotCount; ++slot)
        parent_slot[slot] = Pattern{1} << link.parent_slot[slot];
      const Pattern emptied = link.child_empty;
      const auto follows_the_move = [&](Pattern holes) { return (holes & emptied) == emptied; };
      ForEachThatPasses(children, follows_the_move, [&](std::size_t i) {
        const Pattern others = XorOverHoles<kCapturesToWin - 1>(children[i] ^ emptied, parent_slot);
        parents[count++] = hole_index_.NumberOf(others | link.landing);
        if (count == parents.size())
          UpdateParents(layer, std::span(parents).first(std::exchange(count, 0)), plies);
      });
    }
    UpdateParents(layer, std::span(parents).first(count), plies);
  }

  // Updates parents that each have a child which ends in `plies`. The first loop has no branches,
  // so the processor can overlap its memory accesses.
  void UpdateParents(Layer& layer, std::span<const Number> parents, int plies) const {
    std::uint8_t* const remaining_moves = layer.remaining_moves.data();
    const int moves_resolved = plies % 2 == 0 ? MoveList::kCapacity : 1;
    std::array<int, std::tuple_size_v<Batch>> before;
    for (std::size_t i = 0; i < parents.size(); ++i) {
      std::uint8_t& remaining = remaining_moves[parents[i]];
      before[i] = remaining;
      remaining = std::max(before[i] - moves_resolved, 0);
    }
    const auto ran_out = [&](int moves) {
      return static_cast<unsigned>(moves - 1) < static_cast<unsigned>(moves_resolved);
    };
    ForEachThatPasses(std::span<const int>(before).first(parents.size()), ran_out,
                      [&](std::size_t i) { Decide(layer, parents[i], plies + 1); });
  }

  void Decide(Layer& layer, std::size_t i, int plies) const {
    layer.remaining_moves[i] = 0;
    layer.values[i] = ByteForPlies(plies);
    layer.decided[plies % 2].push_back(holes_[i]);
  }

  const TableIndex& index_ = TableIndex::Get();
  const HoleIndex hole_index_;
  const std::span<const Pattern> holes_ = hole_index_.holes();
  const BlockedGoats rule_;
  const Links& links_;
  std::vector<GoatLines> lines_;              // By class.
  std::vector<std::array<Layer, 2>> layers_;  // By class, then side to move.
};

LayerCensus SlidingSolver::CensusOf(int number, Side side) const {
  const TigerClass& tigers = index_.Class(number);
  // Where the tigers are symmetric, a class holds some positions more than once.
  const auto is_first_image = [&](Pattern holes) {
    const Bitboard empty = tigers.GoatsOf(holes);
    return std::ranges::none_of(kSymmetries, [&](Symmetry symmetry) {
      return symmetry(tigers.tigers) == tigers.tigers && symmetry(empty) < empty;
    });
  };
  LayerCensus census;
  for (const Number i : hole_index_.in_file_order()) {
    CensusRow& row = census[Count(holes_[i]) - 1];
    const int distinct =
        tigers.images == std::ssize(kSymmetries) || is_first_image(holes_[i]) ? 1 : 0;
    const int plies = layers_[number][side].values[i] - 1;
    const Side winner = plies % 2 != 0 ? side : Opponent(side);
    (plies < 0 ? row.all.draws : row.all.wins[winner]) += 1;
    (plies < 0 ? row.distinct.draws : row.distinct.wins[winner]) += distinct;
    if (plies > row.longest[winner].plies) {
      row.longest[winner] = {plies,
                             index_.PositionAt(number, holes_[i] ^ kAllSlots, side, 0).Identity()};
    }
  }
  return census;
}

}  // namespace

absl::Status SolveSliding(const SolveJob& job, const Links& links, const WorkDone& on_work) {
  ASSIGN_OR_RETURN(const auto writer, TableWriter::Create(job.folder, job.IdFor(0)));
  ASSIGN_OR_RETURN(const LargeBuffer memory, LargeBuffer::Allocate(SlidingSolver::BytesNeeded()));
  SlidingSolver solver(job.rule, links, memory.As<std::uint8_t>());
  ParallelFor(kClassCount, job.threads,
              [&](int number, int) { RunWith(job.instructions, [&] { solver.Start(number); }); });

  // For the progress bar only: the work goes with the positions decided, which are about 3 in 4.
  const auto positions = static_cast<double>(PositionCount());
  double share_left = 1;
  for (int plies = 0;; ++plies) {
    std::atomic<std::size_t> decided = 0;
    ParallelFor(kClassCount, job.threads, [&](int number, int) {
      decided += RunWith(job.instructions, [&] { return solver.Step(number, plies); });
    });
    if (decided == 0) break;
    on_work(0, static_cast<double>(decided) / positions);
    share_left -= static_cast<double>(decided) / positions;
  }

  std::vector<HandCensus> parts(kClassCount);
  RETURN_IF_ERROR(TryParallelFor(kClassCount, job.threads, [&](int number, int) {
    for (const Side side : {kGoats, kTigers}) {
      parts[number][side] =
          RunWith(job.instructions, [&] { return solver.CensusOf(number, side); });
    }
    on_work(0, share_left / kClassCount);
    return writer->AddClass(number, solver.BlocksOf(number, job.IdFor(0)));
  }));
  FileCensus census;
  for (int number = 0; number < kClassCount; ++number) {
    for (const Side side : {kGoats, kTigers}) {
      AddCensus(census[0][side], parts[number][side], TableIndex::Get().Class(number).images);
    }
  }
  return writer->Finish(census);
}

}  // namespace baghchal
