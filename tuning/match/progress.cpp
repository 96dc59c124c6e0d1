#include "tuning/match/progress.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "protocol/os/output.h"
#include "tuning/match/standings/summary.h"
#include "tuning/rating/format.h"

namespace baghchal {

void AnnounceResumption(std::int64_t games, std::optional<std::int64_t> total) {
  if (games == 0) return;
  PrintToStderr(
      absl::StrCat("Resuming after ", games, total ? absl::StrCat(" of ", *total) : "", " games."));
}

MatchProgress::MatchProgress(const MatchSettings& settings, const Standings& standings)
    : settings_(settings), standings_(standings) {
  AnnounceResumption(games_at_start_,
                     settings.RunsToVerdict() ? std::nullopt : std::optional(total_));
  if (standings.IsDecided())
    PrintToStderr("The SPRT has its verdict, so no more games are played.");
}

void MatchProgress::AfterGame() {
  if (!IsMilestone()) return;
  if (board_.size() > 2) {
    if (board_.games() < total_) PrintToStderr("Games " + Count() + "\n" + Table());
  } else if (!bar_.on_terminal()) {
    PrintToStderr("Games " + Count() + "  " + StateOfDuel());
  }
}

void MatchProgress::Redraw() {
  if (!bar_.on_terminal()) return;
  // An SPRT is likely to end before its last game, so it gets a forecast instead of a bar.
  const double done =
      static_cast<double>(board_.games()) / static_cast<double>(std::max<std::int64_t>(total_, 1));
  const int leader = ByScore().front();
  const std::string state = board_.size() == 2
                                ? StateOfDuel()
                                : Printable(board_.engines()[leader].name) + " leads with " +
                                      FormatScore(board_.of(leader).total);
  bar_.Show(settings_.sprt ? std::nullopt : std::optional(done),
            Count() + (board_.games() > 0 ? "  " + state : ""));
}

// Whether it is time to print the progress, which a match does after each tenth of its games. An
// SPRT also does after 2, 4, 8 games and so on, and then every 100.
bool MatchProgress::IsMilestone() const {
  const std::int64_t games = board_.games();
  if (games % std::max<std::int64_t>(total_ / 10, 1) == 0) return true;
  const auto in_this_run = static_cast<std::uint64_t>(games - games_at_start_);
  const bool is_early = in_this_run > 1 && in_this_run < 100 && std::has_single_bit(in_this_run);
  return settings_.sprt && (is_early || games % 100 == 0);
}

std::string MatchProgress::Count() const {
  return absl::StrCat(board_.games(), settings_.RunsToVerdict() ? "" : absl::StrCat("/", total_));
}

std::string MatchProgress::StateOfDuel() const {
  const Pentanomial pairs = board_.PairsBetween(0, 1).Evidence();
  std::string state =
      Printable(board_.engines()[0].name) + " " + FormatWinsAndLosses(board_.of(0).total);
  if (settings_.sprt) state += "  " + FormatLikelihoodRatio(*settings_.sprt, pairs) + Forecast();
  return state + "  Elo " + FormatEloDifference(Elo(pairs));
}

std::string MatchProgress::Forecast() const {
  const PairTally& tally = board_.PairsBetween(0, 1);
  const std::optional<double> pairs = settings_.sprt->PairsToVerdict(tally.Evidence());
  const auto played = static_cast<double>(board_.games() - games_at_start_);
  if (!pairs || played == 0 || standings_.IsDecided() || settings_.shard.count > 1) return "";
  const double games =
      2 * std::max(*pairs, 1.0) * static_cast<double>(tally.pairs()) / tally.EffectivePairs();
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  // More than two figures would claim too much.
  const double unit = std::pow(10, std::max(std::floor(std::log10(games)) - 1, 0.0));
  return "  about " + WithCommas(std::llround(std::round(games / unit) * unit)) + " more games (" +
         FormatSeconds(games * seconds / played) + ")";
}

std::string MatchProgress::Table() const {
  std::vector<TableRow> rows;
  for (const int engine : ByScore()) {
    const WinsAndLosses& total = board_.of(engine).total;
    rows.push_back({absl::StrCat("  ", rows.size() + 1, "."),
                    Printable(board_.engines()[engine].name), FormatScore(total),
                    FormatWinsAndLosses(total)});
  }
  return Tabulate(rows);
}

}  // namespace baghchal
