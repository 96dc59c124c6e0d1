#include "protocol/formats/reports/review_pgn.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr const char* kRemarkStart = "[%review ";

std::string Remark(const std::string& text) { return kRemarkStart + text + "]"; }

// The variation that a review adds. RemoveReview compares with this, and so keeps an edited one.
Variation BetterLine(const std::vector<Move>& moves) {
  return {moves, {{moves.size(), {.comments = {Remark("better")}}}}};
}

// A move can have only one mark as a suffix. Any further one is written as its number.
std::string MarkNumber(const std::string& mark) { return mark == "?" ? "$2" : "$6"; }

void AnnotateMistake(const ReviewedGame& review, std::size_t ply, Annotation& annotation) {
  const ReviewedMove& move = review.moves[ply];
  std::vector<std::string> sentences = ExplainMistake(review.record.game, ply, move);
  sentences.erase(sentences.begin() + 1);  // The better line is given as a variation.
  std::string remark = Describe(move.after);
  // A sentence that ends in moves has no full stop of its own.
  for (const std::string& sentence : sentences)
    remark += (remark.ends_with('.') ? " " : ". ") + sentence;
  // If the review adds the mark, the remark starts with it, so that RemoveReview can tell.
  const std::string mark = MarkOf(move);
  if (std::ranges::find_first_of(annotation.marks, std::array{mark, MarkNumber(mark)}) ==
      annotation.marks.end()) {
    annotation.marks.push_back(annotation.marks.empty() ? mark : MarkNumber(mark));
    remark = mark + " " + remark;
  }
  annotation.comments.push_back(Remark(remark));
  annotation.variations.push_back(BetterLine(move.mistake->best_line));
}

// Removes the review's remarks from a comment, and returns them.
std::string CutRemarks(std::string& comment) {
  std::string cut;
  for (std::size_t start = 0; (start = comment.find(kRemarkStart, start)) != std::string::npos;) {
    const std::size_t end = comment.find(']', start);
    if (end == std::string::npos) break;
    cut += comment.substr(start, end - start);
    comment.erase(start, end + 1 - start);
  }
  comment = JoinWords(SplitWords(comment));
  return cut;
}

void RemoveReview(Annotation& annotation) {
  std::string remarks;
  for (std::string& comment : annotation.comments) remarks += CutRemarks(comment);
  std::erase(annotation.comments, "");
  std::erase_if(annotation.variations, [](const Variation& variation) {
    return variation == BetterLine(variation.moves);
  });
  for (Variation& variation : annotation.variations) {
    for (auto& [plies, inner] : variation.annotations) RemoveReview(inner);
    std::erase_if(variation.annotations, [](auto& entry) { return entry.second == Annotation(); });
  }
  for (const std::string mark : {"?", "?!"}) {
    if (!absl::StrContains(remarks, kRemarkStart + mark + " ")) continue;
    std::erase(annotation.marks, mark);
    std::erase(annotation.marks, MarkNumber(mark));
  }
}

void AnnotateLine(const ReviewedGame& line, Annotations& annotations) {
  for (const std::size_t ply : line.PliesToShow()) {
    Annotation& annotation = annotations[ply + 1];
    for (std::size_t number = 0; const ReviewedGame& variation : line.VariationsAt(ply))
      AnnotateLine(variation, annotation.variations[number++].annotations);
    if (line.moves[ply].mistake) {
      AnnotateMistake(line, ply, annotation);
    } else if (!line.shows_mistakes_only) {
      annotation.comments.push_back(Remark(Describe(line.moves[ply].after)));
    }
  }
}

}  // namespace

std::string ReviewAsPgn(const ReviewedGame& review) {
  GameRecord record = WithSource(review.record, review.origin);
  AnnotateLine(review, record.annotations);
  record.annotations[review.moves.size()].comments.push_back(
      Remark(absl::StrJoin(DescribeSummaries(review), ". ") + "."));
  return FormatPgn(record);
}

GameRecord WithoutReview(GameRecord record) {
  for (auto& [plies, annotation] : record.annotations) RemoveReview(annotation);
  return record;
}

}  // namespace baghchal
