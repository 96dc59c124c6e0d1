#include "engine/search/traps.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "engine/eval/rule_of_thumb.h"
#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

// The opponent. A glance is enough to tell which replies are likely. Where one of those loses, it
// gets a proper look, since a trap that is seen is none.
constexpr int kGlance = 4;  // In plies.
constexpr int kPlacementLook = 7;
constexpr int kSlidingLook = 10;
constexpr double kTemperature = 8;  // A move that looks this much worse is e times less likely.
constexpr Score kOutOfTheQuestion = 30;

// The tree.
constexpr double kDiscount = 0.8;
constexpr double kExploration = 0.1;
constexpr double kLeastChance = 0.02;
constexpr double kPressureWeight = 5;

constexpr int kPliesBeforeRepeating = 60;

// The promise of a position that has not been looked into. An opponent who is worse off has fewer
// ways to hold, so the guess grows with our advantage.
double GuessPromise(Score advantage) {
  return 1 / (1 + std::exp(-static_cast<double>(advantage) / (3 * kGoatValue)));
}

// How near the last move has brought the game to a draw by the rules; 0 is not at all.
int Finality(const Game& game, bool avoid_repeating) {
  if (game.IsOver()) return 3;
  if (!avoid_repeating) return 0;
  const auto repeats_for_good = [&](Move reply) {
    return game.Occurrences(game.position().After(reply)) + 1 >= kOccurrencesToDraw;
  };
  if (std::ranges::any_of(game.LegalMoves(), repeats_for_good)) return 2;
  return game.Occurrences(game.position()) > 1 ? 1 : 0;
}

bool IsProvenDraw(const RootMove& root) {
  return root.advice && root.advice->ExactScore(0) == kDrawScore;
}

}  // namespace

TrapSetter::TrapSetter(const SearchContext& context, TranspositionTable& opponents_table,
                       const RootMoves& moves)
    : context_(context), opponents_table_(opponents_table) {
  if (!IsProvenDraw(moves.front())) return;
  opponents_table.StartSearch();
  // Only the moves that keep the game going longest are considered.
  // A move limit ends the game in good time, so under one there is never a need to repeat.
  Game game = context.game;
  const bool avoid_repeating =
      game.quiet_plies() < kPliesBeforeRepeating || game.rules().move_limit > 0;
  int least_finality = std::numeric_limits<int>::max();
  for (const RootMove& root : moves) {
    if (!IsProvenDraw(root)) continue;
    game.Play(root.move());
    const int finality = Finality(game, avoid_repeating);
    if (finality < least_finality) offers_.clear();
    least_finality = std::min(least_finality, finality);
    if (finality == least_finality) offers_.push_back({root.move(), game.position()});
    game.Undo();
  }
}

void TrapSetter::Grow(int depth) {
  while (!IsIdle() && visits_ < depth * depth && VisitBest(offers_)) ++visits_;
  if (!IsIdle()) WeighPressure(depth);
}

// The tree is too shallow to see how goats are won or tigers hemmed in. An ordinary search is not.
void TrapSetter::WeighPressure(int depth) {
  std::ranges::stable_sort(offers_, std::greater(), &Offer::pressure);
  MoveList moves;
  for (const Offer& offer : offers_) moves.push_back(offer.move);
  const std::optional<std::vector<Opinion>> opinions = Judge(context_.game, moves, depth);
  if (!opinions) return;
  for (std::size_t i = 0; i < offers_.size(); ++i)
    offers_[i].pressure = GuessPromise((*opinions)[i].score);
}

void TrapSetter::Rank(RootMoves& moves) const {
  const auto promise_of = [&](const RootMove& root) {
    const auto offer = std::ranges::find(offers_, root.move(), &Offer::move);
    return offer == offers_.end() ? -1 : offer->promise + kPressureWeight * offer->pressure;
  };
  const auto first = std::ranges::find_if(moves, IsProvenDraw);
  std::ranges::stable_sort(first, std::find_if_not(first, moves.end(), IsProvenDraw),
                           std::greater(), promise_of);
}

