// Making the tables.
#include "engine/solver/solve.h"

#include "clients/python/bindings/binding.h"
#include "clients/python/bindings/task.h"
#include "messages/options.h"
#include "messages/python.h"

namespace baghchal::python {
namespace {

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

}  // namespace

void BindSolve(nb::module_& module) {
  module.attr("MAX_THREADS") = kMaxThreads;
  module.def("solve", SolveInto, WithoutGil());
}

}  // namespace baghchal::python
