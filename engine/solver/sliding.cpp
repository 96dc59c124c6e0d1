// Retrograde analysis. Round d takes the positions that end in d plies, and visits their parents.
// If the side to move loses, every parent wins in d + 1. If it wins, each parent has one move fewer
// left to try, and a parent with none left loses in d + 1. What is never decided is a draw.
//
// Each class reads its neighbours' lists and writes only its own, so threads need no locks. A
// position is held as its holes (the empty slots), of which there are at most five.
#include "engine/solver/phases.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <iterator>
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
  std::span<std::uint8_t> remaining_moves;      // Moves not yet known to lose; 0 once decided.
  std::array<std::vector<Pattern>, 2> decided;  // By the parity of the distance.
};

using Number = HoleIndex::Number;
using Batch = std::array<Number, 1024>;

// An entry for each slot, padded with zeros up to index 32, which is countr_zero of no holes.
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

  // A mask of the lines along which a goat can slide.
  std::uint64_t Slides(Pattern holes) const {
    return XorOverHoles<kCapturesToWin>(holes, lines_at_);
  }

  // Calls visit(holes after the slide) for each slide.
  template <typename Visitor>
  void ForEachSlide(Pattern holes, Visitor visit) const {
    for (std::uint64_t slides = Slides(holes); slides != 0; slides &= slides - 1)
      visit(holes ^ ends_[std::countr_zero(slides)]);
  }

 private:
  BySlot<std::uint64_t> lines_at_{};
  std::array<Pattern, 64> ends_{};
};

