#include "protocol/formats/reports/review_csv.h"

#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/ending.h"
#include "protocol/formats/reports/reason_text.h"

namespace baghchal {
namespace {

const char* YesOrNo(bool answer) { return answer ? "yes" : "no"; }

std::string AssessmentCells(const Assessment& assessment) {
  return absl::StrCat(FormatWinner(assessment.winner), ",", YesOrNo(assessment.proven()), ",",
                      assessment.moves() ? std::to_string(*assessment.moves()) : "", ",",
                      YesOrNo(assessment.limit_may_draw));
}

std::string MistakeCells(const ReviewedMove& move) {
  if (!move.mistake) return ",,,";
  const auto add_reason = [&](std::string* text, const Reason& reason) {
    *text += DescribeReason(reason, move.after.For(move.side));
  };
  return absl::StrCat(FormatOutcome(move.mistake->thrown), ",", YesOrNo(move.mistake->proven), ",",
                      FormatMove(move.mistake->best_line.front()), ",",
                      FormatCsvText(absl::StrJoin(move.reasons, " ", add_reason)));
}

// `variation` has the first move of each variation that the line is in. No player made such moves.
void AddRows(const ReviewedGame& line, const std::string& variation, const std::string& game_cells,
             const std::string& round, std::string& text) {
  const GameRecord& record = line.record;
  for (const std::size_t ply : line.PliesToShow()) {
    const ReviewedMove& move = line.moves[ply];
    const Position& position = record.game.positions()[ply];
    const std::string comments = JoinWords(AnnotationAt(record.annotations, ply + 1).comments);
    if (move.mistake || !line.shows_mistakes_only) {
      text += absl::StrJoin(
          std::tuple(game_cells, line.first_ply + ply + 1,
                     FormatCsvText(record.PlayerOf(move.side)), FormatSide(move.side),
                     FormatPhase(position.IsSlidingPhase()), FormatFen(position),
                     FormatMove(record.game.moves()[ply]), AssessmentCells(move.after),
                     MistakeCells(move), FormatCsvText(comments), "", round, variation + "\n"),
          ",");
    }
    for (const ReviewedGame& inner : line.VariationsAt(ply)) {
      const Game& game = inner.record.game;
      AddRows(inner,
              absl::StrCat(variation, variation.empty() ? "" : " / ",
                           FormatNumberedMoves(game, 0, game.moves().first(1))),
              game_cells, round, text);
    }
  }
}

}  // namespace

std::string ReviewAsCsv(const ReviewedGame& review) {
  const GameRecord& record = review.record;
  // The winner is given in words, since a spreadsheet would turn 1-0 into a date.
  const std::string game_cells = absl::StrJoin(
      std::tuple(FormatCsvText(review.origin.file), review.origin.line,
                 FormatCsvText(record.PlayerOf(kGoats)), FormatCsvText(record.PlayerOf(kTigers)),
                 record.Result() == "*" ? "" : FormatWinner(record.Winner()),
                 FormatCsvText(DescribeHowItEnded(record))),
      ",");
  std::string text;
  AddRows(review, "", game_cells, FormatCsvText(record.Tag("Round")), text);
  return text;
}

}  // namespace baghchal
