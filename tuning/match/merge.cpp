// Joins the shards of a match.
#include "messages/match.h"
#include "tuning/match/commands.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/result_recorder.h"
#include "tuning/match/schedule/changes.h"
#include "tuning/match/schedule/openings.h"
#include "tuning/match/standings/remarks.h"

namespace baghchal {

absl::Status MergeShards(const std::vector<std::string>& folders, const MatchRequest& request) {
  MatchRequest whole = request;
  std::vector<StoredMatch> shards;
  std::vector<Game> openings;  // Left empty unless every shard has the same ones.
  for (const std::string& folder : folders) {
    ASSIGN_OR_RETURN(shards.emplace_back(), StoredMatch::Read(folder));
    MatchSettings settings = shards.back().settings();
    if (settings.against_ladder) return msg::in_match_file(folder, msg::folder_of_rate());
    settings.shard = {};
    ASSIGN_OR_RETURN(const std::vector<Game> own, shards.back().Openings());
    if (shards.size() == 1) {
      whole.settings = settings;
      openings = own;
    }
    if (ChecksumOf(own) != ChecksumOf(openings)) openings.clear();
    if (const absl::Status same = CheckSameMatch(settings, whole.settings); !same.ok())
      return msg::in_match_file(folder, same);
  }

  const auto tables = OpenRefereeTables(request.tables, whole.settings.rules);
  ResultRecorder recorder(whole);
  RETURN_IF_ERROR(recorder.Open(openings, tables.get()));
  for (const StoredMatch& shard : shards)
    RETURN_IF_ERROR(
        shard.ReadResults(tables.get(), std::bind_front(&ResultRecorder::Add, &recorder)));
  RETURN_IF_ERROR(recorder.FinishAndPrint());

  const Standings& standings = recorder.standings();
  RETURN_IF_ERROR(CheckAllHaveMoved(standings.board()));
  // An SPRT with no limit lacks no particular game.
  if (standings.IsDecided() || whole.settings.RunsToVerdict()) return absl::OkStatus();
  const std::int64_t missing = standings.GamesLeft();
  if (missing == 0) return absl::OkStatus();
  return msg::match_incomplete(Counted(missing, "game"));
}

}  // namespace baghchal
