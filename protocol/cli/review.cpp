#include "engine/system/status_macros.h"
#include "protocol/cli/batch.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/reports/json.h"
#include "protocol/formats/reports/players.h"
#include "protocol/formats/reports/review_csv.h"
#include "protocol/formats/reports/review_page.h"
#include "protocol/formats/reports/review_pgn.h"
#include "protocol/formats/reports/review_text.h"

namespace baghchal {
namespace {

// Works out only what the chosen report shows.
absl::StatusOr<ReviewedGame> ReviewAsShown(Engine& engine, GameRecord record, const Limits& limits,
                                           const ReviewRequest& request) {
  ASSIGN_OR_RETURN(ReviewedGame review, ReviewRecord(engine, std::move(record), limits));
  review.shows_mistakes_only = request.mistakes_only;
  if (request.players_only) return review;
  RETURN_IF_ERROR(ReviewVariations(engine, review, limits));
  if (!request.csv) RETURN_IF_ERROR(PlayOutPunishments(engine, review));
  return review;
}

// The result ends with a newline. It is empty if the request leaves this game out.
std::string FormatGame(const ReviewRequest& request, const ReviewedGame& review) {
  if (request.players_only || (request.mistakes_only && !review.HasMistakeInAnyLine())) return "";
  if (request.json) return ReviewAsJson(review) + "\n";
  if (request.csv) return ReviewAsCsv(review);
  if (request.html) return ReviewAsSection(review) + "\n";
  return request.pgn ? ReviewAsPgn(review) + "\n" : ReviewAsText(review) + "\n\n";
}

// JSON and CSV hold one kind of row, so they have the players only with --players.
std::string FormatPlayers(const ReviewRequest& request, const Players& players) {
  if (request.html) return PlayersAsSection(players) + kPageFoot;
  if (!request.json && !request.csv && !request.pgn) return PlayersAsText(players);
  if (!request.players_only) return "";
  return request.json ? PlayersAsJson(players) : PlayersAsCsv(players);
}

}  // namespace

CommandResult RunReview(Settings settings, const ReviewRequest& request) {
  Limits& limits = settings.search.limits;
  if (limits.IsInfinite()) limits.nodes = kStudyNodes;
  RETURN_IF_ERROR(settings.Load(PrintToStderr));
  Collection collection(request.files, RecordReader::Mode::kGames, settings.rules, request.choice);

  Players players;
  BatchJob job = {
      [&](Engine& engine, const Origin& origin, GameRecord record) -> absl::StatusOr<Delivery> {
        ASSIGN_OR_RETURN(ReviewedGame review,
                         ReviewAsShown(engine, std::move(record), limits, request));
        review.origin = origin;
        std::string text = FormatGame(request, review);
        return [&players, review = std::move(review), text = std::move(text)] {
          Print(text);
          players.Add(review);
        };
      }};
  if (request.html) {
    job.refusal = RefusalAsHtml;
    Print(ReviewPageHead());
  } else if (request.json && !request.players_only) {
    job.refusal = RefusalAsJson;
  } else if (request.csv && !request.players_only) {
    job.refusal = std::bind_front(RefusalAsCsv, kReviewCsvHeader);
    PrintLine(kReviewCsvHeader);
  }
  CommandResult result = RunBatch(collection, settings.engine, request.jobs, job);
  Print(FormatPlayers(request, players));
  return result;
}

}  // namespace baghchal
