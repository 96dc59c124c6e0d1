#include "tuning/match/schedule/schedule.h"

#include <algorithm>

namespace baghchal {

Fixture LadderFixture(std::int64_t number, int rated_engine, int level) {
  Fixture fixture = {.number = number,
                     .pair = number / 2,
                     .round = static_cast<int>(number / 2),
                     .engines = {level, level}};
  fixture.engines[SideOfRatedEngine(number)] = rated_engine;
  return fixture;
}

Schedule::Schedule(const MatchSettings& settings) : shard_(settings.shard) {
  std::vector<Stage> stages = settings.earlier_stages;
  stages.push_back(settings.LastStage());
  Stage before;
  for (const Stage& stage : stages) {
    const int first_new = static_cast<int>(pairings_.size());
    AddPairings(before.engines, stage.engines, settings.gauntlet);
    AddBlock(first_new, 0, before.games_per_pairing);  // The newcomers catch up.
    AddBlock(0, before.games_per_pairing, stage.games_per_pairing);
    before = stage;
  }
}

void Schedule::AddPairings(int old_engines, int engines, bool gauntlet) {
  std::vector<std::array<int, 2>> meetings;
  for (int first = 0; first < (gauntlet ? 1 : engines); ++first) {
    for (int second = std::max(first + 1, old_engines); second < engines; ++second)
      meetings.push_back({first, second});
  }
  // No stage has as many pairs as kMaxGames, so two stages never share a pair's number.
  std::int64_t pair = std::int64_t{kMaxGames} * old_engines;
  for (const std::array<int, 2> meeting : meetings)
    pairings_.push_back({meeting, pair++, std::ssize(meetings)});
}

void Schedule::AddBlock(int first_pairing, int first_game, int end_game) {
  const int pairings = static_cast<int>(pairings_.size()) - first_pairing;
  if (first_game == end_game) return;
  blocks_.push_back({size_, first_pairing, pairings, first_game});
  size_ += std::int64_t{pairings} * (end_game - first_game);
}

Fixture Schedule::At(std::int64_t number) const {
  const Block& block = *(std::ranges::upper_bound(blocks_, number, {}, &Block::first_number) - 1);
  const std::int64_t place = number - block.first_number;
  const Pairing& pairing = pairings_[block.first_pairing + place % block.pairings];
  const int game = block.first_game + static_cast<int>(place / block.pairings);
  return {number,
          pairing.first_pair + game / 2 * pairing.pairs_per_round,
          game / 2,
          {pairing.engines[game % 2], pairing.engines[1 - game % 2]}};
}

}  // namespace baghchal
