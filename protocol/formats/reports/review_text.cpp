#include "protocol/formats/reports/review_text.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/ending.h"
#include "protocol/formats/reports/reason_text.h"

namespace baghchal {

std::string Describe(const Assessment& assessment) {
  return absl::StrCat(assessment.proven() ? "" : "likely ",
                      assessment.winner ? FormatSide(*assessment.winner) + " win" : "draw",
                      assessment.moves() > 0 ? absl::StrCat(" in ", *assessment.moves()) : "",
                      assessment.limit_may_draw ? " (the move limit may draw it)" : "");
}

std::string DescribeGame(const ReviewedGame& review) {
  const GameRecord& record = review.record;
  const auto name_of = [&](Side side) {
    return (record.PlayerOf(side).empty() ? "?" : Printable(record.PlayerOf(side))) + " (" +
           FormatSide(side) + ")";
  };
  std::string title =
      IsOneOf(record.Tag("Event"), {"", "?"}) ? "A game" : Printable(record.Tag("Event"));
  if (!record.PlayerOf(kGoats).empty() || !record.PlayerOf(kTigers).empty())
    title = name_of(kGoats) + " against " + name_of(kTigers);
  if (const std::string number = record.NumberInMatch(); !number.empty())
    title = "game " + Printable(number) + ", " + title;
  return review.origin.Describe() + ": " + title +
         (record.Result() == "*" ? "" : ", " + record.Result());
}

std::string MarkOf(const ReviewedMove& move) {
  if (!move.mistake) return "";
  return move.mistake->proven ? "?" : "?!";
}

std::string MoveText(const ReviewedGame& review, std::size_t ply) {
  const Game& game = review.record.game;
  return FormatNumberedMoves(game, ply, game.moves().subspan(ply, 1)) + MarkOf(review.moves[ply]);
}

std::vector<std::string> ExplainMistake(const Game& game, std::size_t ply,
                                        const ReviewedMove& move) {
  const Mistake& mistake = *move.mistake;
  std::vector<std::string> sentences = {
      absl::StrCat(mistake.proven ? "Throws" : "Seems to throw", " away the ",
                   FormatOutcome(mistake.thrown), "."),
      "Better: " + FormatNumberedMoves(game, ply, mistake.best_line)};
  const Outcome outcome = move.after.For(move.side);
  if (!mistake.punishment.empty()) {
    sentences.push_back((outcome == Outcome::kLoss ? "Punished by: " : "Held to a draw by: ") +
                        FormatNumberedMoves(game, ply + 1, mistake.punishment));
  }
  for (const Reason& reason : move.reasons)
    sentences.push_back(ShowReason(game, ply, reason, outcome));
  return sentences;
}

std::string ExplanationAsText(const Game& game, const Explanation& explanation) {
  const std::size_t ply = game.moves().size();
  std::vector<std::string> sentences;
  if (explanation.mistake) {
    sentences = ExplainMistake(game, ply, explanation);
  } else {
    for (const Reason& reason : explanation.reasons)
      sentences.push_back(ShowReason(game, ply, reason, explanation.after.For(explanation.side)));
    if (explanation.reasons.empty())
      sentences.push_back("Play may go: " + FormatNumberedMoves(game, ply, explanation.line));
  }
  return absl::StrCat(FormatNumberedMoves(game, ply, std::span(explanation.line).first(1)),
                      MarkOf(explanation), " (", Describe(explanation.after), ")\n  ",
                      absl::StrJoin(sentences, "\n  "));
}

std::string DescribeSummary(const ReviewedGame& review, Side side) {
  const MoveSummary summary = review.SummaryOf(side);
  const int mistakes = summary.Mistakes();
  std::string text =
      absl::StrCat(side == kGoats ? "Goats: " : "Tigers: ", Counted(summary.moves, "move"), ", ",
                   Counted(mistakes, "mistake"));
  if (mistakes == 0) return text;
  absl::StrAppend(&text, " (", Counted(summary.wins_thrown, "win"), " and ",
                  Counted(summary.draws_thrown, "draw"), " thrown away");
  return text + (summary.unproven == 0 ? "; proven)"
                                       : absl::StrCat("; ", summary.unproven, " not proven)"));
}

std::string ReviewedMovesAsText(const ReviewedGame& review) {
  const Game& game = review.record.game;
  std::string text = absl::StrFormat("  %-16s%s\n", "start", Describe(review.start));
  for (const std::size_t ply : review.PliesToShow()) {
    const ReviewedMove& move = review.moves[ply];
    absl::StrAppendFormat(&text, "  %-16s%s\n", MoveText(review, ply), Describe(move.after));
    if (!move.mistake) continue;
    for (const std::string& sentence : ExplainMistake(game, ply, move))
      text += "      " + sentence + "\n";
  }
  return absl::StrCat(text, "\n", DescribeHowItEnded(review.record), ".\n",
                      DescribeSummary(review, kGoats), "\n", DescribeSummary(review, kTigers));
}

std::string ReviewAsText(const ReviewedGame& review) {
  const Position& start = review.record.game.start();
  return absl::StrCat(DescribeGame(review), "\n",
                      start != Position() ? "From " + FormatFen(start) + "\n" : "", "\n",
                      ReviewedMovesAsText(review));
}

}  // namespace baghchal
