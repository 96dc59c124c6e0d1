add_executable(baghchal-micro micro.cpp)
target_link_libraries(baghchal-micro PRIVATE baghchal::engine baghchal::truth benchmark::benchmark_main)

add_executable(baghchal-versus versus_main.cpp contestant.cpp figures.cpp)
target_link_libraries(baghchal-versus PRIVATE
  baghchal::chart baghchal::command_line baghchal::process baghchal::truth)
baghchal_optimise_lightly(baghchal-versus)
add_dependencies(baghchal-versus baghchal)

foreach(program baghchal-micro baghchal-versus)
  target_compile_definitions(${program} PRIVATE
    BAGHCHAL_CRITICAL="${PROJECT_SOURCE_DIR}/tests/data/critical.tsv"
    BAGHCHAL_BINARY_DIR="${PROJECT_BINARY_DIR}")
endforeach()
