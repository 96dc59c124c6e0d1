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
  std::int64_t& number = result.fixture.number;
  const std::int64_t round = number / (2 * pairings);
  const std::int64_t place = number % (2 * pairings);
  if (2 * round + 1 == settings.games_per_pairing ||
      std::ranges::count(split_rounds_, JsonInput(round)) > 0)
    return;
  const auto tag = [&] { return absl::StrCat("\n[Round \"", number + 1, "\"]"); };
  const std::string old_tag = tag();
  number = (2 * round + place % 2) * pairings + place / 2;
  absl::StrReplaceAll({{old_tag, tag()}}, &result.pgn);
}

absl::StatusOr<std::vector<Game>> RecoverOpenings(const StoredMatch& match) {
  // Of the built-in openings of releases 1 and 2.
  constexpr std::array<std::uint64_t, 2> kOldChecksums = {17'846'634'533'000'602'593U,
                                                          10'164'225'066'129'796'809U};
  const MatchSettings& settings = match.settings();
  if (std::ranges::count(kOldChecksums, settings.openings_checksum) == 0)
    return std::vector<Game>();
  ASSIGN_OR_RETURN(std::vector<Game> openings, LoadOpenings("", settings.rules));
  Random(settings.seed).Shuffle(openings);
  RETURN_IF_ERROR(match.ReadResults(nullptr, [&](const GameResult& result) {
    Game& opening = openings[result.fixture.round % openings.size()];
    if (result.record) opening = Game(result.record->game.start(), settings.rules);
    return absl::OkStatus();
  }));
  return openings;
}

}  // namespace baghchal
