#include "engine/study/playout.h"

#include <algorithm>
#include <memory>

#include "engine/search/move_scores.h"
#include "engine/study/line_judge.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

// For each ply. The defender gets more, since the tables cannot check that a defence is stubborn.
constexpr std::uint64_t kWinnerNodes = 600;
constexpr std::uint64_t kDefenderNodes = 3'000;
constexpr int kDeepestPlayoutSearch = 12;
constexpr std::uint64_t kNodesToProveLength = 50'000;

// Chooses the moves of a decided game. It has a hash table of its own, so that a line does not
// depend on what the engine searched before.
class Playout {
 public:
  Playout(const Engine& engine, const Tablebase& tablebase, BlockedGoats rule,
          const std::function<bool()>& should_stop)
      : engine_(engine), tablebase_(tablebase), rule_(rule), should_stop_(should_stop) {}

  absl::Status Allocate() { return tt_.Resize(1); }

  std::optional<ExactValue> ValueOf(const Position& position) const {
    return tablebase_.Probe(position, rule_, should_stop_);
  }

  // Nothing if the tables lack a position.
  std::optional<Move> NextMove(const Game& game, Side winner) {
    const Position& position = game.position();
    if (tablebase_.HasDistance(position, rule_)) return PerfectMove(game);
    if (position.to_move() != winner) return BySearch(game, kDefenderNodes).front().move;
    for (const auto& [move, score] : BySearch(game, kWinnerNodes)) {
      const std::optional<ExactValue> value = ValueOf(position.After(move));
      if (!value) break;
      if (value->outcome == Outcome::kLoss) return move;
    }
    return std::nullopt;
  }

 private:
  std::optional<Move> PerfectMove(const Game& game) const {
    const std::optional<ExactValue> best_possible = ValueOf(game.position());
    std::optional<Move> best;
    ExactValue best_value;
    // A ban on repetition may rule out the move that the tables' value rests on.
    for (const Move move : game.LegalMoves()) {
      const std::optional<ExactValue> after = ValueOf(game.position().After(move));
      if (!after) return std::nullopt;
      if (best && after->OnePlyEarlier().SortKey() <= best_value.SortKey()) continue;
      best = move;
      best_value = after->OnePlyEarlier();
      if (best_value == best_possible) break;
    }
    return best;
  }

  // The legal moves, best first, by the deepest search that fits in `nodes`.
  std::vector<ScoredMove> BySearch(const Game& game, std::uint64_t nodes) {
    const Game fresh(game.position(), {.blocked_goats = rule_});
    const Limits limits = {.nodes = nodes};
    const SearchObserver observer;
    const Clock clock = SteadyNow;
    Supervisor supervisor(limits, std::nullopt, observer, clock);
    const TablebaseProber prober(tablebase_, fresh);
    const SearchContext context = {fresh, limits, tt_, supervisor, engine_.network(), &prober};
    std::vector<ScoredMove> moves;
    for (const Move move : game.LegalMoves()) moves.push_back({move});
    for (int depth = 1; depth <= kDeepestPlayoutSearch; ++depth) {
      std::vector<ScoredMove> deeper = moves;
      if (!ScoreMoves(context, *thread_data_, depth, 0, deeper)) break;
      moves = std::move(deeper);
    }
    return moves;
  }

  const Engine& engine_;
  const Tablebase& tablebase_;
  const BlockedGoats rule_;
  const std::function<bool()>& should_stop_;
  TranspositionTable tt_;
  const std::unique_ptr<ThreadData> thread_data_ = std::make_unique<ThreadData>();
};

