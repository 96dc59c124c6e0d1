// Joins the shards of a match.
#include "messages/match.h"
#include "tuning/match/commands.h"
#include "tuning/match/folder/json_files.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/result_recorder.h"
#include "tuning/match/schedule/openings.h"

namespace baghchal {

absl::Status MergeShards(const std::vector<std::string>& folders, const MatchRequest& request) {
  MatchRequest whole = request;
  std::vector<StoredMatch> shards;
  std::vector<Game> openings;  // Left empty unless every shard has the same ones.
  for (const std::string& folder : folders) {
    ASSIGN_OR_RETURN(shards.emplace_back(), StoredMatch::Read(folder));
    MatchSettings settings = shards.back().settings();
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
  RETURN_IF_ERROR(recorder.Finish());

  const std::int64_t missing = Schedule(whole.settings).size() - recorder.standings().games();
  if (missing == 0 || recorder.standings().IsDecided()) return absl::OkStatus();
  return msg::match_incomplete(Counted(missing, "game"));
}

}  // namespace baghchal
