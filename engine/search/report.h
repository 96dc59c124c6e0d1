// What a search has found so far.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/eval/chances.h"
#include "engine/eval/score.h"
#include "engine/rules/move.h"
#include "engine/rules/rules.h"
#include "engine/search/limits.h"

namespace baghchal {

// How a score relates to the true one. kExact is both bounds at once.
enum class Bound : std::uint8_t { kNone = 0, kUpper = 1, kLower = 2, kExact = 3 };

struct ReplyCount {
  int all = 0;
  int losing = 0;
  bool is_proven = true;  // False if the value of any reply is an estimate.

  bool operator==(const ReplyCount&) const = default;
};

// How hard a move is to answer. docs/evaluation.md says when each field is set.
struct TrapInfo {
  std::optional<double> pressure;  // The chance that a club player goes on to lose.
  std::vector<Move> trap;  // The move, and the likeliest way to a losing reply. It may be empty.
  // Whether the tablebase proves that the trap's last move loses, and that each earlier one draws.
  bool is_trap_proven = false;
  std::optional<ReplyCount> replies;
};

// What the length of a line that shows a win or a loss is worth.
enum class LineLength : std::uint8_t {
  kUnfinished,  // The line is not known to reach the end of the game.
  kOfThisLine,  // It does, but perfect play may be shorter or longer.
  kExact,       // Perfect play after its first move takes just as long.
};

// One move and what is expected to follow it.
struct Line {
  std::vector<Move> moves;  // Empty if the game is over, or after a bare look-up.
  Score score = kDrawScore;
  Bound bound = Bound::kExact;
  std::optional<Outcome> proven;  // Set only when the first move's value is certain.
  int depth = 0;
  std::optional<Chances> chances;  // Unproven hand-written scores have none.
  TrapInfo trap_info;
  bool is_symmetric_duplicate = false;          // Whether it is symmetric to the line before it.
  LineLength length = LineLength::kUnfinished;  // Only PlayOutBestLine sets it.
};

struct Report {
  std::vector<Line> lines;  // Never empty. The first is the one to play.
  int selective_depth = 0;
  std::uint64_t nodes = 0;
  std::uint64_t tablebase_hits = 0;
  int hash_permille = 0;
  Duration elapsed{};
  // False if a move that was not searched or not proven could be better than the first line.
  bool best_is_certain = true;
  bool ran_out_of_memory = false;  // If so, the search ended before its limits.

  const Line& best() const { return lines.front(); }
  // The position's value: the best line, but proven only if no other move could be better.
  Line Value() const {
    Line line = best();
    if (line.proven && line.proven != Outcome::kWin && !best_is_certain) {
      line.proven.reset();
      line.chances.reset();
    }
    return line;
  }
  // Move{} when the game is over.
  Move BestMove() const { return best().moves.empty() ? Move{} : best().moves.front(); }
  std::uint64_t NodesPerSecond() const {
    return static_cast<std::uint64_t>(static_cast<double>(nodes) * 1e6 /
                                      static_cast<double>(elapsed.count() + 1));
  }
};

// The caller's callbacks. Each is optional, and runs on the thread that called Search. None may
// call the engine. If one throws, the search ends with an error, unless it has run out of memory.
struct SearchObserver {
  // Called after each depth. The last call has the report that Search returns.
  std::function<void(const Report&)> on_report;
  // Polled thousands of times a second. Depth 1 is always completed.
  std::function<bool()> should_stop;
  // The search's time does not start until this returns false.
  std::function<bool()> is_pondering;
  // A review calls this for each position that the tables lack, and whose value would prove a
  // mistake's reason or give one of its lines a reply.
  std::function<void(const Position&)> on_unchecked;
};

}  // namespace baghchal
