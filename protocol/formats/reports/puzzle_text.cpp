#include "protocol/formats/reports/puzzle_text.h"

#include "absl/strings/str_join.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/reports/analysis_text.h"
#include "protocol/formats/reports/page.h"
#include "protocol/formats/reports/reason_text.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

constexpr const char* kSheetStyle =
#include "puzzle_sheet.css.inc"
    ;

std::string GradeOf(const Puzzle& puzzle) { return kGradeNames[static_cast<int>(puzzle.grade())]; }

std::string HeadingOf(const Puzzle& puzzle, int number) {
  return absl::StrCat("Puzzle ", number, " (", GradeOf(puzzle), ")");
}

std::vector<std::string> ShowReasons(const Puzzle& puzzle, std::span<const Reason> reasons,
                                     Outcome outcome) {
  std::vector<std::string> sentences;
  for (const Reason& reason : reasons)
    sentences.push_back(ShowReason(Game(puzzle.position), 0, reason, outcome));
  return sentences;
}

// Why a move loses: a reason that follows the move itself, or else the start of its punishment.
std::string Refute(const Puzzle& puzzle, const Refutation& wrong) {
  const std::string start = FormatMove(wrong.move) + "? ";
  for (const Reason& reason : wrong.review.reasons) {
    if (reason.line.front() == wrong.move)
      return start + ShowReason(Game(puzzle.position), 0, reason, Outcome::kLoss);
  }
  const std::vector<Move> line = wrong.review.mistake->LineOf(wrong.move);
  const std::vector<Move> shown = Shortened(line);
  return absl::StrCat(start, "The ", FormatSide(Opponent(wrong.review.side)),
                      " win. See: ", FormatNumberedMoves(Game(puzzle.position), 0, shown),
                      shown.size() < line.size() ? " ..." : "");
}

// The reasons for the solution, and then those against each other move.
std::vector<std::string> ExplainSolution(const Puzzle& puzzle) {
  std::vector<std::string> sentences = ShowReasons(puzzle, puzzle.reasons, puzzle.outcome());
  for (const Refutation& wrong : puzzle.refutations) sentences.push_back(Refute(puzzle, wrong));
  return sentences;
}

Variation VariationOf(const Puzzle& puzzle, const Refutation& wrong, const Rules& rules) {
  Variation line = {wrong.review.mistake->LineOf(wrong.move)};
  line.annotations[1] = {{"?"}, ShowReasons(puzzle, wrong.review.reasons, Outcome::kLoss)};
  const Mistake& mistake = *wrong.review.mistake;
  if (mistake.punishment_length != LineLength::kUnfinished && !mistake.punishment.empty()) {
    line.annotations[line.moves.size()].comments.push_back(DescribeLength(
        Opponent(wrong.review.side), mistake.punishment, mistake.punishment_length, rules));
  }
  return line;
}

}  // namespace

std::string TaskOf(const Puzzle& puzzle) {
  return "The " + FormatSide(puzzle.position.to_move()) +
         (puzzle.win_in ? " win in " + Counted(*puzzle.win_in, "move") + "."
                        : " have only one move that holds the draw.");
}

std::string PuzzleAsText(const Puzzle& puzzle, int number) {
  return absl::StrCat(HeadingOf(puzzle, number), ": ", TaskOf(puzzle), "\n\n",
                      DrawBoard(Game(puzzle.position)), "\n");
}

std::string SolutionAsText(const Puzzle& puzzle, int number) {
  std::string text = absl::StrCat(number, ". ", FormatMoves(puzzle.line));
  for (const std::string& sentence : ExplainSolution(puzzle)) text += "\n   " + sentence;
  return text;
}

std::string PuzzleAsPgn(const Puzzle& puzzle, int number, const Rules& rules) {
  GameRecord record = {Game(puzzle.position, rules),
                       {{"Event", absl::StrCat("Puzzle ", number)},
                        {"Task", TaskOf(puzzle)},
                        {"Grade", GradeOf(puzzle)}}};
  for (const Move move : puzzle.line) record.game.Play(move);
  record.annotations[0].comments = {TaskOf(puzzle)};
  Annotation& solution = record.annotations[1];
  solution = {{"!"}, ShowReasons(puzzle, puzzle.reasons, puzzle.outcome())};
  for (const Refutation& wrong : puzzle.refutations)
    solution.variations.push_back(VariationOf(puzzle, wrong, rules));
  return FormatPgn(record);
}

std::string PuzzlesAsSheet(std::span<const Puzzle> puzzles, const Rules& rules) {
  std::string tasks;
  std::string answers;
  for (int number = 0; const Puzzle& puzzle : puzzles) {
    tasks += DrawFigure({.position = puzzle.position, .style = PictureStyle::kPrint},
                        HeadingOf(puzzle, ++number), {TaskOf(puzzle)});
    absl::StrAppend(&answers, "<article><h3>Puzzle ", number, ": ",
                    FormatNumberedMoves(Game(puzzle.position), 0, puzzle.line), "</h3>");
    for (const std::string& sentence : ExplainSolution(puzzle))
      absl::StrAppend(&answers, "<p>", EscapeMarkup(sentence), "</p>");
    answers += "</article>\n";
  }
  return absl::StrCat(
      PageHead("Bagh-Chal puzzles", absl::StrCat("<style>\n", kSheetStyle, "</style>\n")),
      HiddenPieces(PictureStyle::kPrint), "<h1>Bagh-Chal puzzles</h1>\n<p>The tigers are black ",
      "and the goats white. If the goats cannot move, ",
      rules.blocked_goats == BlockedGoats::kDraw ? "the game is drawn" : "they lose",
      ".</p>\n<div class=\"boards\">\n", tasks,
      "</div>\n<section id=\"answers\"><h2>Answers</h2>\n", answers, "</section>\n", kPageFoot);
}

}  // namespace baghchal
