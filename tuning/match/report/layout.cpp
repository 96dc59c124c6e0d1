#include "tuning/match/report/layout.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "protocol/formats/reports/page.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

// Only the last part, since the pages are for others to read.
std::string NameOfFolder(const std::filesystem::path& folder) {
  std::error_code ignored;
  const std::filesystem::path path = absolute(folder, ignored).lexically_normal();
  return (path.has_filename() ? path : path.parent_path()).filename().string();
}

std::string ShortMarkup(const std::string& name) { return EscapeMarkup(Printable(name, 100)); }

}  // namespace

std::string GamePath(GameId game) {
  return absl::StrCat(kGamePages, game.first + 1, "-", game.second + 1, ".html");
}

std::string EnginePath(int player) { return absl::StrCat(kEnginePages, player + 1, ".html"); }

std::string ListPath(std::vector<int> players, std::size_t page) {
  std::ranges::sort(players);
  std::string path = kListPages;
  for (const int player : players) absl::StrAppend(&path, player + 1, "-");
  return absl::StrCat(path, page + 1, ".html");
}

std::string Link(const std::string& path, const std::string& markup) {
  return absl::StrCat("<a href=\"", path, "\">", markup, "</a>");
}

Labels::Labels(const League& league) {
  constexpr std::size_t kMostMatchesInTitle = 3;
  for (const EngineSpec& engine : league.players()) engines_.push_back(ShortMarkup(engine.name));
  for (const League::Match& match : league.matches())
    matches_.push_back(ShortMarkup(NameOfFolder(match.folder)));
  title_ = matches_.size() <= kMostMatchesInTitle ? absl::StrJoin(matches_, ", ")
                                                  : absl::StrCat(matches_.size(), " matches");
}

std::string Labels::Game(GameId game) const {
  return absl::StrCat(matches_.size() > 1 ? matches_[game.first] + " " : "", game.second + 1);
}

std::string ReportPage(const std::string& root, const std::string& title, const std::string& body,
                       const std::vector<std::string>& scripts) {
  std::string links = "<link rel=\"stylesheet\" href=\"" + root + "style.css\">\n";
  for (const std::string& script : scripts)
    absl::StrAppend(&links, "<script defer src=\"", root, script, "\"></script>\n");
  return absl::StrCat(PageHead(title, links), "<nav>", Link(root + "index.html", "Standings"), " ",
                      Link(root + ListPath(), "All games"), "</nav>\n<h1>", title, "</h1>\n", body,
                      kPageFoot);
}

}  // namespace baghchal
