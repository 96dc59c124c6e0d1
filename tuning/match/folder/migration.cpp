#include "tuning/match/folder/migration.h"

#include "absl/strings/str_replace.h"
#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "tuning/match/folder/folder.h"
#include "tuning/match/folder/json_files.h"
#include "tuning/match/schedule/openings.h"
#include "tuning/match/schedule/schedule.h"

namespace baghchal {

std::optional<Migration> Migration::Begin(JsonInput& match_json) {
  if (match_json["version"] != 1) return std::nullopt;
  match_json["version"] = kFolderVersion;
  Migration migration;
  if (const JsonInput& settings = match_json["settings"]; settings.contains("split-rounds"))
    migration.split_rounds_.assign(settings["split-rounds"].begin(),
                                   settings["split-rounds"].end());
  return migration;
}

// Version 1 gave the two games of a pair consecutive numbers. But it used today's order for a
// "split" round, which was the last one when the number of games was odd.
void Migration::Renumber(const MatchSettings& settings, const JsonInput& line,
                         GameResult& result) const {
  if (line.contains("version")) return;  // An interrupted migration has converted it already.
  const std::int64_t pairings = Schedule(settings).size() / settings.games_per_pairing;
  const std::int64_t round = result.number / (2 * pairings);
  const std::int64_t place = result.number % (2 * pairings);
  if (2 * round + 1 == settings.games_per_pairing ||
      std::ranges::count(split_rounds_, JsonInput(round)) > 0)
    return;
  const auto tag = [&] { return absl::StrCat("\n[Round \"", result.number + 1, "\"]"); };
  const std::string old_tag = tag();
  result.number = (2 * round + place % 2) * pairings + place / 2;
  absl::StrReplaceAll({{old_tag, tag()}}, &result.pgn);
}

absl::StatusOr<std::vector<Game>> RecoverOpenings(const StoredMatch& match) {
  constexpr std::uint64_t kChecksumOfRelease1 = 17'846'634'533'000'602'593U;
  const MatchSettings& settings = match.settings();
  if (settings.openings_checksum != kChecksumOfRelease1) return std::vector<Game>();
  ASSIGN_OR_RETURN(std::vector<Game> openings, LoadOpenings("", settings.rules));
  Random(settings.seed).Shuffle(openings);
  const Schedule schedule(settings);
  RETURN_IF_ERROR(match.ReadResults(nullptr, [&](const GameResult& result) {
    Game& opening = openings[schedule.At(result.number).round % openings.size()];
    if (result.game) opening = Game(result.game->start(), settings.rules);
    return absl::OkStatus();
  }));
  return openings;
}

}  // namespace baghchal
