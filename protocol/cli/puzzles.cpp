#include "engine/system/status_macros.h"
#include "messages/engine.h"
#include "messages/shell.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/json.h"
#include "protocol/formats/reports/reason_text.h"
#include "protocol/os/progress_bar.h"

namespace baghchal {
namespace {

constexpr int kMaxGamesForOne = 1'000;

std::string TaskOf(const Puzzle& puzzle) {
  return "The " + FormatSide(puzzle.position.to_move()) +
         (puzzle.win_in ? " win in " + Counted(*puzzle.win_in, "move")
                        : " have only one move that holds the draw");
}

}  // namespace

// The solutions are printed last, so that they do not spoil the puzzles.
CommandResult RunPuzzles(Settings settings, PuzzlesRequest request) {
  if (request.kind == PuzzleRequest::Kind::kHold && request.win_in)
    return PrintError(msg::win_in_with_hold(), kExitWrongUsage);
  settings.OpenTables(PrintToStderr);
  request.rules = settings.rules;
  absl::StatusOr<PuzzleMaker> maker = PuzzleMaker::Create(settings.engine.tablebase, request);
  if (msg::hold_needs_tables.IsCauseOf(maker.status())) return msg::tables_needed(maker.status());
  RETURN_IF_ERROR(maker.status());
  ProgressBar bar("Puzzles");
  std::string solutions;
  absl::StatusOr<Puzzle> puzzle = Puzzle();
  for (int made = 0; made < request.count && !OutputError();) {
    bar.Show(static_cast<double>(made) / request.count);
    puzzle = maker->Next(kMaxGamesForOne);
    if (!puzzle.ok()) break;
    ++made;
    if (request.json) {
      PrintLine(PuzzleAsJson(*puzzle));
      continue;
    }
    PrintLine(absl::StrCat("Puzzle ", made, " (", kGradeNames[static_cast<int>(puzzle->grade())],
                           "): ", TaskOf(*puzzle), ".\n\n", DrawBoard(Game(puzzle->position)),
                           "\n"));
    absl::StrAppend(&solutions, "\n", made, ". ", FormatMoves(puzzle->line));
    for (const Reason& reason : puzzle->reasons) {
      absl::StrAppend(&solutions, "\n   ",
                      ShowReason(Game(puzzle->position), 0, reason, puzzle->outcome()));
    }
  }
  if (!solutions.empty()) PrintLine("Solutions:" + solutions);
  RETURN_IF_ERROR(puzzle.status());
  return kExitDone;
}

}  // namespace baghchal
