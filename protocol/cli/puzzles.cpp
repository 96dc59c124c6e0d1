#include "protocol/cli/puzzles.h"

#include "protocol/io/progress_bar.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/options/table_news.h"
#include "protocol/reports/json.h"

namespace baghchal {
namespace {

constexpr int kMostGamesForOne = 1'000;

std::string TaskOf(const Puzzle& puzzle) {
  return "The " + FormatSide(puzzle.position.to_move()) +
         (puzzle.win_in ? " win in " + Counted(*puzzle.win_in, "move")
                        : " have only one move that holds the draw");
}

}  // namespace

// The solutions come last, so that they spoil nothing.
ExitStatus RunPuzzles(const EngineOptions& options, const PuzzlesRequest& request) {
  if (request.kind == PuzzleRequest::Kind::kHold && request.win_in) {
    PrintError(Refuse("--win-in does not go with --kind hold"));
    return kExitWrongUsage;
  }
  absl::StatusOr<PuzzleMaker> maker = PuzzleMaker::Create(options, request);
  if (!maker.ok()) return PrintError(maker.status());
  ProgressBar bar("Puzzles");
  std::string solutions;
  int made = 0;
  while (made < request.count) {
    bar.Show(static_cast<double>(made) / request.count);
    const std::optional<Puzzle> puzzle = maker->Next(kMostGamesForOne);
    PrintTableNews(maker->TakeTableNews());
    if (!puzzle) break;
    ++made;
    if (request.json) {
      PrintLine(PuzzleAsJson(*puzzle));
      continue;
    }
    PrintLine(absl::StrCat("Puzzle ", made, " (", kGradeNames[static_cast<int>(puzzle->grade())],
                           "): ", TaskOf(*puzzle), ".\n\n", DrawBoard(Game(puzzle->position)),
                           "\n"));
    absl::StrAppend(&solutions, "\n", made, ". ", FormatMoves(puzzle->line));
  }
  if (!solutions.empty()) PrintLine("Solutions:" + solutions);
  if (made == request.count) return kExitDone;
  return PrintError(
      Refuse(WithCommas(kMostGamesForOne), " games gave no further puzzle of this kind and grade"));
}

}  // namespace baghchal
