#include "protocol/cli/review.h"

#include "protocol/cli/batch.h"
#include "protocol/reports/json.h"
#include "protocol/reports/review_page.h"
#include "protocol/reports/review_text.h"
#include "protocol/text/markup.h"

namespace baghchal {
namespace {

std::string Format(const ReviewRequest& request, const ReviewedGame& review, std::int64_t line) {
  if (request.json) return ReviewAsJson(review, line);
  if (request.html) return ReviewAsSection(review, line);
  return request.pgn ? ReviewAsPgn(review) : ReviewAsText(review, line) + "\n";
}

std::string RefusalAsHtml(std::int64_t line, const absl::Status& cause) {
  return absl::StrCat("<p class=\"mistake\">Line ", line,
                      " was refused: ", EscapeMarkup(MessageOf(cause)), "</p>");
}

}  // namespace

ExitStatus RunReview(EngineOptions options, ReviewRequest request) {
  if (request.limits.IsInfinite()) request.limits.nodes = kStudyNodes;
  options.traps = false;
  absl::StatusOr<RecordReader> reader =
      OpenRecords(request.file, RecordReader::Grain::kGames, options.rules);
  if (!reader.ok()) return PrintError(reader.status());

  BatchJob job = {[&](Engine& engine, std::int64_t line, GameRecord record) {
    return Format(request, {ReviewGame(engine, record.game, request.limits), std::move(record)},
                  line);
  }};
  if (request.json || request.html) job.refusal = request.json ? RefusalAsJson : RefusalAsHtml;
  if (request.html) PrintLine(ReviewPageHead());
  const ExitStatus status = RunBatch(*reader, options, request.jobs, job);
  if (request.html) PrintLine(kReviewPageFoot);
  return status;
}

}  // namespace baghchal
