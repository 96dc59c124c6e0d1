#include "tuning/match/standings/rated_pairs.h"

#include <xxhash.h>

#include <vector>

#include "engine/rules/symmetry.h"

namespace baghchal {

BriefResult::BriefResult(const GameResult& result)
    : fixture(result.fixture),
      winner(result.winner),
      opening(result.record ? LeastIdentity(result.Opening()) : OwnOpening(fixture)) {
  if (!result.record) return;
  std::vector<std::uint64_t> facts(fixture.engines.begin(), fixture.engines.end());
  facts.push_back(static_cast<std::uint64_t>(OutcomeFor(kGoats, winner)));
  for (const Position& position : result.record->game.positions())
    facts.push_back(position.Identity());
  fingerprint = XXH3_64bits(facts.data(), facts.size() * sizeof facts[0]);
}

bool RepeatFinder::IsRepeat(const BriefResult& game) {
  const bool is_repeat = game.fingerprint && !seen_.insert(*game.fingerprint).second;
  repeats_ += is_repeat ? 1 : 0;
  return is_repeat;
}

bool RatedPairs::Add(const BriefResult& game) {
  const Outcome for_goats = OutcomeFor(kGoats, game.winner);
  const bool is_repeat = repeat_finder_.IsRepeat(game);
  const auto other_game = half_pairs_.extract(game.fixture.pair);
  if (!other_game) {
    half_pairs_[game.fixture.pair] = {game.fixture.engines, for_goats, is_repeat};
    return false;
  }
  // In a folder of `rate`, the two games may be against different levels.
  const HalfPair& other = other_game.mapped();
  const auto [goats, tigers] = game.fixture.engines;
  const bool is_pair = goats != tigers && other.engines == std::array{tigers, goats};
  if (!is_pair || other.is_repeat || is_repeat) return false;

  const int half_points = static_cast<int>(for_goats) + static_cast<int>(Reversed(other.for_goats));
  pairings_[std::minmax(goats, tigers)].Add(game.opening,
                                            goats < tigers ? half_points : 4 - half_points);
  return true;
}

}  // namespace baghchal
