#include "tuning/train/population.h"

#include <algorithm>

namespace baghchal {
namespace {

// From 0 to `most`, and small more often than large.
Score SmallerOfTwo(Random& random, Score most) {
  return static_cast<Score>(std::min(random.Below(most + 1), random.Below(most + 1)));
}

Style RandomStyle(Random& random) {
  const auto weight = [&](Score most) {
    return random.Chance(0.25) ? 0 : SmallerOfTwo(random, most);
  };
  return {.per_tiger_move = weight(12),
          .per_trapped_tiger = -weight(70),
          .per_threat = weight(60),
          .per_sheltered_point = -weight(100),
          .per_exposed_goat = random.Chance(0.5) ? weight(10) : 0,
          .per_inner_goat = random.Chance(0.5) ? weight(12) : 0,
          .sees_pending_captures = random.Chance(0.5)};
}

}  // namespace

FalliblePlayer::FalliblePlayer(double strength, const Network& network, Random& random,
                               OpponentMemory& memory)
    : random_(random),
      memory_(memory),
      nodes_(std::uint64_t{250} << random.Below(3 + static_cast<int>(3 * strength))),
      noise_(1 + SmallerOfTwo(random, 20)) {
  memory.tt.Clear();
  memory.thread_data.history = {};
  const std::size_t kind = random.Below(20);
  if (kind == 0) {  // The network at depth 1, with a lot of noise.
    network_ = &network;
    depth_ = 1;
    noise_ = 3 * kEvenChance / 2 + SmallerOfTwo(random, kEvenChance);
  } else if (kind < 3) {  // A shallow search, which sometimes lapses to depth 1.
    depth_ = 2 + static_cast<int>(random.Below(2));
    noise_ *= 3;
    lapse_chance_ = 0.05 * random.Fraction();
  }
  if (random.Chance(0.6)) style_ = RandomStyle(random);
}

std::vector<Move> FalliblePlayer::Choices(const Game& game, const MoveList& moves, int times) {
  const Limits limits;
  const SearchObserver observer;
  const Clock clock = SteadyNow;
  Supervisor supervisor(limits, std::nullopt, observer, clock);
  const SearchContext context = {.game = game,
                                 .limits = limits,
                                 .tt = memory_.tt,
                                 .supervisor = supervisor,
                                 .network = network_,
                                 .style = style_};
  memory_.tt.StartSearch();
  std::vector<ScoredMove> scored;
  for (const Move move : moves) scored.push_back({move});
  random_.Shuffle(scored);

  constexpr int kDeepest = 20;
  const int last_depth = random_.Chance(lapse_chance_) ? 1 : std::min(depth_, kDeepest);
  int depth = 1;
  while (ScoreMoves(context, memory_.thread_data, depth, noise_, scored) && depth < last_depth &&
         supervisor.nodes() < nodes_)
    ++depth;

  std::vector<Move> choices(times);
  for (Move& choice : choices) {
    std::vector<ScoredMove> noisy = scored;
    for (ScoredMove& each : noisy) each.score += static_cast<Score>(random_.Below(noise_));
    choice = std::ranges::max(noisy, {}, &ScoredMove::score).move;
  }
  return choices;
}

}  // namespace baghchal
