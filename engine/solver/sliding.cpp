// Retrograde analysis. Round d takes the positions that end in d plies, and visits their parents.
// If the side to move loses, every parent wins in d + 1. If it wins, each parent has one move fewer
// left to try, and a parent with none left loses in d + 1. What is never decided is a draw.
//
// Each class reads its neighbours' lists and writes only its own, so threads need no locks. A
// position is held as its holes (the empty slots), of which there are at most five.
#include "engine/solver/phases.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "engine/tables/table_writer.h"

namespace baghchal {
namespace {

// One class with one side to move.
struct Layer {
  std::vector<DistanceByte> values;
  std::vector<std::uint8_t> remaining_moves;    // Not yet known to lose; 0 once the value is final.
  std::array<std::vector<Pattern>, 2> decided;  // By the parity of the distance.
};

using Batch = std::array<std::uint32_t, 1024>;

class SlidingSolver {
 public:
  SlidingSolver(BlockedGoats rule, const Links& links)
      : rule_(rule), links_(links), holes_(index_.PatternsOf(0)), layers_(kClassCount) {
    for (Pattern& pattern : holes_) pattern ^= kAllSlots;
  }

  void Start(int number) {
    for (Layer& layer : layers_[number]) {
      layer.values.resize(holes_.size());
      layer.remaining_moves.resize(holes_.size());
    }
    StartGoats(number);
    StartTigers(number);
  }

  // Returns how many positions the class now has that end in `plies` + 1.
  std::size_t Step(int number, int plies) {
    // Round 0 keeps its list, which already has the wins in one by a fifth capture.
    if (plies > 0) {
      for (Layer& layer : layers_[number]) layer.decided[(plies + 1) % 2] = std::vector<Pattern>();
    }
    UndoGoatMoves(number, plies);
    UndoTigerMoves(number, plies);
    return layers_[number][kGoats].decided[(plies + 1) % 2].size() +
           layers_[number][kTigers].decided[(plies + 1) % 2].size();
  }

  std::vector<Block> BlocksOf(int number, TableId id) const {
    std::vector<Block> blocks(BlocksPerClass(id));
    std::memcpy(blocks.data(), layers_[number][kTigers].values.data(), holes_.size());
    return blocks;
  }

  LayerCensus CensusOf(int number, Side side) const;

 private:
  std::array<Pattern, kSlotCount> NeighbouringSlots(int number) const {
    const TigerClass& tigers = index_.Class(number);
    std::array<Pattern, kSlotCount> neighbours{};
    for (int slot = 0; slot < kSlotCount; ++slot) {
      neighbours[slot] = tigers.PatternOf(kStepsFrom[tigers.point_of_slot[slot]] & ~tigers.tigers);
    }
    return neighbours;
  }

  void StartGoats(int number) {
    Layer& layer = layers_[number][kGoats];
    const auto neighbours = NeighbouringSlots(number);
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      int moves = 0;
      for (const int hole : PointsOf(holes_[i])) moves += Count(neighbours[hole] & ~holes_[i]);
      layer.remaining_moves[i] = moves;
      if (moves == 0 && rule_ == BlockedGoats::kLoss) Decide(layer, i, holes_[i], 0);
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
      if (moves[i] == 0) Decide(layer, i, holes_[i], 0);
      if (moves[i] >= kJump && Count(holes_[i]) == kCapturesToWin) Decide(layer, i, holes_[i], 1);
    }
  }

  // Undoing a goat's slide is itself a slide, and the tigers' class does not change.
  void UndoGoatMoves(int number, int plies) {
    const std::vector<Pattern>& children = layers_[number][kTigers].decided[plies % 2];
    if (children.empty()) return;
    const auto neighbours = NeighbouringSlots(number);
    Batch parents;
    std::size_t count = 0;
    for (const Pattern holes : children) {
      for (const int hole : PointsOf(holes)) {
        for (const int goat : PointsOf(neighbours[hole] & ~holes)) {
          parents[count++] = holes ^ Pattern { 1 } << hole ^ Pattern { 1 } << goat;
        }
      }
      if (count + MoveList::kCapacity <= parents.size()) continue;
      UpdateParents(layers_[number][kGoats], std::span(parents).first(std::exchange(count, 0)),
                    plies);
    }
    UpdateParents(layers_[number][kGoats], std::span(parents).first(count), plies);
  }

  void UndoTigerMoves(int number, int plies) {
    Batch parents;
    for (const Link& link : links_[number]) {
      const Pattern emptied = link.child_empty;
      std::span<const Pattern> children = layers_[link.child_class][kGoats].decided[plies % 2];
      while (!children.empty()) {
        const std::size_t taken = std::min(children.size(), parents.size());
        std::size_t count = 0;
        for (const Pattern holes : children.first(taken)) {
          parents[count] = holes ^ emptied;
          count += (holes & emptied) == emptied ? 1 : 0;
        }
        for (Pattern& holes : std::span(parents).first(count))
          holes = link.ToParentSlots(holes) | link.landing;
        UpdateParents(layers_[number][kTigers], std::span(parents).first(count), plies);
        children = children.subspan(taken);
      }
    }
  }

  // Updates parents that each have a child which ends in `plies`. The loops have no unpredictable
  // branches, so the processor can overlap their memory accesses.
  void UpdateParents(Layer& layer, std::span<const Pattern> parents, int plies) const {
    Batch offsets;
    for (std::size_t i = 0; i < parents.size(); ++i)
      offsets[i] = index_.Rank(parents[i] ^ kAllSlots) - first_rank_;

    std::uint8_t* const remaining_moves = layer.remaining_moves.data();
    const int moves_resolved = plies % 2 == 0 ? MoveList::kCapacity : 1;
    Batch decided;
    std::size_t count = 0;
    for (std::size_t i = 0; i < parents.size(); ++i) {
      const int before = remaining_moves[offsets[i]];
      remaining_moves[offsets[i]] = std::max(before - moves_resolved, 0);
      decided[count] = i;
      count += static_cast<unsigned>(before - 1) < static_cast<unsigned>(moves_resolved) ? 1 : 0;
    }
    for (const std::size_t i : std::span(decided).first(count))
      Decide(layer, offsets[i], parents[i], plies + 1);
  }

  static void Decide(Layer& layer, std::size_t i, Pattern holes, int plies) {
    layer.remaining_moves[i] = 0;
    layer.values[i] = ByteForPlies(plies);
    layer.decided[plies % 2].push_back(holes);
  }

  const TableIndex& index_ = TableIndex::Get();
  const std::uint32_t first_rank_ = index_.FirstRank(0);
  const BlockedGoats rule_;
  const Links& links_;
  std::vector<Pattern> holes_;                // Of each position of a class.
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
  for (std::size_t i = 0; i < holes_.size(); ++i) {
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
  SlidingSolver solver(job.rule, links);
  ParallelFor(kClassCount, job.threads,
              [&](int number, int) { RunWith(job.instructions, [&] { solver.Start(number); }); });

  // For the progress bar only: the work goes with the positions decided, which are about 3 in 4.
  const double positions = 2.0 * kClassCount * TableIndex::Get().LayerSize(0);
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
