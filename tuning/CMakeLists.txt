baghchal_library(chart baghchal::text)
baghchal_library(truth baghchal::io)
baghchal_library(train baghchal::chart baghchal::command_line baghchal::solver baghchal::truth)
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
baghchal_library(match baghchal::command_line baghchal::process baghchal::truth)
baghchal_embed(baghchal_match ${PROJECT_SOURCE_DIR}/share/openings.txt)

add_executable(baghchal-match match/main.cpp)
target_link_libraries(baghchal-match PRIVATE baghchal::match)
baghchal_optimise_lightly(baghchal-match baghchal_match)
baghchal_install(baghchal-match)
