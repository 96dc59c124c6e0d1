baghchal_library(system
  SOURCES system/cpu.cpp system/memory.cpp
  USES absl::statusor absl::strings Threads::Threads)

baghchal_library(rules
  SOURCES rules/game.cpp rules/perft.cpp
  USES baghchal::system absl::flat_hash_map)

baghchal_library(eval
  SOURCES eval/evaluator.cpp
  USES baghchal::rules)

baghchal_library(search
  SOURCES search/alpha_beta.cpp search/deepening.cpp search/level.cpp search/root_moves.cpp
          search/supervisor.cpp search/time_budget.cpp search/transposition_table.cpp
  USES baghchal::eval)

baghchal_library(engine
  SOURCES engine.cpp
  USES baghchal::search)
