#include "protocol/reports/review_text.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/records/pgn_writer.h"

namespace baghchal {

std::string Describe(const Verdict& verdict) {
  return absl::StrCat(verdict.proven ? "" : "likely ",
                      verdict.winner ? FormatSide(*verdict.winner) + " win" : "draw",
                      verdict.moves > 0 ? absl::StrCat(" in ", *verdict.moves) : "");
}

std::string DescribeGame(const GameRecord& record, std::int64_t line) {
  const auto name_of = [&](const char* tag) {
    return record.Tag(tag).empty() ? "?" : Printable(record.Tag(tag));
  };
  const std::string title =
      name_of("White") == "?" && name_of("Black") == "?"
          ? absl::StrCat("The game at line ", line)
          : name_of("White") + " (goats) against " + name_of("Black") + " (tigers)";
  return record.Result() == "*" ? title : title + ", " + record.Result();
}

std::string MarkOf(const ReviewedMove& move) {
  if (!move.mistake) return "";
  return move.mistake->proven ? "?" : "?!";
}

std::string MoveText(const ReviewedGame& review, std::size_t ply) {
  const Game& game = review.record.game;
  return FormatNumberedMoves(game, ply, game.moves().subspan(ply, 1)) + MarkOf(review.moves[ply]);
}

std::vector<std::string> ExplainMistake(const ReviewedGame& review, std::size_t ply) {
  const Game& game = review.record.game;
  const Mistake& mistake = *review.moves[ply].mistake;
  std::vector<std::string> sentences = {
      absl::StrCat(mistake.proven ? "Throws" : "Seems to throw", " away the ",
                   FormatOutcome(mistake.thrown), "."),
      "Better: " + FormatNumberedMoves(game, ply, mistake.best_line)};
  if (!mistake.punishment.empty())
    sentences.push_back("Punished by: " + FormatNumberedMoves(game, ply + 1, mistake.punishment));
  return sentences;
}

std::string DescribeSummary(const ReviewedGame& review, Side side) {
  const SideSummary summary = review.SummaryOf(side);
  const int mistakes = summary.wins_thrown + summary.draws_thrown;
  std::string text =
      absl::StrCat(side == kGoats ? "Goats: " : "Tigers: ", Counted(summary.moves, "move"), ", ",
                   Counted(mistakes, "mistake"));
  if (mistakes == 0) return text;
  absl::StrAppend(&text, " (", Counted(summary.wins_thrown, "win"), " and ",
                  Counted(summary.draws_thrown, "draw"), " thrown away");
  return text + (summary.unproven == 0 ? "; proven)"
                                       : absl::StrCat("; ", summary.unproven, " not proven)"));
}

std::string ReviewAsText(const ReviewedGame& review, std::int64_t line) {
  const Game& game = review.record.game;
  std::string text = DescribeGame(review.record, line) + "\n";
  if (game.start() != Position()) text += "From " + FormatFen(game.start()) + "\n";
  absl::StrAppendFormat(&text, "\n  %-16s%s\n", "start", Describe(review.start));
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    absl::StrAppendFormat(&text, "  %-16s%s\n", MoveText(review, ply), Describe(move.after));
    if (!move.mistake) continue;
    for (const std::string& sentence : ExplainMistake(review, ply))
      text += "      " + sentence + "\n";
  }
  if (game.IsOver()) text += "\n" + DescribeEnding(game.Status()) + ".";
  return text + "\n" + DescribeSummary(review, kGoats) + "\n" + DescribeSummary(review, kTigers);
}

std::string ReviewAsPgn(const ReviewedGame& review) {
  GameRecord record = review.record;
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    Annotation& annotation = record.annotations[ply + 1];
    annotation.comment += (annotation.comment.empty() ? "" : " | ") + Describe(move.after);
    if (!move.mistake) continue;
    std::vector<std::string> sentences = ExplainMistake(review, ply);
    sentences.erase(sentences.begin() + 1);  // The better line is given as a variation.
    annotation.comment += ". " + absl::StrJoin(sentences, " ");
    annotation.mark = MarkOf(move);
    annotation.alternative = move.mistake->best_line;
  }
  record.last_comment =
      DescribeSummary(review, kGoats) + ". " + DescribeSummary(review, kTigers) + ".";
  return FormatPgn(record);
}

}  // namespace baghchal
