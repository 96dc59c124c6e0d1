// Makes proven puzzles with one solution, from games between the lower levels.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "engine/engine.h"

namespace baghchal {

inline constexpr int kMostPuzzleMoves = 6;

enum class Grade : std::uint8_t { kEasy, kMedium, kHard, kExpert };

struct Puzzle {
  Position position;
  std::optional<int> win_in;  // Moves. Nothing if the task is to hold the draw.
  std::vector<Move> line;     // The solution first.
  int depth = 0;              // From here on, a search by rule of thumb finds it.

  Grade grade() const;
};

struct PuzzleRequest {
  enum class Kind : std::uint8_t { kAny, kWin, kHold };

  Kind kind = Kind::kAny;
  std::optional<int> win_in;  // From 2 to 4, if not given.
  std::optional<Grade> grade;
  int seed = 1;
};

class PuzzleMaker {
 public:
  // Takes the rules and the tables from `options`. Only tables can prove that a move holds.
  static absl::StatusOr<PuzzleMaker> Create(const EngineOptions& options,
                                            const PuzzleRequest& request);

  // No two are images of one another. Nothing if `most_games` give none.
  std::optional<Puzzle> Next(int most_games);
  TableNews TakeTableNews() { return judge_->TakeTableNews(); }

 private:
  explicit PuzzleMaker(const PuzzleRequest& request) : request_(request), random_(request.seed) {}

  std::vector<Position> PlayGame();
  std::optional<Puzzle> AsWin(const Game& game);
  std::optional<Puzzle> AsHold(const Game& game);
  int DepthToFind(const Game& game, Move solution);

  PuzzleRequest request_;
  Random random_;
  bool has_tables_ = false;
  std::unique_ptr<Engine> player_;
  std::unique_ptr<Engine> judge_;
  std::unique_ptr<Engine> grader_;
  absl::flat_hash_set<std::uint64_t> seen_;
};

}  // namespace baghchal
