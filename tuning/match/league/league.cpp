#include "tuning/match/league/league.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/os/output.h"
#include "protocol/os/report_marker.h"
#include "tuning/match/referee/referee.h"

namespace baghchal {
namespace {

// What affects an engine's strength.
auto SetUpOf(const EngineSpec& spec) {
  return std::tuple(spec.command, spec.options, spec.limits.Describe(),
                    spec.info.tables > TableUse::kNone);
}

}  // namespace

absl::StatusOr<League> League::Open(const std::vector<std::string>& folders,
                                    const std::string& tables_option) {
  League league;
  for (const std::string& folder : folders) {
    // A pattern such as club/* also matches plain files, and the club's report.
    if (IsReportFolder(folder) && !StoredMatch::IsIn(folder)) continue;
    if (std::error_code ignored; std::filesystem::is_regular_file(folder, ignored)) {
      PrintWarning(msg::not_a_match_folder(Printable(folder)));
      continue;
    }
    ASSIGN_OR_RETURN(const StoredMatch stored, StoredMatch::Read(folder));
    const Rules& rules = stored.settings().rules;
    league.AddMatch({folder, stored});
    if (rules != league.matches_.front().stored.settings().rules)
      PrintWarning(msg::folder_has_other_rules(Printable(folder)));
    if (!league.tables_) league.tables_ = OpenRefereeTables(tables_option, rules);
  }
  if (league.matches_.empty()) return msg::no_match_folder();
  return league;
}

void League::AddMatch(Match match) {
  const MatchSettings& settings = match.stored.settings();
  // A level of the ladder becomes a player only if it was met.
  if (!settings.against_ladder) {
    for (int engine = 0; engine < std::ssize(settings.engines); ++engine)
      totals_.SetEngine(PlayerFor(match, engine), settings.engines[engine]);
  }
  matches_.push_back(std::move(match));
}

int League::PlayerFor(Match& match, int engine) {
  if (match.players.contains(engine)) return match.players[engine];
  const EngineSpec& spec = match.stored.settings().engines[engine];
  const std::vector<EngineSpec>& known = totals_.engines();
  const auto player =
      static_cast<int>(std::ranges::find(known, spec.name, &EngineSpec::name) - known.begin());
  if (player == totals_.size()) totals_.SetEngine(player, spec);
  if (SetUpOf(known[player]) != SetUpOf(spec))
    PrintWarning(msg::same_name_other_engine(Printable(spec.name), Printable(match.folder)));
  return match.players[engine] = player;
}

absl::StatusOr<std::vector<LeagueGame>> League::ReadMore() {
  std::vector<LeagueGame> games;
  for (int index = 0; index < std::ssize(matches_) && games.empty(); ++index) {
    Match& match = matches_[index];
    const auto add = [&](GameResult result) {
      for (int& engine : result.fixture.engines) engine = PlayerFor(match, engine);
      // A match has fewer than 2^32 pairs, so this keeps the pairs of two matches apart.
      result.fixture.pair += std::int64_t{index} << 32;
      if (!match.games.try_emplace(result.fixture.number, result).second) return absl::OkStatus();
      match.openings.Add(result);
      totals_.Count(result);
      games.push_back({index, std::move(result)});
      return absl::OkStatus();
    };
    // A batch may hold only copies of earlier lines, so read on until a game is new or the file
    // ends.
    for (std::int64_t line = 0; games.empty() && line < match.cursor.line;) {
      line = match.cursor.line;
      RETURN_IF_ERROR(match.stored.ReadResults(tables_.get(), add, match.cursor, kGamesAtOnce));
    }
  }
  return games;
}

Scoreboard League::Board() const {
  Scoreboard board = totals_;
  for (const Match& match : matches_) {
    // The pairs of a match from one position are independent samples of play from there. They must
    // not turn into replays of one opening because another match had a book.
    const bool is_from_one_position = match.openings.OnlyOpening().has_value();
    for (auto [number, game] : match.games) {
      if (is_from_one_position) game.opening = OwnOpening(game.fixture);
      board.Rate(game);
    }
  }
  return board;
}

}  // namespace baghchal
