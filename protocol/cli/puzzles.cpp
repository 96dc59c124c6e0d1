#include "engine/system/status_macros.h"
#include "messages/engine.h"
#include "messages/shell.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/reports/json.h"
#include "protocol/formats/reports/puzzle_text.h"
#include "protocol/os/progress_bar.h"

namespace baghchal {
namespace {

constexpr int kMaxGamesForOne = 1'000;

// The solutions are printed last, so that they do not spoil the puzzles. A sheet has them too.
void PrintLast(std::span<const Puzzle> puzzles, const PuzzlesRequest& request) {
  if (puzzles.empty()) return;
  if (request.html) return Print(PuzzlesAsSheet(puzzles, request.rules));
  PrintLine("Solutions:");
  for (int number = 0; const Puzzle& puzzle : puzzles) PrintLine(SolutionAsText(puzzle, ++number));
}

}  // namespace

CommandResult RunPuzzles(Settings settings, PuzzlesRequest request) {
  if (request.kind == PuzzleRequest::Kind::kHold && request.win_in)
    return PrintError(msg::win_in_with_hold(), kExitWrongUsage);
  settings.OpenTables(PrintToStderr);
  request.rules = settings.rules;
  absl::StatusOr<PuzzleMaker> maker = PuzzleMaker::Create(settings.engine.tablebase, request);
  if (msg::hold_needs_tables.IsCauseOf(maker.status())) return msg::tables_needed(maker.status());
  RETURN_IF_ERROR(maker.status());
  ProgressBar bar("Puzzles");
  std::vector<Puzzle> held_back;
  absl::StatusOr<Puzzle> puzzle = Puzzle();
  for (int made = 0; made < request.count && !OutputError();) {
    bar.Show(static_cast<double>(made) / request.count);
    puzzle = maker->Next(kMaxGamesForOne);
    if (!puzzle.ok()) break;
    ++made;
    if (request.json || request.pgn) {
      PrintLine(request.json ? PuzzleAsJson(*puzzle) : PuzzleAsPgn(*puzzle, made, request.rules));
      continue;
    }
    if (!request.html) PrintLine(PuzzleAsText(*puzzle, made));
    held_back.push_back(*puzzle);
  }
  PrintLast(held_back, request);
  RETURN_IF_ERROR(puzzle.status());
  return kExitDone;
}

}  // namespace baghchal
