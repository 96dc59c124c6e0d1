// The games of many matches together, as a club has them. Engines with the same name are one
// player.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tuning/match/folder/folder.h"
#include "tuning/match/standings/scoreboard.h"

namespace baghchal {

struct LeagueGame {
  int match;          // An index into League::matches().
  GameResult result;  // The engines of its fixture are the league's players.
};

class League {
 public:
  static constexpr int kGamesAtOnce = 128;

  struct Match {
    std::string folder;
    StoredMatch stored;
    ResultCursor cursor;
    std::map<int, int> players;                 // By the match's own index of the engine.
    std::map<std::int64_t, BriefResult> games;  // By number.
    OpeningWatch openings;
  };

  // Reads the folders' settings, and no game yet. With tables, each game's mistakes will be counted
  // again.
  static absl::StatusOr<League> Open(const std::vector<std::string>& folders,
                                     const std::string& tables_option);
  // Counts up to kGamesAtOnce games that it has not yet seen, and returns them. None if there are
  // no more.
  absl::StatusOr<std::vector<LeagueGame>> ReadMore();

  const std::vector<Match>& matches() const { return matches_; }
  const std::vector<EngineSpec>& players() const { return totals_.engines(); }
  const std::shared_ptr<const Tablebase>& tables() const { return tables_; }
  // The games so far, counted and rated.
  Scoreboard Board() const;

 private:
  void AddMatch(Match match);
  int PlayerFor(Match& match, int engine);

  std::vector<Match> matches_;
  std::shared_ptr<const Tablebase> tables_;
  Scoreboard totals_;  // Nothing is rated in it, since the games must be in order for that.
};

}  // namespace baghchal
