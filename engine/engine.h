// The interface through which every front end searches. It takes and returns structs, never text.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/eval/built_in.h"
#include "engine/eval/network_file.h"
#include "engine/eval/static_evaluation.h"
#include "engine/search/alpha_beta.h"
#include "engine/search/level.h"
#include "engine/search/pressure_tree.h"

namespace baghchal {

inline constexpr int kMaxThreads = 256;

// The settings that last from one search to the next.
struct EngineOptions {
  int hash_mebibytes = 16;
  int threads = 1;
  int seed = 0;  // With 0, Level::kMax is deterministic and the other levels draw a fresh seed.
  std::shared_ptr<const Tablebase> tablebase;  // Null for none.
  std::shared_ptr<const Network> network;      // Null for the built-in one.
  SearchParameters parameters;
};

enum class Evaluator : std::uint8_t { kNetwork, kHandWritten };

// The parameters of one search. The rules come from the game that is searched.
struct SearchRequest {
  Limits limits;
  int lines = 1;  // How many of the best moves to report (MultiPV).
  // The levels below kMax use one thread, no tablebase and the hand-written evaluation.
  Level level = Level::kMax;
  bool traps = true;  // Rank the drawing moves by their pressure. It needs the network.
  // Also count each line's losing replies and look for its trap. This is only for display.
  bool full_trap_info = false;
  // Look every move up in the tablebase, even if slow storage makes that overrun the time limit.
  bool waits_for_tablebase = false;
  Evaluator evaluator = Evaluator::kNetwork;
  int move_overhead_ms = 10;  // The time that a move takes to reach the game clock.
};

// One thread at a time may use an Engine.
class Engine {
 public:
  static absl::StatusOr<std::unique_ptr<Engine>> Create(const EngineOptions& options,
                                                        Clock clock = SteadyNow);
  // Creates engines that can search in parallel and share the tablebase and the network. A count of
  // 0 means as many as the cores and the memory allow, up to `max_count`.
  static absl::StatusOr<std::vector<std::unique_ptr<Engine>>> CreateMany(
      const EngineOptions& options, int count, int max_count = kMaxThreads);

  const EngineOptions& options() const { return options_; }
  // On failure nothing changes.
  absl::Status Configure(const EngineOptions& options);

  // Clears the hash and history tables, and restarts the random numbers from the seed.
  void NewGame();
  void ClearHash();

  // Searches the game's last position until a limit is reached or the result is certain. If
  // memory runs out first, it returns the best so far.
  absl::StatusOr<Report> Search(const Game& game, const SearchRequest& request,
                                const SearchObserver& observer = {});
  // Like Search, but fails with kCancelled if the observer stopped the search. Once should_stop has
  // returned true, it must keep doing so.
  absl::StatusOr<Report> SearchOrCancel(const Game& game, const SearchRequest& request,
                                        const SearchObserver& observer);
  // The value of the last position, with no move, if the tablebase proves it.
  absl::StatusOr<std::optional<Line>> LookUp(const Game& game) const;
  // The best moves with their values, if the tablebase proves the value of every move.
  absl::StatusOr<std::optional<Report>> LookUpMoves(const Game& game, int lines) const;
  // Null if there is no file for the game's rules.
  const Tablebase* TablebaseFor(const Game& game) const;
  // Null until the WebAssembly module has its weights. The hand-written evaluation then stands in,
  // and no traps are set.
  const Network* network() const;
  // The static evaluation. The game must not be over.
  Score Evaluate(const Position& position) const { return StaticEvaluation(network(), position); }

 private:
  explicit Engine(Clock clock) : clock_(std::move(clock)) {}

  Report ThinkWhileMemoryLasts(const Game& game, const SearchRequest& request,
                               const SearchObserver& observer);
  // Updates `report` after each depth, so that it survives an exception.
  void Think(const Game& game, const SearchRequest& request, const SearchObserver& observer,
             std::span<ThreadData> threads, Report& report);

  EngineOptions options_ = {.hash_mebibytes = 0};
  Clock clock_;
  TranspositionTable tt_;
  PressureMemory pressure_memory_;
  std::tuple<Rules, Level, Evaluator> tt_conditions_;  // Those that tt_ was filled under.
  std::vector<ThreadData> threads_;
  Random random_{FreshSeed()};
};

}  // namespace baghchal
