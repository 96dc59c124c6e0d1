// Making, finding and probing the tables, and sampling positions with their exact values.
#include <chrono>

#include "clients/python/arrays/labels.h"
#include "clients/python/bindings/rows.h"
#include "clients/python/bindings/task.h"
#include "engine/oracle/critical_sampler.h"
#include "engine/oracle/position_sampler.h"
#include "engine/oracle/tables_in_memory.h"
#include "engine/oracle/tables_on_disk.h"
#include "engine/solver/solve.h"
#include "engine/tables/table.h"
#include "messages/options.h"
#include "messages/python.h"
#include "protocol/formats/notation/game_text.h"

namespace baghchal::python {
namespace {

// The outcome's sign, and the plies to the end.
using SignedValue = std::pair<int, std::optional<int>>;

SignedValue Signed(ExactValue value) { return {SignOf(value.outcome), value.plies}; }

// Sampling and labelling probe constantly, so checking for a stop at each probe is enough.
class StoppableOracle : public Oracle {
 public:
  StoppableOracle(const Oracle& oracle, const Task& task) : oracle_(oracle), task_(task) {}

  int last_hand() const override { return oracle_.last_hand(); }
  ExactValue Value(const Position& position) const override {
    task_.ThrowIfStopped();
    return oracle_.Value(position);
  }

 private:
  const Oracle& oracle_;
  const Task& task_;
};

std::vector<Position> SamplePositions(const Oracle& oracle, const std::string& kind, int count,
                                      std::uint64_t seed) {
  if (kind == "games") return SampleGamePositions(oracle, count, seed, CoreCount());
  if (kind == "uniform") return SampleUniformPositions(oracle.last_hand(), count, seed);
  std::vector<Position> positions;
  for (const CriticalPosition& critical : SampleCriticalPositions(oracle, count, seed, CoreCount()))
    positions.push_back(critical.position);
  return positions;
}

// Safe to share between threads.
class Tables {
 public:
  Tables(const std::filesystem::path& folder, const Rules& rules)
      : folder_(folder), rule_(rules.blocked_goats), on_disk_(folder, rule_) {}

  int last_hand() const { return on_disk_.last_hand(); }

  SignedValue Probe(const Game& game) const {
    if (!game.IsOver()) return Signed(on_disk_.Value(Covered(game)));
    const std::optional<Side> winner = Winner(game.Status());
    return Signed(
        {OutcomeFor(game.position().to_move(), winner), winner ? std::optional(0) : std::nullopt});
  }

  // Each action with its value, best first.
  std::vector<std::pair<int, SignedValue>> ProbeMoves(const Game& game) const {
    std::multimap<int, std::pair<int, SignedValue>> ranked;
    for (const Move move : game.IsOver() ? MoveList() : game.LegalMoves()) {
      const ExactValue value = on_disk_.Value(Covered(game).After(move)).OnePlyEarlier();
      ranked.insert({-value.SortKey(), {ActionOf(move), Signed(value)}});
    }
    std::vector<std::pair<int, SignedValue>> values;
    values.reserve(ranked.size());
    for (const auto& [rank, value] : ranked) values.push_back(value);
    return values;
  }

  // Makes later calls faster, unless memory is short.
  void Load(std::uint64_t spare_bytes, Task& task) {
    // Wait for another thread's load to end, unless this call is stopped first.
    std::unique_lock turn(mutex_, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(50))) task.ThrowIfStopped();
    if (in_memory_) return;
    const std::uint64_t bytes = TablesInMemory::BytesNeeded(last_hand(), CoreCount(), spare_bytes);
    if (AvailableMemory() < bytes) {
      task.notes.Add(msg::more_memory_is_faster(bytes / kMebibyte));
      return;
    }
    in_memory_ = Checked(
        TablesInMemory::Load(folder_, rule_, CoreCount(), [&](double) { task.ThrowIfStopped(); }));
    fastest_ = &*in_memory_;
  }

