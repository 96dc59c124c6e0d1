baghchal_library(process
  SOURCES process/process.cpp
  USES baghchal::io)

baghchal_library(truth
  SOURCES truth/critical.cpp
  USES baghchal::notation)

baghchal_library(match
  SOURCES match/folder.cpp match/match.cpp match/openings.cpp match/player.cpp match/referee.cpp
          match/replies.cpp match/saved_state.cpp match/scorer.cpp match/settings.cpp
          match/standings.cpp match/statistics.cpp match/suite.cpp match/summary.cpp
  USES baghchal::records baghchal::options baghchal::process baghchal::truth absl::time)
baghchal_embed(baghchal_match ${PROJECT_SOURCE_DIR}/share/openings.txt)

baghchal_library(train
  SOURCES train/calibration.cpp train/checkpoint.cpp train/critical_draw.cpp train/exam.cpp
          train/gradient.cpp train/learner.cpp train/model.cpp train/model_games.cpp
          train/oracle.cpp train/report.cpp train/sampler.cpp train/search_tuning.cpp
          train/spsa.cpp train/training.cpp
  USES baghchal::options baghchal::pictures baghchal::solver baghchal::truth)
baghchal_keep_vectorised(train/gradient.cpp undefined)
# Without these, loops with a square root or a comparison of floats are not vectorised.
target_compile_options(baghchal_train PRIVATE -fno-math-errno -fno-trapping-math)

add_executable(baghchal-match match/main.cpp)
target_link_libraries(baghchal-match PRIVATE baghchal::match)
add_executable(baghchal-train train/main.cpp)
target_link_libraries(baghchal-train PRIVATE baghchal::train)
foreach(target baghchal-match baghchal-train baghchal_match baghchal_truth)
  baghchal_optimise_lightly(${target})
endforeach()
baghchal_install(baghchal-match)
baghchal_install(baghchal-train)
