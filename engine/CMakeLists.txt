baghchal_library(system
  SOURCES system/cpu.cpp system/file.cpp system/memory.cpp system/parallel.cpp
  USES absl::statusor absl::strings Threads::Threads)

baghchal_library(rules
  SOURCES rules/game.cpp rules/perft.cpp
  USES baghchal::system absl::flat_hash_map)

baghchal_library(eval
  SOURCES eval/evaluator.cpp
  USES baghchal::rules)

baghchal_library(tables
  SOURCES tables/format.cpp tables/index.cpp tables/table_file.cpp tables/table_writer.cpp
          tables/tablebase.cpp tables/verify.cpp
  USES baghchal::rules absl::str_format PkgConfig::table_codecs)

baghchal_library(solver
  SOURCES solver/class_store.cpp solver/links.cpp solver/packing.cpp solver/placement.cpp
          solver/sliding.cpp solver/solve.cpp solver/transfer.cpp
  USES baghchal::tables absl::inlined_vector)
# Wide vectors never cross a call between code built for different instruction sets.
target_compile_options(baghchal_solver PUBLIC -Wno-psabi)

baghchal_library(search
  SOURCES search/alpha_beta.cpp search/deepening.cpp search/level.cpp search/root_moves.cpp
          search/supervisor.cpp search/table_guide.cpp search/time_budget.cpp
          search/transposition_table.cpp search/traps.cpp
  USES baghchal::eval baghchal::tables)

baghchal_library(engine
  SOURCES engine.cpp table_shelf.cpp
  USES baghchal::search baghchal::solver)
