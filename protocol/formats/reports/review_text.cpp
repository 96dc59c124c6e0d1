#include "protocol/formats/reports/review_text.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/analysis_text.h"
#include "protocol/formats/reports/ending.h"
#include "protocol/formats/reports/reason_text.h"

namespace baghchal {
namespace {

std::string CountMistakes(const MoveSummary& summary) {
  const int mistakes = summary.Mistakes();
  std::string text = Counted(summary.moves, "move") + ", " + Counted(mistakes, "mistake");
  if (mistakes == 0) return text;
  absl::StrAppend(&text, " (", Counted(summary.wins_thrown, "win"), " and ",
                  Counted(summary.draws_thrown, "draw"), " thrown away");
  return text + (summary.unproven == 0 ? "; proven)"
                                       : absl::StrCat("; ", summary.unproven, " not proven)"));
}

void AddReviewedLine(const ReviewedGame& line, const std::string& indent, std::string& text) {
  for (const std::size_t ply : line.PliesToShow()) {
    const ReviewedMove& move = line.moves[ply];
    absl::StrAppendFormat(&text, "%s%-16s%s\n", indent, MoveText(line, ply), Describe(move.after));
    if (move.mistake) {
      for (const std::string& sentence : ExplainMistake(line.record.game, ply, move))
        absl::StrAppend(&text, indent, "    ", sentence, "\n");
    }
    for (const ReviewedGame& variation : line.VariationsAt(ply)) {
      if (line.shows_mistakes_only && !variation.HasMistakeInAnyLine()) continue;
      const Game& game = variation.record.game;
      absl::StrAppend(&text, indent, "    Variation: ", FormatNumberedMoves(game, 0, game.moves()),
                      "\n");
      AddReviewedLine(variation, indent + "    | ", text);
    }
  }
}

}  // namespace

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
    if (mistake.punishment_length != LineLength::kUnfinished) {
      sentences.push_back(DescribeLength(Opponent(move.side), mistake.punishment,
                                         mistake.punishment_length, game.rules()));
      if (move.after.limit_may_draw) sentences.back() += " The line ignores the move limit.";
    }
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

std::vector<std::string> DescribeSummaries(const ReviewedGame& review) {
  std::vector<std::string> lines = {"Goats: " + CountMistakes(review.SummaryOf(kGoats)),
                                    "Tigers: " + CountMistakes(review.SummaryOf(kTigers))};
  if (!review.variations.empty())
    lines.push_back("Variations: " + CountMistakes(review.SummaryOfVariations()));
  return lines;
}

std::string ReviewedMovesAsText(const ReviewedGame& review) {
  std::string text = absl::StrFormat("  %-16s%s\n", "start", Describe(review.start));
  AddReviewedLine(review, "  ", text);
  return absl::StrCat(text, "\n", DescribeHowItEnded(review.record), ".\n",
                      absl::StrJoin(DescribeSummaries(review), "\n"));
}

std::string ReviewAsText(const ReviewedGame& review) {
  const Position& start = review.record.game.start();
  return absl::StrCat(DescribeGame(review), "\n",
                      start != Position() ? "From " + FormatFen(start) + "\n" : "", "\n",
                      ReviewedMovesAsText(review));
}

}  // namespace baghchal
