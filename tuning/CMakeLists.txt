baghchal_library(process
  SOURCES process/process.cpp
  USES baghchal::io)

baghchal_library(truth
  SOURCES truth/critical.cpp
  USES baghchal::notation)

baghchal_library(match
  SOURCES match/folder.cpp match/match.cpp match/openings.cpp match/player.cpp match/referee.cpp
          match/saved_state.cpp match/scorer.cpp match/settings.cpp match/standings.cpp
          match/statistics.cpp match/suite.cpp match/summary.cpp
  USES baghchal::notation baghchal::options baghchal::process baghchal::truth absl::time
       nlohmann_json::nlohmann_json)

# The shipped openings are built in, as a string literal.
set(openings_file ${PROJECT_SOURCE_DIR}/share/openings.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${openings_file})
file(READ ${openings_file} openings)
file(CONFIGURE OUTPUT openings.inc CONTENT "R\"(${openings})\"\n" @ONLY)
target_include_directories(baghchal_match PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(baghchal-match match/main.cpp)
target_link_libraries(baghchal-match PRIVATE baghchal::match)
foreach(target baghchal-match baghchal_match baghchal_truth)
  baghchal_optimise_lightly(${target})
endforeach()
install(TARGETS baghchal-match)
