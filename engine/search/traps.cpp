#include "engine/search/traps.h"

#include <algorithm>
#include <span>

#include "engine/eval/pressure.h"

namespace baghchal {
namespace {

// The most noise that a seed adds to a move's pressure, in standard deviations of the result. With
// more, the games are more varied but fewer are won.
constexpr double kMaxPressureNoise = 0.02;
constexpr int kPliesBeforeRepeating = 60;
constexpr int kPliesToSpringATrap = 20;
constexpr int kPliesToATrapPerDepth = 6;
constexpr int kLongestTrap = 40;  // In plies.

// The pressure network ignores history, so discount repetitions and a near move limit. An opponent
// who has held a position will hold it again, and a draw by the rules leaves no time to go wrong.
double HistoryDiscount(const Game& after) {
  if (after.IsOver()) return 0;
  const int limit = after.rules().move_limit;
  // With no move limit, only a repetition can end a drawn game, so stop avoiding it eventually.
  if (limit == 0 && after.quiet_plies() > kPliesBeforeRepeating) return 1;
  if (after.CanDrawByRepetition()) return 1e-6;
  if (after.Occurrences(after.position()) > 1) return 1e-3;
  const double plies_left = limit - after.quiet_plies();
  return limit == 0 ? 1 : std::min(plies_left / kPliesToSpringATrap, 1.0);
}

// The move's outcome by the tablebase, or else by its latest score.
Outcome ExpectedOutcome(const RootMove& root) {
  const std::optional<TablebaseHit>& known = root.tb_hit;
  if (known && (known->is_proven || known->value.outcome != Outcome::kDraw))
    return known->value.outcome;
  if (IsDrawish(root.line.score)) return Outcome::kDraw;
  return root.line.score > 0 ? Outcome::kWin : Outcome::kLoss;
}

bool Draws(const RootMove& root) { return ExpectedOutcome(root) == Outcome::kDraw; }

}  // namespace

TrapSetter::TrapSetter(const SearchContext& context, PressureMemory& memory, RootMoves& moves,
                       Random* random)
    : context_(context), search_(context, memory) {
  Game game = context.game.Branch();
  for (RootMove& root : moves) {
    game.Play(root.move());
    if (!root.tb_hit) root.line.score = -Evaluate(*context.network, game.position());
    const PressureNode node(context.game.position(), root.move());
    const double noise =
        random != nullptr ? kMaxPressureNoise * random->Fraction() * node.Spread() : 0;
    candidates_.push_back({node, HistoryDiscount(game), noise});
    game.Undo();
  }
}

bool TrapSetter::HasChoice(const RootMoves& moves) {
  return Draws(moves.front()) && std::ranges::count_if(moves, Draws) > 1;
}

void TrapSetter::Rank(RootMoves& moves, int line_count, int depth) {
  const int shown = CountToCover(moves, line_count);
  const bool shows_a_draw = std::ranges::any_of(std::span(moves).first(shown), Draws);
  if (shows_a_draw) Grow(moves, shown, depth);
  for (RootMove& root : moves) {
    const auto& [node, discount, noise] = CandidateFor(root);
    root.trap_info.pressure =
        kAgainstClubPlayer[context_.game.position().to_move()](discount * node.pressure);
  }
  if (!shows_a_draw) return;
  std::ranges::stable_sort(moves, std::greater(), [&](const RootMove& root) {
    const auto& [node, discount, noise] = CandidateFor(root);
    return std::pair(ExpectedOutcome(root), Draws(root) ? discount * (node.pressure + noise) : 0);
  });
}

void TrapSetter::ReadTrap(RootMove& root) {
  KeepTrap(root, CandidateFor(root).node.LikeliestTrap());
}

void TrapSetter::FindTrap(RootMove& root, int depth) {
  Candidate& candidate = CandidateFor(root);
  if (!Draws(root) || !root.trap_info.trap.empty() || candidate.discount == 0) return;
  const int plies = std::min(kPliesToATrapPerDepth * depth, kLongestTrap);
  KeepTrap(root, search_.FollowToTrap(candidate.node, plies));
}

// The tree ignores history, so drop a trap that has an illegal move or ends the game on the way.
// It also goes by the network, so drop a trap that the tablebase refutes.
void TrapSetter::KeepTrap(RootMove& root, std::vector<Move> trap) const {
  TrapInfo& kept = root.trap_info;
  if (trap.empty() || (kept.is_trap_proven && trap == kept.trap)) return;
  Game game = context_.game.Branch();
  bool is_proven = true;
  for (const Move move : trap) {
    if (!game.IsLegal(move)) return;
    game.Play(move);
    if (game.IsOver()) return;
    const int ply = static_cast<int>(game.moves().size());
    const std::optional<TablebaseHit> known =
        context_.prober ? context_.prober->Probe(game.position(), ply, game.quiet_plies())
                        : std::nullopt;
    const Outcome claimed = ply == std::ssize(trap) ? Outcome::kWin : Outcome::kDraw;
    if (known && known->value.outcome != claimed) return;
    is_proven &= known && known->is_proven;
  }
  if (kept.is_trap_proven && !is_proven) return;  // A guess does not replace a proof.
  kept.trap = std::move(trap);
  kept.is_trap_proven = is_proven;
}

TrapSetter::Candidate& TrapSetter::CandidateFor(const RootMove& root) {
  return *std::ranges::find(candidates_, root.move(),
                            [](const Candidate& candidate) { return candidate.node.move; });
}

void TrapSetter::Grow(const RootMoves& moves, int shown, int depth) {
  std::vector<Candidate*> drawing;
  for (const RootMove& root : moves) {
    if (Draws(root)) drawing.push_back(&CandidateFor(root));
  }
  if (drawing.size() == 1 && shown == 1) return;

  const bool is_proven = std::ranges::all_of(moves, &RootMove::is_proven);
  // The traps get at most half of the nodes, unless the tablebase has proven every move.
  const auto has_nodes_left = [&] {
    return is_proven || 2 * search_.nodes() < context_.supervisor.nodes();
  };
  // With several lines shown, every drawing move gets some visits, so that its trap can be found.
  const int min_visits = shown > 1 ? depth : 0;
  const auto priority = [&](const Candidate* candidate) {
    return std::pair(-std::min(candidate->node.visits, min_visits),
                     candidate->discount * (candidate->node.Priority() + candidate->noise));
  };
  while (visits_ < depth * depth && has_nodes_left() &&
         search_.Visit(std::ranges::max(drawing, {}, priority)->node))
    ++visits_;
}

}  // namespace baghchal
