#include "protocol/formats/reports/review_text.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/ending.h"

namespace baghchal {
namespace {

std::string ShowReason(const Game& game, std::size_t ply, const ReviewedMove& move,
                       const Reason& reason) {
  return DescribeReason(move, reason) +
         (reason.kind == Reason::Kind::kOnlyMove ? " The next best: " : " See: ") +
         FormatNumberedMoves(game, ply, reason.line);
}

}  // namespace

std::string DescribeReason(const ReviewedMove& move, const Reason& reason) {
  using enum Reason::Kind;
  const std::string point = reason.point ? FormatPoint(*reason.point) : "";
  // Only a short line names its point. A longer one may end elsewhere against another defence.
  const bool is_at_once = reason.line.size() <= 2;
  switch (reason.kind) {
    case kOnlyMove:
      return absl::StrCat(reason.proven ? "It is" : "It seems to be", " the only move that ",
                          move.after.winner ? "wins." : "holds.");
    case kWinsGoat:
      return is_at_once ? "It captures the goat on " + point + "." : "It wins a goat by force.";
    case kLosesGoat:
      return is_at_once ? "It loses the goat on " + point + "." : "It loses a goat by force.";
    case kShutsInTiger:
      return is_at_once ? "It shuts in the tiger on " + point + "."
                        : "It shuts in a tiger by force.";
    case kLetsTigerBeShutIn:
      return "It lets " + (is_at_once ? "the tiger on " + point : "a tiger") + " be shut in.";
    case kWallsOffPoint:
      return "It walls off " + (is_at_once ? point : "a point by force") +
             ", where no tiger can follow a goat.";
    case kLetsPointBeWalledOff:
      return "It lets the goats wall off " + (is_at_once ? point : "a point") +
             ", where no tiger can follow them.";
  }
  return "";
}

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
  if (!mistake.punishment.empty())
    sentences.push_back("Punished by: " + FormatNumberedMoves(game, ply + 1, mistake.punishment));
  for (const Reason& reason : move.reasons)
    sentences.push_back(ShowReason(game, ply, move, reason));
  return sentences;
}

std::string ExplanationAsText(const Game& game, const Explanation& explanation) {
  const std::size_t ply = game.moves().size();
  std::vector<std::string> sentences;
  if (explanation.mistake) {
    sentences = ExplainMistake(game, ply, explanation);
  } else {
    for (const Reason& reason : explanation.reasons)
      sentences.push_back(ShowReason(game, ply, explanation, reason));
  }
  const bool is_punished = explanation.mistake && !explanation.mistake->punishment.empty();
  if (explanation.reasons.empty() && !is_punished)
    sentences.push_back("Play may go: " + FormatNumberedMoves(game, ply, explanation.line));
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
