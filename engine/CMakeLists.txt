baghchal_library(system
  SOURCES system/cpu.cpp system/file.cpp system/memory.cpp system/parallel.cpp
  USES absl::statusor absl::strings Threads::Threads)

baghchal_library(rules
  SOURCES rules/game.cpp rules/perft.cpp
  USES baghchal::system absl::flat_hash_map)

baghchal_library(eval
  SOURCES eval/network.cpp eval/network_file.cpp eval/rule_of_thumb.cpp
  USES baghchal::rules PkgConfig::xxhash)
baghchal_keep_vectorised(eval/network.cpp undefined,thread)  # It writes only to its own stack.
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/eval/weights.bin)
set_source_files_properties(eval/network_file.cpp PROPERTIES
  COMPILE_DEFINITIONS BAGHCHAL_WEIGHTS="${weights}" OBJECT_DEPENDS ${weights})

baghchal_library(tables
  SOURCES tables/format.cpp tables/index.cpp tables/table_file.cpp tables/table_writer.cpp
          tables/tablebase.cpp tables/verify.cpp
  USES baghchal::rules absl::str_format PkgConfig::xxhash PkgConfig::zstd)

baghchal_library(solver
  SOURCES solver/class_store.cpp solver/links.cpp solver/packing.cpp solver/placement.cpp
          solver/sliding.cpp solver/solve.cpp solver/transfer.cpp
  USES baghchal::tables absl::inlined_vector)

baghchal_library(search
  SOURCES search/alpha_beta.cpp search/deepening.cpp search/level.cpp search/root_moves.cpp
          search/supervisor.cpp search/table_guide.cpp search/time_budget.cpp
          search/transposition_table.cpp search/traps.cpp
  USES baghchal::eval baghchal::tables)

baghchal_library(engine
  SOURCES engine.cpp table_shelf.cpp
  USES baghchal::search)