  void Sample(const std::string& kind, std::uint64_t seed, const Observations<std::int8_t>& array,
              const Task& task) const {
    const std::span<Observation> observations = RowsOf<Observation>(array, array.shape(0));
    const std::vector<Position> positions =
        SamplePositions(StoppableOracle(*fastest_, task), kind, observations.size(), seed);
    for (std::size_t i = 0; i < positions.size(); ++i)
      WriteObservation(positions[i], observations[i]);
  }

  void Label(const Observations<const std::int8_t>& observations, const Array<std::int8_t>& values,
             const Array<std::int8_t, kActionCount>& action_values, const Task& task) const {
    const std::size_t count = observations.shape(0);
    Check(baghchal::Label(StoppableOracle(*fastest_, task), rule_, CoreCount(),
                          RowsOf<const Observation>(observations, count),
                          RowsOf<std::int8_t>(values, count),
                          RowsOf<ActionValues>(action_values, count)));
  }

 private:
  const Position& Covered(const Game& game) const {
    if (game.rules().blocked_goats != rule_) Check(msg::tables_for_other_rule());
    Check(CheckCovered(on_disk_, game.position()));
    return game.position();
  }

  const std::filesystem::path folder_;
  const BlockedGoats rule_;
  const TablesOnDisk on_disk_;
  std::timed_mutex mutex_;  // For loading.
  std::optional<TablesInMemory> in_memory_;
  std::atomic<const Oracle*> fastest_ = &on_disk_;
};

// With 0 threads, it takes one for each core.
void SolveInto(const std::filesystem::path& folder, const Rules& rules, bool distances,
               bool sliding_only, int threads, Task& task) {
  const SolveJob job = {.folder = folder,
                        .rule = rules.blocked_goats,
                        .detail = distances ? Detail::kDistances : Detail::kResults,
                        .last_hand = sliding_only ? 0 : kGoatCount,
                        .threads = threads > 0 ? threads : CoreCount()};
  Check(Solve(job,
              {.on_progress = [&](double done) { task.progress = done; },
               .on_wait = [&] { task.notes.Add(msg::waiting_for_solve()); },
               .on_unsound_file =
                   [&](const absl::Status& fault) { task.notes.Add(msg::table_made_again(fault)); },
               .should_stop = task.ShouldStop()}));
}

std::optional<std::filesystem::path> DefaultFolder() {
  const absl::StatusOr<std::filesystem::path> folder = TableFolder(kAutoTables);
  return folder.ok() ? std::optional(*folder) : std::nullopt;
}

// The index is the number of goats in hand.
std::vector<std::string> PhaseNames() {
  std::vector<std::string> names;
  for (int hand = 0; hand <= kGoatCount; ++hand) names.emplace_back(kPhaseNames[PhaseOfHand(hand)]);
  return names;
}

}  // namespace

void BindTables(nb::module_& module) {
  module.attr("ILLEGAL") = kIllegalAction;
  module.attr("MAX_THREADS") = kMaxThreads;
  module.def("solve", SolveInto, WithoutGil());
  module.def("phase_names", PhaseNames);
  module.def("default_folder", DefaultFolder);
  module.def("has_tables", [](const std::filesystem::path& folder) {
    return !FindTables(folder, BlockedGoats::kDraw).empty() ||
           !FindTables(folder, BlockedGoats::kLoss).empty();
  });
  module.def("check_memory", [](std::uint64_t bytes) { Check(CheckMemoryAvailable(bytes)); });

  nb::class_<Tables>(module, "Tables")
      .def(nb::init<const std::filesystem::path&, const Rules&>())
      .def("last_hand", &Tables::last_hand)
      .def("probe", &Tables::Probe)
      .def("probe_moves", &Tables::ProbeMoves)
      .def("load", &Tables::Load, WithoutGil())
      .def("sample", &Tables::Sample, WithoutGil())
      .def("label", &Tables::Label, WithoutGil());
}

}  // namespace baghchal::python
