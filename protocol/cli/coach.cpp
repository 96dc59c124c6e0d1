#include "protocol/cli/coach.h"

#include "absl/strings/str_join.h"
#include "engine/study/playout.h"
#include "engine/system/status_macros.h"
#include "messages/shell.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/analysis_text.h"
#include "protocol/formats/reports/review_text.h"

namespace baghchal {

absl::StatusOr<std::string> Coach::Hint(const Game& game) {
  ASSIGN_OR_RETURN(const Report report,
                   engine_.Search(game, {.limits = limits_}, {.should_stop = should_stop_}));
  const Assessment assessment = Assessment::Of(report.best(), game.position().to_move());
  return "Try " + FormatMove(report.BestMove()) + " (" + Describe(assessment) + ").";
}

absl::StatusOr<std::string> Coach::Analyse(const Game& game) {
  const SearchRequest every_move = {
      .limits = limits_, .lines = MoveList::kCapacity, .full_trap_info = true};
  ASSIGN_OR_RETURN(Report report, engine_.Search(game, every_move, {.should_stop = should_stop_}));
  RETURN_IF_ERROR(PlayOutBestLine(engine_, game, report, should_stop_));
  return Conclusion(game, report);
}

absl::StatusOr<std::string> Coach::Why(const Game& game, Move move) {
  ASSIGN_OR_RETURN(const Explanation explanation,
                   ExplainMove(engine_, game, move, StudyLimits(), should_stop_));
  return ExplanationAsText(game, explanation);
}

absl::StatusOr<std::string> Coach::WhyLastMoves(const Game& game) {
  const std::size_t plies = game.moves().size();
  if (plies == 0) return msg::no_move_to_explain();
  std::vector<std::string> texts;
  for (std::size_t ply = plies - std::min<std::size_t>(plies, 2); ply < plies; ++ply) {
    Game before = game;
    before.UndoTo(ply);
    ASSIGN_OR_RETURN(texts.emplace_back(), Why(before, game.moves()[ply]));
  }
  return absl::StrJoin(texts, "\n");
}

absl::StatusOr<std::string> Coach::ReviewOf(const GameRecord& record) {
  if (record.game.moves().empty()) return msg::no_move_to_review();
  ASSIGN_OR_RETURN(const ReviewedGame review,
                   ReviewInFull(engine_, record, StudyLimits(), should_stop_));
  return ReviewedMovesAsText(review);
}

// A review or an explanation takes many searches, so each one is kept short.
Limits Coach::StudyLimits() const {
  Limits limits = limits_;
  limits.nodes = limits.nodes.value_or(kStudyNodes);
  return limits;
}

}  // namespace baghchal
