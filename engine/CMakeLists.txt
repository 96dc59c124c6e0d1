baghchal_library(system absl::cleanup absl::statusor absl::strings Threads::Threads)
baghchal_library(rules baghchal::system absl::cleanup absl::flat_hash_map)
baghchal_library(eval baghchal::rules PkgConfig::xxhash)
baghchal_library(tables baghchal::rules absl::str_format PkgConfig::xxhash PkgConfig::zstd)
baghchal_library(solver baghchal::tables absl::inlined_vector)
baghchal_library(search baghchal::eval baghchal::tables)
baghchal_library(. baghchal::search)
baghchal_library(study baghchal::engine)

baghchal_keep_vectorised(eval/network.cpp undefined,thread)  # It writes only to its own stack.
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/eval/weights.bin)
set_source_files_properties(eval/network_file.cpp PROPERTIES
  COMPILE_DEFINITIONS BAGHCHAL_WEIGHTS="${weights}" OBJECT_DEPENDS ${weights})
