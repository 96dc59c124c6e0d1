#include "engine/system/status_macros.h"
#include "protocol/cli/batch.h"
#include "protocol/cli/commands.h"
#include "protocol/io/input.h"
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

CommandResult RunReview(Settings settings, const ReviewRequest& request) {
  Limits& limits = settings.search.limits;
  if (limits.IsInfinite()) limits.nodes = kStudyNodes;
  ASSIGN_OR_RETURN(RecordReader reader,
                   OpenRecords(request.file, RecordReader::Mode::kGames, settings.rules));
  RETURN_IF_ERROR(settings.Load(PrintNote));

  BatchJob job = {
      [&](Engine& engine, std::int64_t line, GameRecord record) -> absl::StatusOr<std::string> {
        ASSIGN_OR_RETURN(Review review, ReviewGame(engine, record.game, limits));
        return Format(request, {std::move(review), std::move(record)}, line);
      }};
  if (request.json || request.html) job.refusal = request.json ? RefusalAsJson : RefusalAsHtml;
  if (request.html) PrintLine(ReviewPageHead());
  CommandResult result = RunBatch(reader, settings.engine, request.jobs, job);
  if (request.html) PrintLine(kReviewPageFoot);
  return result;
}

}  // namespace baghchal
