#include "tuning/match/match_plan.h"

#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "messages/rating.h"
#include "tuning/match/entrants.h"
#include "tuning/match/folder/folder.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/schedule/changes.h"
#include "tuning/match/schedule/openings.h"
#include "tuning/rating/anchors.h"

namespace baghchal {
namespace {

// It also sets their checksum in the settings. Without --openings, a resumed match uses its
// folder's copy.
absl::StatusOr<std::vector<Game>> ChooseOpenings(MatchRequest& request,
                                                 const std::optional<StoredMatch>& stored) {
  MatchSettings& settings = request.settings;
  if (request.openings.empty() && stored) {
    ASSIGN_OR_RETURN(std::vector<Game> own, stored->Openings());
    settings.openings_checksum = stored->settings().openings_checksum;
    if (!own.empty()) return own;
  }
  ASSIGN_OR_RETURN(std::vector<Game> openings, LoadOpenings(request.openings, settings.rules));
  settings.openings_checksum = ChecksumOf(openings);
  Random(settings.seed).Shuffle(openings);
  return openings;
}

}  // namespace

absl::StatusOr<MatchPlan> PlanMatch(MatchRequest request, DialogueLog& log) {
  MatchSettings& settings = request.settings;
  std::optional<StoredMatch> stored;
  if (request.folder && StoredMatch::IsIn(*request.folder)) {
    ASSIGN_OR_RETURN(stored, StoredMatch::Read(*request.folder));
  }
  MatchPlan plan;
  ASSIGN_OR_RETURN(plan.openings, ChooseOpenings(request, stored));
  plan.tables = OpenRefereeTables(request.tables, settings.rules, settings.adjudicate);
  if (settings.adjudicate && !plan.tables) return msg::adjudication_needs_tables();
  ASSIGN_OR_RETURN(
      plan.absent,
      EnrolEngines(request, stored ? stored->settings().engines : std::vector<EngineSpec>(), log));
  if (stored) {
    const absl::StatusOr<MatchSettings> continued = Continued(stored->settings(), settings);
    if (!continued.ok()) return msg::in_match_file(*request.folder, continued.status());
    settings = *continued;
  }
  const std::vector<std::string> names = NamesOf(settings.engines);
  // An anchor may be meant for an engine that was left out because it cannot start.
  std::erase_if(request.anchors, [&](const std::string& anchor) {
    return !plan.absent.empty() &&
           msg::unknown_anchor.IsCauseOf(ParseAnchors({anchor}, names).status());
  });
  RETURN_IF_ERROR(ParseAnchors(request.anchors, names).status());
  plan.request = std::move(request);
  return plan;
}

}  // namespace baghchal
