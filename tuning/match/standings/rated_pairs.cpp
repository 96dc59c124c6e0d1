#include "tuning/match/standings/rated_pairs.h"

#include <xxhash.h>

#include <vector>

namespace baghchal {

BriefResult::BriefResult(const Fixture& played, const GameResult& result)
    : fixture(played), winner(result.winner) {
  if (!result.game) return;
  std::vector<std::uint64_t> facts(fixture.engines.begin(), fixture.engines.end());
  facts.push_back(static_cast<std::uint64_t>(OutcomeFor(kGoats, winner)));
  for (const Position& position : result.game->positions()) facts.push_back(position.Identity());
  fingerprint = XXH3_64bits(facts.data(), facts.size() * sizeof facts[0]);
}

bool RepeatFinder::IsRepeat(const BriefResult& game) {
  const bool is_repeat = game.fingerprint && !seen_.insert(*game.fingerprint).second;
  repeats_ += is_repeat ? 1 : 0;
  return is_repeat;
}

bool RatedPairs::Add(const BriefResult& game) {
  std::optional<Outcome> for_goats = OutcomeFor(kGoats, game.winner);
  if (repeat_finder_.IsRepeat(game)) for_goats.reset();
  const auto other_game = half_pairs_.extract(game.fixture.pair);
  if (!other_game) half_pairs_[game.fixture.pair] = for_goats;
  if (!other_game || !other_game.mapped() || !for_goats) return false;

  // The engine that has the goats now had the tigers in the other game.
  const int half_points =
      static_cast<int>(*for_goats) + static_cast<int>(Reversed(*other_game.mapped()));
  const auto [goats, tigers] = game.fixture.engines;
  ++pairings_[std::minmax(goats, tigers)][goats < tigers ? half_points : 4 - half_points];
  return true;
}

Pentanomial RatedPairs::PairsOf(int engine) const {
  Pentanomial sum{};
  for (const auto& [engines, pairs] : pairings_) {
    for (std::size_t half_points = 0; half_points < pairs.size(); ++half_points) {
      if (engines.first == engine) sum[half_points] += pairs[half_points];
      if (engines.second == engine) sum[4 - half_points] += pairs[half_points];
    }
  }
  return sum;
}

}  // namespace baghchal