// An ordinary search may overlook a quicker mate. A search for mates does not, if it is finished.
absl::StatusOr<bool> IsQuickestMate(Engine& engine, const Game& game, const Line& line,
                                    const std::function<bool()>& should_stop) {
  const int plies = PliesToMate(line.score);
  if (plies <= 2) return true;
  // The search would take the tables' distances, which know nothing of a ban on repetition.
  if (game.rules().repetition == Repetition::kForbidden && engine.TablebaseFor(game) != nullptr)
    return false;
  const Limits limits = {
      .nodes = kNodesToProveLength, .mate = plies / 2, .search_moves = {line.moves.front()}};
  engine.ClearHash();
  ASSIGN_OR_RETURN(const Report proof, engine.Search(game, {.limits = limits, .traps = false},
                                                     {.should_stop = should_stop}));
  const Score score = proof.best().score;
  // A search that was cut short reports the last depth that it finished.
  return proof.best().depth >= plies - 2 && !(IsMate(score) && PliesToMate(score) < plies);
}

}  // namespace

absl::StatusOr<LineLength> PlayOut(const Engine& engine, const Game& game, std::vector<Move>& line,
                                   const std::function<bool()>& should_stop) {
  Game played = game.Branch();
  for (const Move move : line) played.Play(move);
  const Tablebase* tablebase = engine.TablebaseFor(game);
  if (tablebase == nullptr)
    return Winner(played.Status()) ? LineLength::kOfThisLine : LineLength::kUnfinished;

  Playout playout(engine, *tablebase, game.rules().blocked_goats, should_stop);
  RETURN_IF_ERROR(playout.Allocate());
  const std::optional<ExactValue> last = playout.ValueOf(played.position());
  const bool is_decided = last && last->outcome != Outcome::kDraw;
  const Side side = played.position().to_move();
  while (is_decided && !played.IsOver()) {
    const std::optional<Move> move = playout.NextMove(played, last->WinnerIf(side));
    if (!move) break;
    played.Play(*move);
  }
  if (!Winner(played.Status()) || (is_decided && Winner(played.Status()) != last->WinnerIf(side)))
    return LineLength::kUnfinished;

  line.assign(played.moves().begin(), played.moves().end());
  const std::optional<ExactValue> first = playout.ValueOf(played.positions()[1]);
  // Under a ban on repetition, a side may run out of moves sooner than the tables know.
  const bool is_exact =
      first && first->plies == std::ssize(line) - 1 && game.rules().repetition == Repetition::kDraw;
  return is_exact ? LineLength::kExact : LineLength::kOfThisLine;
}

absl::Status PlayOutBestLine(Engine& engine, const Game& game, Report& report,
                             const std::function<bool()>& should_stop) {
  Line& best = report.lines.front();
  if (best.moves.empty() || best.proven.value_or(Outcome::kDraw) == Outcome::kDraw)
    return absl::OkStatus();
  std::vector<Move> moves = best.moves;
  if (!IsMate(best.score)) {
    // The start of the search's line is better than a playout's, but its end had little depth.
    const auto start = std::span(best.moves).first((best.moves.size() + 1) / 2);
    moves = LineJudge(engine, game, should_stop).SoundLine(start, *best.proven, 1);
  }
  ASSIGN_OR_RETURN(best.length, PlayOut(engine, game, moves, should_stop));
  if (best.length == LineLength::kUnfinished) return absl::OkStatus();
  best.moves = moves;
  if (best.length == LineLength::kOfThisLine && IsMate(best.score) &&
      PliesToMate(best.score) == std::ssize(moves)) {
    ASSIGN_OR_RETURN(const bool is_quickest, IsQuickestMate(engine, game, best, should_stop));
    if (is_quickest) best.length = LineLength::kExact;
  }

  for (Line& image : std::span(report.lines).subspan(1)) {
    if (!image.is_symmetric_duplicate) break;
    const Symmetry symmetry = *std::ranges::find_if(kSymmetries, [&](Symmetry each) {
      return game.HasSymmetry(each) && each(moves.front()) == image.moves.front();
    });
    image.moves = moves;
    for (Move& move : image.moves) move = symmetry(move);
    image.length = best.length;
  }
  return absl::OkStatus();
}

}  // namespace baghchal
