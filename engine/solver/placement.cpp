#include "engine/solver/phases.h"

#include <memory>

#include "engine/solver/class_store.h"
#include "engine/solver/counting.h"
#include "engine/solver/packing.h"
#include "engine/solver/turns.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "engine/tables/table_writer.h"

namespace baghchal {
namespace {

// Only the goats-to-move values are held for all classes. A class's tigers-to-move values go into a
// thread's scratch space, and give the next hand's goats-to-move values while still in cache.
template <typename Values>
class PlacementSolver {
 public:
  PlacementSolver(const SolveJob& job, const Links& links, const WorkDone& on_work)
      : job_(job), links_(links), on_work_(on_work), store_(links, sizeof(Values)) {}

  absl::Status Run(const TableFile& solved) {
    ASSIGN_OR_RETURN(scratch_, LargeBuffer::Allocate(job_.threads * sizeof(Values)));
    RETURN_IF_ERROR(Load(solved));
    for (int hand = solved.id().in_hand + 1; hand <= job_.last_hand; ++hand)
      RETURN_IF_ERROR(SolveHand(hand));
    return absl::OkStatus();
  }

 private:
  absl::Status Load(const TableFile& solved) {
    const int hand = solved.id().in_hand;
    RETURN_IF_ERROR(
        TryParallelFor(kClassCount, job_.threads, [&](int number, int thread) -> absl::Status {
          ASSIGN_OR_RETURN(const std::vector<Block> blocks, solved.ReadClass(number));
          UnpackClass(job_.instructions, blocks, solved.id(), ScratchOf(thread));
          return AddGoatsTurn(number, ScratchOf(thread), hand + 1);
        }));
    SumCensus(kGoats, hand + 1);
    return absl::OkStatus();
  }

  absl::Status SolveHand(int hand) {
    std::unique_ptr<TableWriter> writer;
    if (hand % kHandsPerFile == 0) {
      ASSIGN_OR_RETURN(writer, TableWriter::Create(job_.folder, job_.IdFor(hand)));
    }
    store_.Advance();
    RETURN_IF_ERROR(TryParallelFor(kClassCount, job_.threads, [&](int number, int thread) {
      Values& values = ScratchOf(thread);
      AddTigersTurn(number, values, hand);
      if (hand < job_.last_hand) RETURN_IF_ERROR(AddGoatsTurn(number, values, hand + 1));
      if (writer)
        RETURN_IF_ERROR(writer->AddClass(number, PackClass(job_.instructions, values, hand)));
      on_work_(hand, 1.0 / kClassCount);
      return absl::OkStatus();
    }));
    SumCensus(kTigers, hand);
    if (hand < job_.last_hand) SumCensus(kGoats, hand + 1);
    return writer ? writer->Finish({census_[hand], census_[hand - 1]}) : absl::OkStatus();
  }

  void AddTigersTurn(int number, Values& values, int hand) {
    const auto goats_turn_of = [&](int child) -> const Values& {
      return *static_cast<const Values*>(store_.Old(child));
    };
    SolveTigersTurn<Values>(job_.instructions, links_[number], hand, goats_turn_of, values);
    store_.ReleaseChildrenOf(number);
    Count(values, {number, kTigers, hand});
  }

  absl::Status AddGoatsTurn(int number, const Values& after, int hand) {
    ASSIGN_OR_RETURN(void* memory, store_.AllocateNew(number));
    Values& values = *static_cast<Values*>(memory);
    SolveGoatsTurn(job_.instructions, after, hand, values);
    Count(values, {number, kGoats, hand});
    return absl::OkStatus();
  }

  void Count(const Values& values, const ClassLayer& layer) {
    class_census_[layer.class_number][layer.to_move] = CountClass(job_.instructions, values, layer);
  }

  // Sums in class order, so that the example of a longest win does not depend on the threads.
  void SumCensus(Side side, int hand) {
    for (int number = 0; number < kClassCount; ++number) {
      AddCensus(census_[hand][side], class_census_[number][side],
                TableIndex::Get().Class(number).images);
    }
  }

  Values& ScratchOf(int thread) const { return scratch_.As<Values>()[thread]; }

  const SolveJob& job_;
  const Links& links_;
  const WorkDone& on_work_;
  ClassStore store_;
  LargeBuffer scratch_;
  std::vector<HandCensus> class_census_ = std::vector<HandCensus>(kClassCount);
  std::array<HandCensus, kGoatCount + 1> census_;
};

}  // namespace

absl::Status SolvePlacement(const SolveJob& job, const TableFile& solved, const Links& links,
                            const WorkDone& on_work) {
  if (job.detail == Detail::kResults)
    return PlacementSolver<ClassResults>(job, links, on_work).Run(solved);
  return PlacementSolver<ClassDistances>(job, links, on_work).Run(solved);
}

std::size_t MemoryForPlacement(const SolveJob& job, const Links& links) {
  constexpr int kClassesPerThread = 4;  // The scratch values, their packed blocks, and some slack.
  return (ClassStore::PeakClasses(links) + kClassesPerThread * job.threads) *
         (job.detail == Detail::kResults ? sizeof(ClassResults) : sizeof(ClassDistances));
}

}  // namespace baghchal
