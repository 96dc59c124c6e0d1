baghchal_library(system
  absl::cleanup absl::cord absl::function_ref absl::statusor absl::strings Threads::Threads)
baghchal_messages(baghchal_system engine)
if(WIN32 AND NOT BAGHCHAL_MODULE)
  # Every program needs the manifest, and a linker would drop it from a static library.
  add_library(baghchal_manifest OBJECT system/windows/program.rc)
  target_include_directories(baghchal_manifest PRIVATE system/windows)
  target_link_libraries(baghchal_system INTERFACE $<TARGET_OBJECTS:baghchal_manifest>)
  add_dependencies(baghchal_system baghchal_manifest)
endif()
if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  target_compile_options(baghchal_system PUBLIC
    "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/system/windows/utf8_paths.h\"")
endif()
baghchal_library(rules baghchal::system absl::cleanup absl::flat_hash_map)
baghchal_library(eval baghchal::rules xxhash)
baghchal_library(tables baghchal::rules xxhash zstd)
baghchal_library(solver baghchal::tables)
baghchal_library(oracle baghchal::eval baghchal::solver)
baghchal_library(search baghchal::eval baghchal::tables)
baghchal_library(. baghchal::search)
baghchal_library(study baghchal::engine)

baghchal_keep_vectorised(eval/network.cpp undefined,thread)  # It writes only to its own stack.
include(${PROJECT_SOURCE_DIR}/cmake/weights.cmake)
baghchal_embed_weights(baghchal_eval ${CMAKE_CURRENT_SOURCE_DIR}/eval)
