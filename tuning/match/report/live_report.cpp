#include "tuning/match/report/live_report.h"

#include "engine/system/exceptions.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/formats/reports/viewer.h"
#include "protocol/os/output.h"
#include "protocol/os/signals.h"

namespace baghchal {
namespace {

constexpr std::chrono::milliseconds kUpdatePause{500};
constexpr std::chrono::seconds kPatienceAfterSignal{2};
constexpr int kMostGamesShown = 8;

}  // namespace

absl::Status LiveReport::Follow(const std::string& match_folder, const std::string& tables_option,
                                const std::vector<std::string>& anchors) {
  anchors_ = anchors;
  if (!publisher_) PrintToStderr("Follow the match at " + (folder_.path() / "index.html").string());
  ASSIGN_OR_RETURN(League league, League::Open({match_folder}, tables_option));
  ASSIGN_OR_RETURN(Publisher publisher, Publisher::Create(std::move(league), folder_, 1));
  publisher_.emplace(std::move(publisher));
  is_stale_ = true;
  RETURN_IF_ERROR(CatchUp([] { return true; }));
  RETURN_IF_ERROR(WriteLiveScript(/*is_running=*/true));
  ticker_.emplace(kUpdatePause, [this] { Tick(); });
  return absl::OkStatus();
}

absl::Status LiveReport::Finish() {
  Pause();
  const Clock::time_point deadline = Clock::now() + kPatienceAfterSignal;
  RETURN_IF_ERROR(CatchUp([&] { return WasSignalled() && Clock::now() > deadline; }));
  RETURN_IF_ERROR(WriteLiveScript(/*is_running=*/false));
  if (is_behind_) {
    PrintNote(msg::report_lacks_games());
  } else {
    folder_.RemoveStalePages();
  }
  return absl::OkStatus();
}

void LiveReport::ShowGame(std::int64_t number, const GameRecord* record) {
  const std::lock_guard lock(mutex_);
  if (record == nullptr) {
    in_play_.erase(number);
  } else if (in_play_.contains(number) || in_play_.size() < kMostGamesShown) {
    in_play_.insert_or_assign(number, *record);
  }
}

// A failure does not stop the match, and the next tick tries again.
void LiveReport::Tick() {
  const absl::Status status = CatchExceptions([&] {
    const Clock::time_point start = Clock::now();
    if (start >= next_overview_)
      RETURN_IF_ERROR(CatchUp([&] { return Clock::now() > start + 2 * kUpdatePause; }));
    return WriteLiveScript(/*is_running=*/true);
  });
  if (!status.ok() && !std::exchange(has_warned_, true))
    PrintWarning(msg::report_not_updated(status));
}

absl::Status LiveReport::CatchUp(const std::function<bool()>& should_stop) {
  int added = 0;
  do {
    ASSIGN_OR_RETURN(added, publisher_->AddGames());
    is_stale_ |= added > 0;
  } while (added > 0 && !should_stop());
  is_behind_ = added == League::kGamesAtOnce;
  if (!is_stale_) return absl::OkStatus();
  // The overview takes longer as the match grows, so it is written less often.
  const Clock::time_point start = Clock::now();
  ASSIGN_OR_RETURN(standings_, publisher_->WriteOverview(anchors_, /*is_live=*/true));
  next_overview_ = Clock::now() + 4 * (Clock::now() - start);
  is_stale_ = false;
  return absl::OkStatus();
}

// A page that is opened from a file cannot fetch JSON, but it can load a script.
absl::Status LiveReport::WriteLiveScript(bool is_running) {
  std::unique_lock lock(mutex_);
  const auto in_play = is_running ? in_play_ : decltype(in_play_)();
  lock.unlock();
  Json games = Json::array();
  for (const auto& [number, record] : in_play) {
    ASSIGN_OR_RETURN(const ReviewedGame review, publisher_->Review(record));
    games.push_back({{"title", absl::StrCat("Game ", number + 1, ": ",
                                            Printable(record.PlayerOf(kGoats)), " (goats) against ",
                                            Printable(record.PlayerOf(kTigers)), " (tigers)")},
                     {"game", ViewerData(review)}});
  }
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  const Json state = {{"running", is_running},
                      {"behind", is_behind_},
                      {"time", now / std::chrono::milliseconds(1)},
                      {"standings", standings_},
                      {"games", games}};
  return folder_.Write("live.js", "showMatch(" + Dump(state) + ");\n");
}

}  // namespace baghchal
