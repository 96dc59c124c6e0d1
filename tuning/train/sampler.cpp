#include "tuning/train/sampler.h"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/oracle/model_games.h"
#include "engine/system/parallel.h"
#include "tuning/train/loss.h"

namespace baghchal {
namespace {

constexpr std::size_t kSamplesPerJob = 100'000;
constexpr int kLongestLine = 24;
constexpr int kLongWin = 30;  // In plies. A search needs no help with much shorter wins.
constexpr int kMaxNoiseInALine = 3 * kEvenChance;
constexpr float kErrorAlwaysKept = 0.1F;
constexpr int kMaxRarity = 32;

using Rooms = std::array<std::span<Sample>, kBankCount>;

// Whether the network doubts that `side` wins. The score is for the side to move.
bool IsWinInDoubt(Side side, const Position& position, Score score) {
  return std::abs((position.to_move() == side ? score : -score) - kEvenChance) < kEvenChance / 2;
}

// A search spends its time where the result is in doubt, so a line ends sooner in clear positions.
// The tigers win by captures, which a search soon sees, so the goats' wins matter most.
double ChanceOfGoingOn(const Position& position, Score score) {
  if (IsWinInDoubt(kGoats, position, score)) return 1;
  return IsWinInDoubt(kTigers, position, score) ? 0.8 : 0.4;
}

// The fuller the hand, the rarer the goats' wins are in games, so the more variants they need to
// keep up with the tigers' wins. Any variant is cheaper than another game.
int VariantsToTry(Side winner, int in_hand) {
  return winner == kGoats ? 24 + 2 * in_hand * in_hand / 3 : 6;
}

class Sampler {
 public:
  Sampler(const Oracle& oracle, const Network& network, std::uint64_t seed, const Rooms& rooms)
      : oracle_(oracle), network_(network), random_(seed), unfilled_(rooms) {}

  void Fill() {
    while (const std::optional<int> least_hand = LeastHandWanted()) {
      const std::vector<Position> game = PlayModelGame(oracle_, &network_, random_, *least_hand);
      for (const Position& position : game) {
        // A game has as many plies in the sliding phase as in all the rest.
        if (!LeadsToRoom(position) || (position.IsSlidingPhase() && random_.Chance(0.5))) continue;
        const Score score = Evaluate(network_, position);
        if (random_.Chance(ChanceOfGoingOn(position, score))) Explore(position);
        for (const Side winner : {kGoats, kTigers}) {
          if (IsWinInDoubt(winner, position, score)) ExploreVariants(winner, position);
        }
      }
      const auto long_win = std::ranges::find_if(game, [&](const Position& position) {
        return position.IsSlidingPhase() && oracle_.Value(position).plies >= kLongWin;
      });
      if (long_win != game.end()) PlayOut(*long_win);
    }
  }

 private:
  struct Child {
    Position position;
    Score score = kDrawScore;  // Not set if the game has ended.
  };

  bool HasRoom(int hand, int captured) const { return !unfilled_[BankOf(hand, captured)].empty(); }

  std::optional<int> LeastHandWanted() const {
    for (int hand = 0; hand <= oracle_.last_hand(); ++hand) {
      for (int captured = 0; captured < kCapturesToWin; ++captured) {
        if (HasRoom(hand, captured)) return hand;
      }
    }
    return std::nullopt;
  }

  // Whether the position's bank still wants samples, or the bank two placements later does.
  bool LeadsToRoom(const Position& position) const {
    return HasRoom(position.in_hand(), position.captured()) ||
           HasRoom(std::max(position.in_hand() - 2, 0), position.captured());
  }

  // A game has few positions where a win is in doubt, so make more from each: move a goat anywhere,
  // and go on from there if the win is still in doubt. The tigers stay where play put them.
  void ExploreVariants(Side winner, Position position) {
    if (position.goats() == 0) return;
    for (int tries = VariantsToTry(winner, position.in_hand()); tries > 0; --tries) {
      const Bitboard others = position.goats() ^ AnyOf(position.goats());
      const Bitboard goats = others | AnyOf(position.empty());
      const Position variant(position.tigers(), goats, position.to_move(), position.in_hand());
      if (HasEnded(variant) || !IsWinInDoubt(winner, variant, Evaluate(network_, variant)))
        continue;
      position = variant;
      Explore(position);
    }
  }