bool TrapSetter::VisitBest(std::vector<Offer>& offers) {
  const auto appeal = [](const Offer& offer) {
    return offer.visits == 0 ? 2 : offer.promise + kExploration / std::sqrt(offer.visits);
  };
  return offers.empty() || Visit(*std::ranges::max_element(offers, {}, appeal));
}

bool TrapSetter::Visit(Offer& offer) {
  if (context_.supervisor.MustStop()) return false;
  if (offer.visits == 0) {
    if (!ListReplies(offer, kGlance)) return false;
    const int look = offer.after.IsSlidingPhase() ? kSlidingLook : kPlacementLook;
    if (offer.risk > 0 && !ListReplies(offer, look)) return false;
  } else if (!offer.replies.empty()) {
    const auto neglect = [](const Reply& reply) { return reply.chance / (reply.visits + 1); };
    if (!Visit(*std::ranges::max_element(offer.replies, {}, neglect), offer.after)) return false;
  }
  ++offer.visits;
  offer.promise = offer.risk;
  for (const Reply& reply : offer.replies)
    offer.promise += reply.chance * std::lerp(reply.guess, reply.promise, kDiscount);
  return true;
}

bool TrapSetter::Visit(Reply& reply, const Position& before) {
  if (reply.visits == 0) {
    const Position position = before.After(reply.move);
    std::vector<Offer> offers;
    for (const Move move : GenerateMoves(position)) {
      const std::optional<TableValue> value = context_.guide->Probe(position.After(move));
      if (!value) return false;
      if (value->outcome == Outcome::kDraw) offers.push_back({move, position.After(move)});
    }
    reply.offers = std::move(offers);
  }
  if (!VisitBest(reply.offers)) return false;
  ++reply.visits;
  // Until all have been tried, the first guess stands for the rest.
  if (std::ranges::count(reply.offers, 0, &Offer::visits) == 0) reply.promise = 0;
  for (const Offer& offer : reply.offers) reply.promise = std::max(reply.promise, offer.promise);
  return true;
}

bool TrapSetter::ListReplies(Offer& offer, int sight) {
  const Game game(offer.after, {.blocked_goats = context_.game.rules().blocked_goats});
  const std::optional<std::vector<Opinion>> opinions = Judge(game, game.LegalMoves(), sight);
  if (!opinions) return false;
  if (opinions->empty()) return true;
  const Score best = std::ranges::max(*opinions, {}, &Opinion::score).score;
  const auto weight_of = [&](const Opinion& opinion) {
    return std::exp((opinion.score - best) / kTemperature);
  };
  double total = 0;
  for (const Opinion& opinion : *opinions) total += weight_of(opinion);

  double risk = 0;
  std::vector<Reply> replies;
  for (const Opinion& opinion : *opinions) {
    const double chance = weight_of(opinion) / total;
    if (chance < kLeastChance) continue;
    const std::optional<TableValue> value = context_.guide->Probe(offer.after.After(opinion.move));
    if (!value) return false;
    if (value->outcome == Outcome::kWin) {
      risk += chance;
    } else {
      const double guess = GuessPromise(-opinion.score);
      replies.push_back({opinion.move, chance, guess, guess});
    }
  }
  offer.risk = risk;
  offer.replies = std::move(replies);
  return true;
}

// What a search with no tables thinks of each move. For one that is out of the question, the score
// is only an upper bound.
std::optional<std::vector<TrapSetter::Opinion>> TrapSetter::Judge(const Game& game,
                                                                  const MoveList& moves,
                                                                  int sight) {
  const Limits limits;
  AlphaBeta search({game, limits, opponents_table_, context_.supervisor}, *workspace_);
  search.AllowAbort();
  std::vector<Opinion> opinions;
  Window window;
  for (const Move move : moves) {
    const Score score = search.SearchRootMove(move, 0, sight, window);
    opinions.push_back({move, score});
    window.alpha = std::max(window.alpha, score - kOutOfTheQuestion);
  }
  search.FlushNodes();
  if (search.aborted()) return std::nullopt;
  return opinions;
}

}  // namespace baghchal
