baghchal_library(chart baghchal::text)
baghchal_library(truth baghchal::io baghchal::tables)
baghchal_library(train baghchal::chart baghchal::command_line baghchal::oracle baghchal::truth)
baghchal_keep_vectorised(train/gradient.cpp undefined)
baghchal_keep_vectorised(train/pressure_learner.cpp undefined)
# Without these, loops with a square root or a comparison of floats are not vectorised.
target_compile_options(baghchal_train PRIVATE -fno-math-errno -fno-trapping-math)

add_executable(baghchal-train train/main.cpp)
target_link_libraries(baghchal-train PRIVATE baghchal::train)
baghchal_optimise_lightly(baghchal-train baghchal_truth)
baghchal_install(baghchal-train)

if(reproc_FAULT)
  baghchal_leave_out(baghchal-match "${reproc_FAULT}")
  return()
endif()

baghchal_library(process baghchal::system baghchal::text reproc)
baghchal_library(players baghchal::io baghchal::options baghchal::process)
baghchal_library(check baghchal::players)
baghchal_library(match baghchal::check baghchal::command_line baghchal::truth)
baghchal_embed(baghchal_match ${PROJECT_SOURCE_DIR}/share/openings.txt
                              ${PROJECT_SOURCE_DIR}/share/openings-release-1.txt)

add_executable(baghchal-match match/main.cpp)
target_link_libraries(baghchal-match PRIVATE baghchal::match)
baghchal_optimise_lightly(baghchal-match baghchal_check baghchal_match baghchal_players)
baghchal_install(baghchal-match)
