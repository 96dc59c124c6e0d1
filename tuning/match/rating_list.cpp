// One list of ratings over many matches, such as a club keeps.
#include <algorithm>
#include <limits>
#include <numeric>

#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/os/output.h"
#include "tuning/match/commands.h"
#include "tuning/match/folder/folder.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/standings/summary.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

class RatingList {
 public:
  absl::Status AddFolder(const std::string& folder, const std::string& tables_option) {
    ASSIGN_OR_RETURN(const StoredMatch match, StoredMatch::Read(folder));
    const MatchSettings& settings = match.settings();
    if (rules_ && *rules_ != settings.rules)
      PrintWarning(msg::folder_has_other_rules(Printable(folder)));
    if (!rules_) rules_ = settings.rules;
    std::vector<int> players;
    for (const EngineSpec& engine : settings.engines) players.push_back(PlayerFor(engine, folder));

    const auto tables = OpenRefereeTables(tables_option, settings.rules);
    const Schedule schedule(settings);
    std::map<std::int64_t, BriefResult> games;
    RETURN_IF_ERROR(match.ReadResults(tables.get(), [&](const GameResult& result) {
      Fixture fixture = schedule.At(result.number);
      fixture.pair += earlier_pairs_;
      for (int& engine : fixture.engines) engine = players[engine];
      if (games.try_emplace(result.number, fixture, result).second) {
        for (const Side side : {kGoats, kTigers}) cards_[fixture.engines[side]].Add(side, result);
      }
      return absl::OkStatus();
    }));
    for (const auto& [number, game] : games) rated_pairs_.Add(game);
    games_ += std::ssize(games);
    earlier_pairs_ += schedule.size();
    return absl::OkStatus();
  }

  absl::Status Print(const MatchRequest& request) const {
    if (names_.empty()) return msg::no_match_folder();
    ASSIGN_OR_RETURN(const Anchors anchors, ParseAnchors(request.anchors, names_));
    const Ratings ratings =
        FitRatings(static_cast<int>(names_.size()), rated_pairs_.pairings(), anchors);
    std::vector<int> ranking(names_.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, std::greater(), [&](int player) {
      return ratings[player] ? ratings[player]->value : std::numeric_limits<double>::lowest();
    });

    std::vector<TableRow> rows = {
        {"engine", "Elo", "all games", "forfeits", "mistakes", "per 100 moves"}};
    Json engines = Json::array();
    for (const int player : ranking) {
      const Scorecard& card = cards_[player];
      rows.push_back({Printable(names_[player]), FormatOnScale(ratings[player], anchors),
                      FormatWinsAndLosses(card.total), FormatForfeits(card), FormatMistakes(card),
                      FormatMistakeRate(card)});
      engines.push_back({{"name", names_[player]}, {"rating", AsJson(ratings[player])}});
      engines.back().update(AsJson(card));
    }
    const std::int64_t repeats = rated_pairs_.repeated_games();
    PrintLine(request.json
                  ? Dump({{"games", games_}, {"repeated_games", repeats}, {"engines", engines}})
                  : absl::StrCat("Games: ", games_, "\n\n", Tabulate(rows), "\n\n",
                                 ExplainRatings(ratings, anchors, names_),
                                 RemarkOnRepeats(repeats)));
    return absl::OkStatus();
  }

 private:
  // What affects an engine's strength: its command, options, limits and use of tables.
  using SetUp = std::tuple<std::string, OptionValues, std::string, bool>;

  int PlayerFor(const EngineSpec& spec, const std::string& folder) {
    const SetUp set_up = {spec.command, spec.options, spec.limits.Describe(),
                          spec.info.tables > TableUse::kNone};
    const std::size_t player = std::ranges::find(names_, spec.name) - names_.begin();
    if (player == names_.size()) {
      names_.push_back(spec.name);
      set_ups_.push_back(set_up);
      cards_.emplace_back();
    } else if (set_ups_[player] != set_up) {
      PrintWarning(msg::same_name_other_engine(Printable(spec.name), Printable(folder)));
    }
    return static_cast<int>(player);
  }

  std::vector<std::string> names_;  // These three are by player.
  std::vector<SetUp> set_ups_;
  std::vector<Scorecard> cards_;
  std::optional<Rules> rules_;
  std::int64_t games_ = 0;
  std::int64_t earlier_pairs_ = 0;  // Keeps the numbers of each folder's pairs apart.
  RatedPairs rated_pairs_;
};

}  // namespace

absl::Status PrintRatingList(const std::vector<std::string>& folders, const MatchRequest& request) {
  RatingList list;
  for (const std::string& folder : folders) {
    // A pattern such as club/* also matches plain files.
    if (std::error_code ignored; std::filesystem::is_regular_file(folder, ignored)) {
      PrintWarning(msg::not_a_match_folder(Printable(folder)));
    } else {
      RETURN_IF_ERROR(list.AddFolder(folder, request.tables));
    }
  }
  return list.Print(request);
}

}  // namespace baghchal
