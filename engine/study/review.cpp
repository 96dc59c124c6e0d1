#include "engine/study/review.h"

#include <algorithm>

#include "engine/search/tablebase_prober.h"
#include "engine/study/playout.h"
#include "engine/system/exceptions.h"
#include "engine/system/status_macros.h"
#include "engine/tables/mistakes.h"

namespace baghchal {
namespace {

constexpr std::size_t kShortestLine = 4;
constexpr std::size_t kLongestLine = 10;
// Two estimates near the line between a win and a draw can differ by noise, so require this gap.
constexpr double kMinGuessedDrop = 0.5;

// Judges `move` in the game's last position, and stores that position's own value in `before`.
absl::StatusOr<ReviewedMove> JudgeBySearch(Engine& engine, const Game& history, Move move,
                                           const Limits& limits, const SearchObserver& observer,
                                           Assessment& before) {
  const std::optional<Game> restarted = Restarted(history);
  const Game& game = restarted ? *restarted : history;
  SearchRequest request = {.limits = limits, .traps = false};
  ASSIGN_OR_RETURN(const Report best, engine.SearchOrCancel(game, request, observer));
  before = Assessment::Of(best.Value(), game.position().to_move());
  request.limits.search_moves = {move};
  ASSIGN_OR_RETURN(const Report played,
                   best.BestMove() == move ? best : engine.SearchOrCancel(game, request, observer));
  return JudgeMove(engine, game, best.best(), played.best(), observer.should_stop);
}

absl::StatusOr<Review> ReviewMoves(Engine& engine, const Game& whole, const Limits& limits,
                                   const SearchObserver& observer, std::size_t first,
                                   std::size_t end) {
  engine.NewGame();
  ASSIGN_OR_RETURN(auto by_tables, ReviewByTables(engine, whole, first, end, limits, observer));
  Review review = {.moves = std::vector<ReviewedMove>(end - first)};
  // Go backwards from the last move, so that the hash table has the results of later positions when
  // the earlier ones are searched.
  Game game = WithoutMoveLimit(whole, end);
  for (std::size_t ply = end; ply-- > first;) {
    const int quiet_plies = game.quiet_plies();
    game.Undo();
    ReviewedMove& move = review.moves[ply - first];
    if (std::optional<ReviewedMove>& known = by_tables[ply - first]) {
      move = *std::move(known);
      continue;
    }
    ASSIGN_OR_RETURN(
        move, JudgeBySearch(engine, game, whole.moves()[ply], limits, observer, review.start));
    move.after.NoteMoveLimit(whole.rules(), quiet_plies);
    if (ply + 1 == whole.moves().size() && whole.Status() == GameStatus::kMoveLimit)
      move = {move.side, {.exact = ExactValue()}};
  }

  const Side side = game.position().to_move();
  const bool has_ended = first == whole.moves().size() && game.IsOver();
  const Tablebase* tablebase = has_ended ? nullptr : engine.TablebaseFor(game);
  if (const auto hit = tablebase ? TablebaseProber(*tablebase, game).ProbeRoot() : std::nullopt) {
    review.start = Assessment::Of(hit->AsLine(), side);
  } else if (review.moves.empty()) {
    ASSIGN_OR_RETURN(const Report report,
                     engine.SearchOrCancel(game, {.limits = limits, .traps = false}, observer));
    review.start = Assessment::Of(report.Value(), side);
  }
  review.start.NoteMoveLimit(whole.rules(), game.quiet_plies());
  return review;
}

}  // namespace

std::vector<Move> Mistake::LineOf(Move played) const {
  std::vector<Move> line = {played};
  std::ranges::copy(punishment, std::back_inserter(line));
  return line;
}

std::optional<Game> Restarted(const Game& game) {
  return game.IsOver() ? std::optional(Game(game.position(), game.rules())) : std::nullopt;
}

Game WithoutMoveLimit(Game game, std::size_t plies) {
  game.UndoTo(plies);
  game.set_rules({game.rules().blocked_goats, game.rules().repetition});
  return game;
}

std::vector<Move> Shortened(std::span<const Move> line) {
  return {line.begin(), line.begin() + std::ssize(line.first(std::min(line.size(), kLongestLine)))};
}

std::optional<Mistake> FindMistake(Side side, const Line& best, const Line& played) {
  const Assessment before = Assessment::Of(best, side);
  const Assessment after = Assessment::Of(played, side);
  const bool proven = before.proven() && after.proven();
  if (!IsMistake(after.For(side), before.For(side)) ||
      (!proven && before.LeanFor(side) - after.LeanFor(side) < kMinGuessedDrop)) {
    return std::nullopt;
  }
  return Mistake{before.For(side), proven, Shortened(best.moves),
                 Shortened(std::span(played.moves).subspan(1))};
}

ReviewedMove JudgeMove(const Engine& engine, const Game& game, const Line& best, const Line& played,
                       const std::function<bool()>& should_stop) {
  const Side side = game.position().to_move();
  ReviewedMove judged = {side, Assessment::Of(played, side, 1), FindMistake(side, best, played)};
  // Most of what the hand-written evaluation takes for a mistake is none.
  if (judged.mistake && !judged.mistake->proven && engine.network() == nullptr)
    judged.mistake.reset();
  if (judged.mistake)
    AddReasons(engine, game, played.moves.front(), {}, {.should_stop = should_stop}, judged);
  return judged;
}

void AddReasons(const Engine& engine, const Game& game, Move move,
                std::span<const Move> equally_good, const SearchObserver& observer,
                ReviewedMove& reviewed) {
  Mistake& mistake = *reviewed.mistake;
  const Outcome outcome = reviewed.after.For(reviewed.side);
  LineJudge judge(engine, game, observer.should_stop);
  std::vector<Move> better = {mistake.best_line.front()};
  std::ranges::remove_copy(equally_good, std::back_inserter(better), mistake.best_line.front());
  std::vector<Reason>& faults = reviewed.reasons;
  faults = FindFaults(judge, {move, outcome}, better, mistake.thrown);
  if (!faults.empty() && faults.front().other != better.front())
    mistake.best_line = {faults.front().other};

  std::vector<Move> played = judge.SoundLine(mistake.LineOf(move), outcome, kShortestLine);
  mistake.best_line = judge.SoundLine(mistake.best_line, mistake.thrown, kShortestLine);

  // A line may choose to give up what a fault says cannot be forced, so it is cut before that. If
  // it does so at once, a search has found the fault's guess wrong.
  const auto line_without = [&](const Reason& fault) -> std::vector<Move>& {
    return fault.line.front() == move ? mistake.best_line : played;
  };
  std::erase_if(faults, [&](const Reason& fault) {
    const std::vector<Move>& line = line_without(fault);
    return PliesThatAgree(fault, game.position(), line) < std::min<std::size_t>(line.size(), 2);
  });
  for (Reason& fault : faults) {
    std::vector<Move>& line = line_without(fault);
    line.resize(PliesThatAgree(fault, game.position(), line));
    fault.proven = mistake.proven && judge.IsByTables();
  }
  mistake.punishment.assign(played.begin() + 1, played.end());

  if (!observer.on_unchecked) return;
  for (const std::vector<Move>& line : {played, mistake.best_line}) {
    if (const auto reply = line.size() == 1 ? judge.UncheckedReply(line.front()) : std::nullopt)
      observer.on_unchecked(*reply);
  }
  std::ranges::for_each(judge.guesses(), observer.on_unchecked);
}

absl::Status PlayOutPunishment(const Engine& engine, const Game& game, Move move,
                               ReviewedMove& reviewed, const std::function<bool()>& should_stop) {
  if (!reviewed.mistake || !reviewed.after.proven() ||
      reviewed.after.For(reviewed.side) != Outcome::kLoss)
    return absl::OkStatus();
  Mistake& mistake = *reviewed.mistake;
  std::vector<Move> line = mistake.LineOf(move);
  ASSIGN_OR_RETURN(mistake.punishment_length, PlayOut(engine, game, line, should_stop));
  mistake.punishment.assign(line.begin() + 1, line.end());
  return absl::OkStatus();
}

void MoveSummary::Add(const ReviewedMove& move) {
  ++moves;
  if (!move.mistake) return;
  ++(move.mistake->thrown == Outcome::kWin ? wins_thrown : draws_thrown);
  unproven += move.mistake->proven ? 0 : 1;
}

MoveSummary Review::SummaryOf(Side side) const {
  MoveSummary summary;
  for (const ReviewedMove& move : moves) {
    if (move.side == side) summary.Add(move);
  }
  return summary;
}

absl::StatusOr<Review> ReviewGame(Engine& engine, const Game& game, const Limits& limits,
                                  const std::function<bool()>& should_stop, PlyRange range) {
  return CatchExceptions([&] {
    return ReviewMoves(engine, game, limits, {.should_stop = should_stop}, range.first,
                       range.end.value_or(game.moves().size()));
  });
}

}  // namespace baghchal
