// Where the pages of a report are, and the frame that each one has.
#pragma once

#include <string>
#include <vector>

#include "tuning/match/report/findings.h"
#include "tuning/match/report/report_folder.h"

namespace baghchal {

// Paths from the report's folder. No name from a user is part of one.
std::string GamePath(GameId game);
std::string EnginePath(int player);
// The games of all players, of one, or between two. `page` is from 0.
std::string ListPath(std::vector<int> players = {}, std::size_t page = 0);
// The way to the report's folder from a page in one of its subfolders.
inline const std::string kToRoot = "../";

std::string Link(const std::string& path, const std::string& markup);

// The names that the pages use. All of them are markup.
class Labels {
 public:
  explicit Labels(const League& league);

  const std::string& Engine(int player) const { return engines_[player]; }
  // "12", or "spring 12" if there are several matches.
  std::string Game(GameId game) const;
  // From a page in a subfolder.
  std::string EngineLink(int player) const {
    return Link(kToRoot + EnginePath(player), Engine(player));
  }
  const std::string& title() const { return title_; }

 private:
  std::vector<std::string> engines_;
  std::vector<std::string> matches_;
  std::string title_;
};

// A whole page. `root` is the way from it to the report's folder, and the other strings are markup.
std::string ReportPage(const std::string& root, const std::string& title, const std::string& body,
                       const std::vector<std::string>& scripts = {});

}  // namespace baghchal
