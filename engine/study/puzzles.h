// Makes proven puzzles with one solution, from games between the lower levels.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "engine/engine.h"
#include "engine/study/review.h"

namespace baghchal {

inline constexpr int kMaxPuzzleMoves = 6;

enum class Grade : std::uint8_t { kEasy, kMedium, kHard, kExpert };

// A wrong answer to a puzzle, reviewed as the mistake that it is.
struct Refutation {
  Move move;
  ReviewedMove review;
};

struct Puzzle {
  Position position;
  std::optional<int> win_in;    // In moves. Nothing if the task is to hold the draw.
  std::vector<Move> line;       // The solution first.
  std::vector<Reason> reasons;  // For the solution.
  int depth = 0;                // The depth from which the hand-written evaluation solves it.
  std::vector<Refutation> refutations;  // Of a hold: every other move.

  Outcome outcome() const { return win_in ? Outcome::kWin : Outcome::kDraw; }
  Grade grade() const;
};

struct PuzzleRequest {
  enum class Kind : std::uint8_t { kAny, kWin, kHold };

  Kind kind = Kind::kAny;
  std::optional<int> win_in;  // From 2 to 4, if not given.
  std::optional<Grade> grade;
  std::optional<Side> side;  // The side to move.
  int seed = 1;
  Rules rules;
  std::function<bool()> should_stop;  // Optional. If true, Next fails with kCancelled.
};

class PuzzleMaker {
 public:
  // `tablebase` may be null, but only a tablebase can prove that a move holds a draw.
  static absl::StatusOr<PuzzleMaker> Create(std::shared_ptr<const Tablebase> tablebase,
                                            const PuzzleRequest& request);

  // Never repeats a puzzle or a symmetric one. Fails if `most_games` games yield no puzzle.
  absl::StatusOr<Puzzle> Next(int most_games);

 private:
  using Candidate = absl::StatusOr<std::optional<Puzzle>>;

  explicit PuzzleMaker(const PuzzleRequest& request) : request_(request), random_(request.seed) {}

  absl::StatusOr<std::vector<Position>> PlayGame();
  absl::StatusOr<Report> BestTwo(const Game& game, const Limits& limits);
  Candidate AsWin(const Game& game);
  Candidate AsHold(const Game& game);
  absl::StatusOr<int> DepthToFind(const Game& game, Move solution, int max_depth);
  absl::Status Refute(Puzzle& hold);

  PuzzleRequest request_;
  Random random_;
  bool has_tablebase_ = false;
  std::shared_ptr<const Tablebase> tablebase_;
  std::unique_ptr<Engine> engine_;  // It plays, proves and grades, and only proves with tables.
  absl::flat_hash_set<std::uint64_t> seen_;  // By LeastIdentity.
};

}  // namespace baghchal
