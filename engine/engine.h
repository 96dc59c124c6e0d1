// The one door through which every front end reaches the search. It takes and gives structs, never
// text. One thread at a time may use an Engine; others reach a search through its SearchControl.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/eval/network_file.h"
#include "engine/options.h"
#include "engine/rules/game.h"
#include "engine/search/alpha_beta.h"
#include "engine/search/control.h"
#include "engine/search/report.h"
#include "engine/search/supervisor.h"
#include "engine/search/transposition_table.h"
#include "engine/system/random.h"
#include "engine/table_shelf.h"

namespace baghchal {

class Engine {
 public:
  static absl::StatusOr<std::unique_ptr<Engine>> Create(const EngineOptions& options,
                                                        Clock clock = SteadyNow);

  const EngineOptions& options() const { return options_; }
  // On failure nothing changes.
  absl::Status Configure(const EngineOptions& options);

  // Forgets all that was learned and restarts the seed.
  void NewGame();
  void ClearHash();

  // Thinks about the game's last position, under the game's rules, and returns when the answer may
  // be given. `on_report` hears of each depth and, last of all, of what is returned.
  Report Search(const Game& game, const Limits& limits, const ReportHandler& on_report = {},
                const SearchControl& control = SearchControl());

  // The value of the last position, with no move, if the tables prove it.
  std::optional<Line> LookUp(const Game& game);
  bool HasTables() { return shelf_.Use(options_.rules.blocked_goats) != nullptr; }

  // What the user should hear about the tables since the last call. A search's own thread may call
  // this from `on_report`.
  TableNews TakeTableNews() { return shelf_.TakeNews(); }

  // The static evaluation. The game must not be over.
  Score Evaluate(const Position& position) const;
  // Tries weights that are in no file yet, which must outlive their use, or with none the rule of
  // thumb.
  void Experiment(const Network* network, const SearchParameters& parameters);

 private:
  explicit Engine(Clock clock);

  void UseNetwork(const Network* network);
  void PrepareTable(const Game& game);
  Report Think(const Game& game, const Limits& limits, Supervisor& supervisor,
               const ReportHandler& on_report);

  EngineOptions options_;
  Clock clock_;
  std::unique_ptr<Network> loaded_network_;
  const Network* network_ = &BuiltInNetwork();
  SearchParameters parameters_;
  TranspositionTable table_;
  Rules rules_of_table_;
  TableShelf shelf_;
  TranspositionTable opponents_table_;  // For setting traps.
  std::vector<Workspace> workspaces_;   // One for each thread.
  Random random_{FreshSeed()};
};

}  // namespace baghchal
