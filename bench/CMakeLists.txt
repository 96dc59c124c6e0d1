add_executable(baghchal-micro micro.cpp)
target_link_libraries(baghchal-micro PRIVATE
  baghchal::engine baghchal::positions baghchal_folders benchmark::benchmark_main)

add_executable(baghchal-fetching fetching.cpp)
target_link_libraries(baghchal-fetching PRIVATE baghchal_fetching_site)
baghchal_optimise_lightly(baghchal-fetching)

add_executable(baghchal-adversary adversary.cpp)
target_link_libraries(baghchal-adversary PRIVATE baghchal::engine baghchal::oracle baghchal::positions)

add_executable(baghchal-playouts playouts.cpp)
target_link_libraries(baghchal-playouts PRIVATE baghchal::positions baghchal::study)

# The yardstick is built for this processor alone, so that it is as quick as it can be.
add_executable(baghchal-textbook textbook.cpp)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native BAGHCHAL_HAS_MARCH_NATIVE)
target_compile_options(baghchal-textbook PRIVATE
  -O3 $<$<BOOL:${BAGHCHAL_HAS_MARCH_NATIVE}>:-march=native>)

add_executable(baghchal-versus versus_main.cpp contestant.cpp figures.cpp)
target_link_libraries(baghchal-versus PRIVATE
  baghchal::chart baghchal::command_line baghchal::process baghchal::positions baghchal_folders)
baghchal_messages(baghchal-versus bench)
baghchal_optimise_lightly(baghchal-versus)
add_dependencies(baghchal-versus baghchal)