class SlidingSolver {
 public:
  // The memory must be zero, and have two bytes for each position: a value and a count of moves.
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
    StartTigers(number);
    StartGoats(number);
  }

  // Runs one round for a class. Returns how many of its positions end in `plies` + 1.
  std::size_t Step(int number, int plies) {
    for (Layer& layer : layers_[number]) layer.decided[(plies + 1) % 2] = std::vector<Pattern>();
    if (plies == 1) DecideLostToAFifthCapture(number);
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

  HandCensus CensusOf(int number) const;

 private:
  // With four goats captured, most slides allow a fifth capture. Leaving them out of the count of
  // remaining moves is much quicker than subtracting them one by one in round 1.
  void StartGoats(int number) {
    Layer& layer = layers_[number][kGoats];
    const GoatLines& lines = lines_[number];
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      const Pattern holes = holes_[i];
      if (Count(holes) < kCapturesToWin) {
        layer.remaining_moves[i] = std::popcount(lines.Slides(holes));
      } else if (layers_[number][kTigers].values[i] != ByteForPlies(1)) {
        lines.ForEachSlide(
            holes, [&](Pattern parent) { ++layer.remaining_moves[hole_index_.NumberOf(parent)]; });
      }
    }
    if (rule_ == BlockedGoats::kDraw) return;
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      if (lines.Slides(holes_[i]) == 0) Decide(layer, i, 0);
    }
  }

  // The goats lose in two plies if they have slides, but none that StartGoats counted.
  void DecideLostToAFifthCapture(int number) {
    Layer& layer = layers_[number][kGoats];
    const auto is_zero = [](std::uint8_t moves) { return moves == 0; };
    ForEachThatPasses<std::uint8_t>(layer.remaining_moves, is_zero, [&](std::size_t i) {
      if (layer.values[i] == 0 && lines_[number].Slides(holes_[i]) != 0) Decide(layer, i, 2);
    });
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
      // A win by a fifth capture is not queued, since StartGoats has handled its parents.
      const bool wins = moves[i] >= kJump && Count(holes_[i]) == kCapturesToWin;
      layer.remaining_moves[i] = wins ? 0 : moves[i] % kJump;
      layer.values[i] = wins ? ByteForPlies(1) : 0;
      if (moves[i] == 0) Decide(layer, i, 0);
    }
  }

  // Undoing a goat's slide is itself a slide, and the tigers' class does not change.
  void UndoGoatMoves(int number, int plies) {
    Layer& layer = layers_[number][kGoats];
    const GoatLines& lines = lines_[number];
    Batch parents;
    std::size_t count = 0;
    for (const Pattern holes : layers_[number][kTigers].decided[plies % 2]) {
      lines.ForEachSlide(holes,
                         [&](Pattern parent) { parents[count++] = hole_index_.NumberOf(parent); });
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

HandCensus SlidingSolver::CensusOf(int number) const {
  const TigerClass& tigers = index_.Class(number);
  // Where the tigers are symmetric, a class holds some positions more than once.
  std::vector<Symmetry> symmetries;
  std::ranges::copy_if(kSymmetries, std::back_inserter(symmetries),
                       [&](Symmetry symmetry) { return symmetry(tigers.tigers) == tigers.tigers; });
  const auto is_first_image = [&](Pattern holes) {
    const Bitboard empty = tigers.GoatsOf(holes);
    return std::ranges::none_of(symmetries,
                                [&](Symmetry symmetry) { return symmetry(empty) < empty; });
  };

  // How many positions have each value, by side to move and goats captured.
  struct Histogram {
    std::array<std::uint16_t, 256> all{};
    std::array<std::uint16_t, 256> distinct{};
    std::array<Number, 256> first;
  };
  std::array<std::array<Histogram, kCapturesToWin>, 2> histograms;
  for (const Number i : hole_index_.in_file_order()) {
    const int distinct = symmetries.size() == 1 || is_first_image(holes_[i]) ? 1 : 0;
    for (const Side side : {kGoats, kTigers}) {
      Histogram& histogram = histograms[side][Count(holes_[i]) - 1];
      const DistanceByte value = layers_[number][side].values[i];
      if (histogram.all[value]++ == 0) histogram.first[value] = i;
      histogram.distinct[value] += distinct;
    }
  }

  HandCensus census;
  for (const Side side : {kGoats, kTigers}) {
    for (int captured = 0; captured < kCapturesToWin; ++captured) {
      const auto& [all, distinct, first] = histograms[side][captured];
      CensusRow& row = census[side][captured];
      row.all.draws = all[0];
      row.distinct.draws = distinct[0];
      for (int plies = 0; plies + 1 < std::ssize(all); ++plies) {
        const DistanceByte value = ByteForPlies(plies);
        if (all[value] == 0) continue;
        const Side winner = ExactValue::EndsIn(plies).WinnerIf(side);
        row.all.wins[winner] += all[value];
        row.distinct.wins[winner] += distinct[value];
        row.longest[winner] = {
            plies, index_.PositionAt(number, holes_[first[value]] ^ kAllSlots, side, 0).Identity()};
      }
    }
  }
  return census;
}

}  // namespace

absl::Status SolveSliding(const SolveJob& job, const Links& links, const WorkDone& on_work) {
  ASSIGN_OR_RETURN(const auto writer, TableWriter::Create(job.folder, job.IdFor(0)));
  const std::size_t positions = std::size_t{2} * kClassCount * TableIndex::Get().LayerSize(0);
  ASSIGN_OR_RETURN(const LargeBuffer memory, LargeBuffer::Allocate(2 * positions));
  SlidingSolver solver(job.rule, links, memory.As<std::uint8_t>());
  ParallelFor(kClassCount, job.threads,
              [&](int number, int) { RunWith(job.instructions, [&] { solver.Start(number); }); });

  // The progress bar follows the positions decided, which end up at about 3 in 4.
  double share_left = 1;
  for (int plies = 0;; ++plies) {
    std::atomic<std::size_t> decided = 0;
    ParallelFor(kClassCount, job.threads, [&](int number, int) {
      decided += RunWith(job.instructions, [&] { return solver.Step(number, plies); });
    });
    if (decided == 0) break;
    const double share = static_cast<double>(decided) / static_cast<double>(positions);
    on_work(0, share);
    share_left -= share;
  }

  std::vector<HandCensus> parts(kClassCount);
  RETURN_IF_ERROR(TryParallelFor(kClassCount, job.threads, [&](int number, int) {
    parts[number] = RunWith(job.instructions, [&] { return solver.CensusOf(number); });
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
