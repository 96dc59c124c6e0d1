add_library(baghchal_folders STATIC support/folders.cpp)
target_include_directories(baghchal_folders PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(baghchal_folders PRIVATE
  BAGHCHAL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BAGHCHAL_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(baghchal_fetching_site STATIC support/fetching_site.cpp)
target_link_libraries(baghchal_fetching_site PUBLIC baghchal::api)
baghchal_optimise_lightly(baghchal_fetching_site)

add_library(baghchal_test_support STATIC
  support/files.cpp support/reason_check.cpp
  fuzz/binary_files.cpp fuzz/harness.cpp fuzz/matches.cpp fuzz/notations.cpp fuzz/protocols.cpp
  fuzz/web.cpp)
target_link_libraries(baghchal_test_support PUBLIC
  baghchal::api baghchal::check baghchal::cli baghchal::suite baghchal_folders)
baghchal_optimise_lightly(baghchal_test_support)

# Only Clang has libFuzzer. Other builds still compile the entry point, so that it is linted.
add_library(baghchal_fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(baghchal_fuzz_entry PUBLIC baghchal_test_support)
if(BAGHCHAL_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(baghchal-fuzz)
  target_link_libraries(baghchal-fuzz PRIVATE baghchal_fuzz_entry)
  target_link_options(baghchal-fuzz PRIVATE -fsanitize=fuzzer)
endif()

add_executable(misbehaving-engine support/misbehaving_engine.cpp)
target_link_libraries(misbehaving-engine PRIVATE baghchal::cli reproc)

add_executable(baghchal-tests
  support/main.cpp support/games.cpp support/matches.cpp support/programs.cpp support/records.cpp
  support/regex.cpp support/slow_rules.cpp support/system.cpp support/tables.cpp
  engine/engine_test.cpp
  engine/eval/network_test.cpp
  engine/oracle/tables_on_disk_test.cpp
  engine/rules/game_test.cpp
  engine/rules/position_test.cpp
  engine/search/level_test.cpp
  engine/search/search_test.cpp
  engine/search/table_play_test.cpp
  engine/search/time_test.cpp
  engine/search/transposition_table_test.cpp
  engine/search/traps_test.cpp
  engine/solver/counting_test.cpp
  engine/solver/hole_index_test.cpp
  engine/solver/packing_test.cpp
  engine/solver/turns_test.cpp
  engine/study/opening_tree_test.cpp
  engine/study/playout_test.cpp
  engine/study/reasons_test.cpp
  engine/study/review_test.cpp
  engine/system/file_test.cpp
  engine/system/resources_test.cpp
  engine/tables/differences_test.cpp
  engine/tables/index_test.cpp
  engine/tables/mistakes_test.cpp
  engine/tables/tablebase_test.cpp
  protocol/accounting_test.cpp
  protocol/annotations_test.cpp
  protocol/api_test.cpp
  protocol/fetching_test.cpp
  protocol/io_test.cpp
  protocol/messages_test.cpp
  protocol/misreadings_test.cpp
  protocol/notation_test.cpp
  protocol/pictures_test.cpp
  protocol/records_test.cpp
  protocol/typed_games_test.cpp
  tuning/critical_test.cpp
  tuning/mistakes_test.cpp
  tuning/opening_search_test.cpp
  tuning/player_clock_test.cpp
  tuning/pressure_test.cpp
  tuning/process_test.cpp
  tuning/ratings_test.cpp
  tuning/replays_test.cpp
  tuning/standings_test.cpp
  tuning/statistics_test.cpp
  tuning/train_test.cpp
  end_to_end/authoring_test.cpp
  end_to_end/bci_commands_test.cpp
  end_to_end/bci_promises_test.cpp
  end_to_end/collections_test.cpp
  end_to_end/compatibility_test.cpp
  end_to_end/dialects_test.cpp
  end_to_end/manual_test.cpp
  end_to_end/match_debugging_test.cpp
  end_to_end/match_entrants_test.cpp
  end_to_end/match_migration_test.cpp
  end_to_end/match_progress_test.cpp
  end_to_end/match_test.cpp
  end_to_end/match_trust_test.cpp
  end_to_end/paths_test.cpp
  end_to_end/play_test.cpp
  end_to_end/rating_test.cpp
  end_to_end/report_test.cpp
  end_to_end/shell_test.cpp
  end_to_end/study_test.cpp
  end_to_end/suite_test.cpp
  end_to_end/tables_test.cpp
  end_to_end/xboard_test.cpp
  faults/corruption_test.cpp
  faults/storm_test.cpp
  fuzz/seeds_test.cpp)
target_link_libraries(baghchal-tests PRIVATE
  baghchal_fetching_site baghchal_test_support baghchal::train GTest::gmock)
target_compile_options(baghchal-tests PRIVATE -O0)  # Tests take far longer to compile than to run.
set_target_properties(baghchal-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
add_dependencies(baghchal-tests baghchal baghchal-match baghchal-train misbehaving-engine)

# Each test is a process of its own. The first that needs tables solves them for the rest, and every
# run starts without them, so that it tests the solver as it now is.
set(tables ${CMAKE_CURRENT_BINARY_DIR}/tables)
add_test(NAME Setup.RemovesOldTables COMMAND ${CMAKE_COMMAND} -E rm -rf ${tables})
set_tests_properties(Setup.RemovesOldTables PROPERTIES FIXTURES_SETUP tables)
include(GoogleTest)
gtest_discover_tests(baghchal-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES FIXTURES_REQUIRED tables ENVIRONMENT BAGHCHAL_TEST_TABLES=${tables})

add_executable(baghchal-plain-solver slow/plain_solver.cpp)
target_link_libraries(baghchal-plain-solver PRIVATE baghchal::notation baghchal::tables)

add_executable(baghchal-check-reasons slow/check_reasons.cpp)
target_link_libraries(baghchal-check-reasons PRIVATE baghchal_test_support)
