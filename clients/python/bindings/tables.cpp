// Making, finding and probing the tables, and sampling positions with their exact values.
#include <nanobind/stl/shared_ptr.h>

#include "clients/python/arrays/labels.h"
#include "clients/python/bindings/rows.h"
#include "clients/python/bindings/task.h"
#include "engine/oracle/critical_sampler.h"
#include "engine/oracle/position_sampler.h"
#include "engine/oracle/tables_in_memory.h"
#include "engine/oracle/tables_on_disk.h"
#include "engine/solver/solve.h"
#include "engine/system/status_macros.h"
#include "engine/tables/table.h"
#include "engine/tables/tablebase.h"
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

TablesInMemory LoadTables(const std::filesystem::path& folder, const Rules& rules, int last_hand,
                          const Task& task) {
  const std::uint64_t bytes = TablesInMemory::BytesNeeded(last_hand, CoreCount());
  absl::StatusOr<TablesInMemory> tables = CatchExceptions([&]() -> absl::StatusOr<TablesInMemory> {
    RETURN_IF_ERROR(CheckMemoryAvailable(bytes));
    return TablesInMemory::Load(folder, rules.blocked_goats, CoreCount(),
                                [&](double) { task.ThrowIfStopped(); });
  });
  if (absl::IsResourceExhausted(tables.status()))
    ThrowIfError(msg::tables_do_not_fit(bytes / kMebibyte, tables.status()));
  return ValueOrThrow(std::move(tables));
}

// Safe to share between threads. Sample and Label run without the GIL and take no lock, so a
// process may fork while they run.
class Tables {
 public:
  Tables(const std::filesystem::path& folder, const Rules& rules, std::shared_ptr<BlockStore> store)
      : rule_(rules.blocked_goats),
        oracle_(std::make_shared<TablesOnDisk>(folder, rule_, std::move(store))),
        distances_(folder) {}

  int last_hand() const { return oracle_->last_hand(); }
  // No other thread may have this object yet.
  void Use(std::shared_ptr<TablesInMemory> tables) { oracle_ = std::move(tables); }

  SignedValue Probe(const Game& game) const {
    if (!game.IsOver()) return Signed(ValueOf(Covered(game)));
    const std::optional<Side> winner = Winner(game.Status());
    return Signed(
        {OutcomeFor(game.position().to_move(), winner), winner ? std::optional(0) : std::nullopt});
  }

  // Each action with its value, best first.
  std::vector<std::pair<int, SignedValue>> ProbeMoves(const Game& game) const {
    std::multimap<int, std::pair<int, SignedValue>> ranked;
    for (const Move move : game.IsOver() ? MoveList() : game.LegalMoves()) {
      const ExactValue value = ValueOf(Covered(game).After(move)).OnePlyEarlier();
      ranked.insert({-value.SortKey(), {ActionOf(move), Signed(value)}});
    }
    std::vector<std::pair<int, SignedValue>> values;
    values.reserve(ranked.size());
    for (const auto& [rank, value] : ranked) values.push_back(value);
    return values;
  }

  void Sample(const std::string& kind, std::uint64_t seed, const Observations<std::int8_t>& array,
              const Task& task) const {
    const std::span<Observation> observations = RowsOf<Observation>(array, array.shape(0));
    const std::vector<Position> positions =
        SamplePositions(StoppableOracle(*oracle_, task), kind, observations.size(), seed);
    for (std::size_t i = 0; i < positions.size(); ++i)
      WriteObservation(positions[i], observations[i]);
  }

  void Label(const Observations<const std::int8_t>& observations, const Array<std::int8_t>& values,
             const Array<std::int8_t, kActionCount>& action_values, const Task& task) const {
    const std::size_t count = observations.shape(0);
    ThrowIfError(baghchal::Label(StoppableOracle(*oracle_, task), rule_, CoreCount(),
                                 RowsOf<const Observation>(observations, count),
                                 RowsOf<std::int8_t>(values, count),
                                 RowsOf<ActionValues>(action_values, count)));
  }

 private:
  const Position& Covered(const Game& game) const {
    if (game.rules().blocked_goats != rule_) ThrowIfError(msg::tables_for_other_rule());
    ThrowIfError(CheckCovered(*oracle_, game.position()));
    return game.position();
  }

  // The oracle is faster, but it has no distances in the placement phase.
  ExactValue ValueOf(const Position& position) const {
    const bool has_distance =
        position.captured() == kCapturesToWin || distances_.HasDistance(position, rule_);
    if (has_distance && !position.IsSlidingPhase()) {
      if (const std::optional<ExactValue> value = distances_.Probe(position, rule_)) return *value;
    }
    return oracle_->Value(position);
  }

  const BlockedGoats rule_;
  std::shared_ptr<const Oracle> oracle_;
  const Tablebase distances_;  // Used only with the GIL, so no fork finds one of its locks held.
};

// With 0 threads, it takes one for each core.
void SolveInto(const std::filesystem::path& folder, const Rules& rules, bool distances,
               bool sliding_only, int threads, Task& task) {
  const SolveJob job = {.folder = folder,
                        .rule = rules.blocked_goats,
                        .detail = distances ? Detail::kDistances : Detail::kResults,
                        .last_hand = sliding_only ? 0 : kGoatCount,
                        .threads = threads > 0 ? threads : CoreCount()};
  ThrowIfError(Solve(
      job, {.on_progress = [&](double done) { task.progress = done; },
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
  module.def("check_memory",
             [](std::uint64_t bytes) { ThrowIfError(CheckMemoryAvailable(bytes)); });

  nb::class_<BlockStore>(module, "BlockStore", nb::is_weak_referenceable()).def(nb::init<>());
  nb::class_<TablesInMemory>(module, "TablesInMemory", nb::is_weak_referenceable())
      .def_static("load", LoadTables, WithoutGil());
  nb::class_<Tables>(module, "Tables")
      .def(nb::init<const std::filesystem::path&, const Rules&, std::shared_ptr<BlockStore>>())
      .def("use", &Tables::Use)
      .def("last_hand", &Tables::last_hand)
      .def("probe", &Tables::Probe)
      .def("probe_moves", &Tables::ProbeMoves)
      .def("sample", &Tables::Sample, WithoutGil())
      .def("label", &Tables::Label, WithoutGil());
}

}  // namespace baghchal::python
