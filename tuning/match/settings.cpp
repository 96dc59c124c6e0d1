#include "tuning/match/settings.h"

#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "tuning/match/schedule.h"

namespace baghchal {

absl::StatusOr<Shard> ParseShard(const std::string& text) {
  const auto [index, count] = SplitOnce(text, '/');
  Shard shard;
  ASSIGN_OR_RETURN(shard.count, ParseNumber("N in --shard I/N", count, 1, 100'000));
  ASSIGN_OR_RETURN(shard.index, ParseNumber("I in --shard I/N", index, 1, shard.count));
  return shard;
}

absl::StatusOr<Sprt> ParseSprt(const std::string& text) {
  std::vector<std::string> parts = absl::StrSplit(text, ',');
  if (parts.size() == 2) parts.resize(4, "0.05");
  if (parts.size() == 4) {
    const auto elo0 = ParseReal(parts[0], -200, 200);
    const auto elo1 = ParseReal(parts[1], -200, 200);
    const auto alpha = ParseReal(parts[2], 1e-9, 0.49);
    const auto beta = ParseReal(parts[3], 1e-9, 0.49);
    if (elo0 && elo1 && alpha && beta && elo0 < elo1) return Sprt{*elo0, *elo1, *alpha, *beta};
  }
  return Refuse(
      "--sprt takes ELO0,ELO1[,ALPHA,BETA] with -200 <= ELO0 < ELO1 <= 200 and error rates below "
      "0.5, not ",
      Quoted(text));
}

absl::Status CheckSettings(const MatchSettings& settings) {
  constexpr std::size_t kMaxEngines = 32;
  const std::size_t count = settings.engines.size();
  if (count < 2 || count > kMaxEngines) {
    return Refuse("a match needs from 2 to ", kMaxEngines,
                  " engines, each given with --engine, not ", count);
  }
  if (Schedule(settings).size() > kMaxGames) {
    return Refuse("a match may have ", WithCommas(kMaxGames), " games in all, not ",
                  WithCommas(Schedule(settings).size()));
  }
  if (settings.sprt && count != 2) return Refuse("--sprt compares two engines, not ", count);
  return absl::OkStatus();
}

void CarryOver(const MatchSettings& saved, MatchSettings& settings) {
  settings.renews_margin = saved.renews_margin;
  settings.split_rounds = saved.split_rounds;
  const int games = saved.games_per_pairing;
  // With one pairing, a split round is numbered like any other.
  if (games % 2 == 1 && games < settings.games_per_pairing && saved.engines.size() > 2)
    settings.split_rounds.insert(games / 2);
}

}  // namespace baghchal