  Bitboard AnyOf(Bitboard points) {
    for (auto skipped = random_.Below(Count(points)); skipped > 0; --skipped) points &= points - 1;
    return Bit(FirstPoint(points));
  }

  // Follows one line as alpha-beta would: one side tries moves that look a little worse than its
  // best, and the other answers with its best. That also seeks out what the network overrates.
  void Explore(Position position) {
    const auto trying_side = static_cast<Side>(random_.Below(2));
    const std::size_t max_noise = 1 + random_.Below(1 + random_.Below(kMaxNoiseInALine));
    for (auto plies = random_.Below(kLongestLine) + 1; plies > 0; --plies) {
      const std::size_t noise = position.to_move() == trying_side ? max_noise : 1;
      const Child best = BestChild(position, [&](const Child& child) {
        return child.score + static_cast<Score>(random_.Below(noise));
      });
      position = best.position;
      if (HasEnded(position) || !LeadsToRoom(position) ||
          !random_.Chance(ChanceOfGoingOn(position, best.score)))
        return;
    }
  }

  // Plays a won position out against the longest defence, with the winner often trusting the
  // network. Long wins pass through the same few positions, whose distances must be known well.
  void PlayOut(Position position) {
    for (int ply = 0; ply < kLongestWin; ++ply) {
      const ExactValue value = oracle_.Value(position);
      if (value.plies < kLongWin / 2) return;
      const bool trusts_network = value.outcome == Outcome::kWin && random_.Chance(0.5);
      const Child best = BestChild(position, [&](const Child& child) {
        return trusts_network ? child.score : oracle_.Value(child.position).SortKey();
      });
      position = best.position;
    }
  }

  // The child with the least rank, or one that ends the game. Every child is a candidate for a
  // sample.
  template <typename Rank>
  Child BestChild(const Position& parent, Rank rank) {
    Child best = {parent};
    int least = kInfinity;
    for (const Move move : GenerateMoves(parent)) {
      const Position after = parent.After(move);
      if (HasEnded(after)) return {after};
      const Child child = {after, Evaluate(network_, after)};
      MaybeKeep(child.position, child.score);
      const int ranked = rank(child);
      if (ranked < least) best = child;
      least = std::min(least, ranked);
    }
    return best;
  }

  // A look-up costs more than an evaluation, so most clear positions are skipped before it.
  void MaybeKeep(const Position& position, Score score) {
    const float logits = static_cast<float>(score) / kScorePerLogit;
    const float doubt = Sigmoid(-std::abs(std::abs(logits) - kWinThreshold));
    const int first_rarity = doubt < 0.003F ? 4 : doubt < 0.02F ? 2 : 1;
    std::span<Sample>& room = unfilled_[BankOf(position.in_hand(), position.captured())];
    if (room.empty() || random_.Below(first_rarity) != 0) return;

    const ExactValue value = oracle_.Value(position);
    const float error = std::abs(LossDerivative(logits, value));
    const int rarity = static_cast<int>(std::clamp<float>(
        kErrorAlwaysKept / (error + 1e-6F), 1, static_cast<float>(kMaxRarity) / first_rarity));
    if (random_.Below(rarity) != 0) return;
    room.front() = {position.tigers(),
                    position.goats(),
                    static_cast<std::uint8_t>(2 * position.in_hand() + position.to_move()),
                    value.outcome,
                    static_cast<std::uint8_t>(value.plies.value_or(0)),
                    static_cast<std::uint8_t>(first_rarity * rarity)};
    room = room.subspan(1);
  }

  const Oracle& oracle_;
  const Network& network_;
  Random random_;
  Rooms unfilled_;
};

}  // namespace

int CountCoveredBanks(const Oracle& oracle) {
  return BankOf(oracle.last_hand(), kCapturesToWin - 1) + 1;
}

void GenerateSamples(const Oracle& oracle, const Network& network, std::uint64_t seed, int threads,
                     std::span<Sample> samples) {
  const int banks = CountCoveredBanks(oracle);
  const auto jobs = static_cast<int>(samples.size() / kSamplesPerJob + 1);
  ParallelFor(jobs, threads, [&](int job, int) {
    Rooms rooms;
    for (int bank = 0; bank < banks; ++bank)
      rooms[bank] = EqualPart(EqualPart(samples, bank, banks), job, jobs);
    Sampler sampler(oracle, network, SeedFor(seed, job), rooms);
    RunWith(BestInstructionSet(), [&] { sampler.Fill(); });
  });
}

}  // namespace baghchal
