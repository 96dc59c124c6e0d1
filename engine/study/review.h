// Finds where a game was won and lost.
#pragma once

#include <optional>
#include <vector>

#include "engine/engine.h"
#include "engine/study/assessment.h"
#include "engine/study/reasons.h"

namespace baghchal {

// The default node limit of each search for a review.
inline constexpr std::uint64_t kStudyNodes = 200'000;

struct Mistake {
  Outcome thrown;  // What the player had: a win or a draw.
  bool proven;
  std::vector<Move> best_line;   // From the position before the move.
  std::vector<Move> punishment;  // From the position after it. Empty if no sound reply is known.
  LineLength punishment_length = LineLength::kUnfinished;  // Only PlayOutPunishment sets it.

  // `played`, which is the mistake, and then its punishment.
  std::vector<Move> LineOf(Move played) const;
};

struct ReviewedMove {
  Side side;
  Assessment after;
  std::optional<Mistake> mistake;
  std::vector<Reason> reasons;
};

// The first few moves of a line, for display.
std::vector<Move> Shortened(std::span<const Move> line);
// Players may go on past an unclaimed draw. If the game is over, this returns its last position as
// a new game, which can be searched.
std::optional<Game> Restarted(const Game& game);
// The first `plies` moves of the game, under its rules but with no move limit.
Game WithoutMoveLimit(Game game, std::size_t plies);
// Returns a mistake if the first move of `best` has a better outcome than that of `played`.
std::optional<Mistake> FindMistake(Side side, const Line& best, const Line& played);
// Judges the first move of `played`. Only a mistake is given reasons.
ReviewedMove JudgeMove(const Engine& engine, const Game& game, const Line& best, const Line& played,
                       const std::function<bool()>& should_stop);
// Gives the mistake `move` its reasons, and makes its lines sound. If its best line shows no
// reason, one of the `equally_good` moves that does takes its place.
void AddReasons(const Engine& engine, const Game& game, Move move,
                std::span<const Move> equally_good, const SearchObserver& observer,
                ReviewedMove& reviewed);
// If `reviewed` is a mistake that is proven to lose, carries its punishment on to the end of the
// game. `game` is the one before the move.
absl::Status PlayOutPunishment(const Engine& engine, const Game& game, Move move,
                               ReviewedMove& reviewed, const std::function<bool()>& should_stop);

// Reviews the moves from `first` up to, but not including, `end` by the tablebase. A move that it
// lacks gets no result. Only the lines of a mistake need searches, each within `limits`.
absl::StatusOr<std::vector<std::optional<ReviewedMove>>> ReviewByTables(
    Engine& engine, const Game& game, std::size_t first, std::size_t end, const Limits& limits,
    const SearchObserver& observer);

// Counts the mistakes in a set of moves.
struct MoveSummary {
  int moves = 0;
  int wins_thrown = 0;
  int draws_thrown = 0;
  int unproven = 0;  // How many of the mistakes are not proven.

  void Add(const ReviewedMove& move);
  int Mistakes() const { return wins_thrown + draws_thrown; }
};

struct Review {
  Assessment start;
  std::vector<ReviewedMove> moves;

  MoveSummary SummaryOf(Side side) const;
  bool HasMistake() const {
    return SummaryOf(kGoats).Mistakes() + SummaryOf(kTigers).Mistakes() > 0;
  }
};

// The moves from `first` up to, but not including, `end`.
struct PlyRange {
  std::size_t first = 0;
  std::optional<std::size_t> end;  // The game's end, if not given.
};

// Judges moves as engine/tables/mistakes.h defines. A move that the tablebase lacks is estimated by
// one or two searches, each within `limits`. The values ignore the move limit. Fails with
// kCancelled once `should_stop` returns true.
absl::StatusOr<Review> ReviewGame(Engine& engine, const Game& game, const Limits& limits,
                                  const std::function<bool()>& should_stop = {},
                                  PlyRange range = {});

}  // namespace baghchal
