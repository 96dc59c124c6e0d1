#include "tuning/match/rating_list.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "tuning/match/folder.h"
#include "tuning/match/mistakes.h"
#include "tuning/match/summary.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

class RatingList {
 public:
  absl::Status AddFolder(const std::string& folder, const std::string& tables_option) {
    ASSIGN_OR_RETURN(const Manifest manifest, ReadManifest(folder));
    const MatchSettings& settings = manifest.settings;
    if (rules_ && *rules_ != settings.rules)
      PrintToStderr("warning: " + Printable(folder) + " has other rules than the first folder");
    if (!rules_) rules_ = settings.rules;
    std::vector<int> players;
    for (std::size_t i = 0; i < settings.engines.size(); ++i)
      players.push_back(PlayerFor(settings.engines[i], manifest.engines[i].tables, folder));

    const auto tables = OpenRefereeTables(tables_option, settings.rules);
    const Schedule schedule(settings);
    std::map<std::int64_t, BriefResult> games;
    RETURN_IF_ERROR(ReadResults(folder, [&](const GameResult& stored) {
      const GameResult result = Judged(stored, tables.get());
      if (result.number >= schedule.size()) return NoSuchGame(result);
      Fixture fixture = schedule.At(result.number);
      fixture.pair += earlier_pairs_;
      for (int& engine : fixture.engines) engine = players[engine];
      if (games.try_emplace(result.number, fixture, result).second) {
        for (const Side side : {kGoats, kTigers}) cards_[fixture.engines[side]].Add(side, result);
      }
      return absl::OkStatus();
    }));
    for (const auto& [number, game] : games) evidence_.Add(game);
    games_ += std::ssize(games);
    earlier_pairs_ += schedule.size();
    return absl::OkStatus();
  }

  absl::Status Print(const MatchRequest& request) const {
    if (names_.empty()) return Refuse("no folder of a match is given");
    ASSIGN_OR_RETURN(const Anchors anchors, ParseAnchors(request.anchors, names_));
    const Ratings ratings =
        FitRatings(static_cast<int>(names_.size()), evidence_.pairings(), anchors);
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
    const std::int64_t repeats = evidence_.repeated_games();
    PrintLine(request.json
                  ? Dump({{"games", games_}, {"repeated_games", repeats}, {"engines", engines}})
                  : absl::StrCat("Games: ", games_, "\n\n", Tabulate(rows), "\n\n",
                                 ExplainRatings(ratings, anchors, names_),
                                 RemarkOnRepeats(repeats)));
    return absl::OkStatus();
  }

 private:
  // All that makes an engine stronger or weaker.
  using SetUp = std::tuple<std::string, OptionValues, std::string, bool>;

  int PlayerFor(const EngineSpec& spec, TableUse tables, const std::string& folder) {
    const SetUp set_up = {spec.command, spec.options, spec.allowance.Describe(),
                          tables > TableUse::kNone};
    const std::size_t player = std::ranges::find(names_, spec.name) - names_.begin();
    if (player == names_.size()) {
      names_.push_back(spec.name);
      set_ups_.push_back(set_up);
      cards_.emplace_back();
    } else if (set_ups_[player] != set_up) {
      PrintToStderr("warning: " + Printable(spec.name) +
                    " has another command, options, limits or tables in " + Printable(folder) +
                    ", but is rated as one engine; name= tells engines apart");
    }
    return static_cast<int>(player);
  }

  std::vector<std::string> names_;  // These three are by player.
  std::vector<SetUp> set_ups_;
  std::vector<Scorecard> cards_;
  std::optional<Rules> rules_;
  std::int64_t games_ = 0;
  std::int64_t earlier_pairs_ = 0;  // Keeps the numbers of each folder's pairs apart.
  RatedPairs evidence_;
};

}  // namespace

absl::Status PrintRatingList(const std::vector<std::string>& folders, const MatchRequest& request) {
  RatingList list;
  for (const std::string& folder : folders) {
    // A pattern such as club/* also gives the files that lie between the folders.
    if (std::error_code ignored; std::filesystem::is_regular_file(folder, ignored)) {
      PrintToStderr("warning: " + Printable(folder) + " is no folder, and is passed over");
    } else {
      RETURN_IF_ERROR(list.AddFolder(folder, request.tables));
    }
  }
  return list.Print(request);
}

}  // namespace baghchal
