#include "engine/solver/solve.h"
#include "engine/search/supervisor.h"
#include "engine/system/resources.h"
#include "engine/system/status_macros.h"
#include "messages/options.h"
#include "protocol/cli/commands.h"
#include "protocol/os/progress_bar.h"

namespace baghchal {
namespace {

std::uintmax_t SizeOnDisk(const SolveJob& job) {
  std::uintmax_t bytes = 0;
  for (const TableId id : job.Files()) bytes += file_size(job.folder / id.FileName());
  return bytes;
}

}  // namespace

CommandResult RunSolve(const TableSet& tables, const SolveRequest& request) {
  const SolveJob job = {.folder = tables.folder,
                        .rule = tables.rule,
                        .detail = request.distances ? Detail::kDistances : Detail::kResults,
                        .last_hand = request.sliding_only ? 0 : kGoatCount,
                        .threads = tables.threads};
  const Duration start = SteadyNow();
  bool had_work = false;
  ProgressBar bar("Solving");
  const absl::Status status = Solve(
      job,
      {.on_progress =
           [&](double done) {
             had_work = true;
             bar.Show(done);
           },
       .on_wait = [] { PrintToStderr("Waiting for another solve in the same folder to end."); },
       .on_unsound_file =
           [](const absl::Status& fault) { PrintWarning(msg::table_made_again(fault)); }});
  RETURN_IF_ERROR(status);

  if (had_work) {
    PrintLine((request.sliding_only ? "Solved the sliding phase in " : "Solved the game in ") +
              FormatSeconds(std::chrono::duration<double>(SteadyNow() - start).count()) + ".");
  } else {
    PrintLine("There was nothing left to solve.");
  }
  PrintLine(absl::StrCat("The tables (", SizeOnDisk(job) / kMebibyte, " MiB) are in ",
                         tables.folder.string()));
  if (tables.folder != TableFolder(kAutoTables).value_or("")) {
    PrintLine(
        "To use them, give that folder as --tables, as the Tables option, or in $BAGHCHAL_TABLES.");
  }
  return kExitDone;
}

}  // namespace baghchal
