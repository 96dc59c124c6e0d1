#include "tuning/match/schedule/settings.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "tuning/match/schedule/schedule.h"

namespace baghchal {

absl::StatusOr<Shard> ParseShard(const std::string& text) {
  const auto [index, count] = SplitOnce(text, '/');
  Shard shard;
  ASSIGN_OR_RETURN(shard.count, ParseNumber(msg::bad_shard_count, count, 1, 100'000));
  ASSIGN_OR_RETURN(shard.index, ParseNumber(msg::bad_shard_index, index, 1, shard.count));
  return shard;
}

std::string FormatShard(const Shard& shard) { return absl::StrCat(shard.index, "/", shard.count); }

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
  return msg::bad_sprt(Printable(text));
}

std::string FormatSprt(const Sprt& sprt) {
  return absl::StrFormat("%.15g,%.15g,%.15g,%.15g", sprt.elo0, sprt.elo1, sprt.alpha, sprt.beta);
}

absl::Status CheckSettings(const MatchSettings& settings) {
  constexpr std::size_t kMaxEngines = 32;
  const std::size_t count = settings.engines.size();
  if (count < 2 || count > kMaxEngines) return msg::bad_engine_count(kMaxEngines, count);
  if (settings.sprt && count != 2) return msg::sprt_needs_two_engines(count);
  if (const std::int64_t games = Schedule(settings).size(); games > kMaxGames)
    return msg::match_too_long(WithCommas(kMaxGames), WithCommas(games));
  return absl::OkStatus();
}

}  // namespace baghchal
