baghchal_library(io
  SOURCES io/line_reader.cpp io/output.cpp io/progress_bar.cpp io/words.cpp
  USES baghchal::system absl::str_format)

baghchal_library(notation
  SOURCES notation/fen.cpp notation/game_text.cpp notation/move_text.cpp notation/pgn.cpp
          notation/position_file.cpp
  USES baghchal::io baghchal::rules)

baghchal_library(pictures
  SOURCES pictures/chart.cpp
  USES baghchal::notation)

baghchal_library(options
  SOURCES options/option_table.cpp options/table_news.cpp
  USES baghchal::io baghchal::engine CLI11::CLI11)
target_compile_definitions(baghchal_options PUBLIC BAGHCHAL_VERSION="${PROJECT_VERSION}")

baghchal_library(bci
  SOURCES bci/go_command.cpp bci/inbox.cpp bci/replies.cpp bci/session.cpp
  USES baghchal::notation baghchal::options)

baghchal_library(xboard
  SOURCES xboard/pointer.cpp xboard/session.cpp xboard/text.cpp
  USES baghchal::notation baghchal::options)

baghchal_library(cli
  SOURCES cli/analyse.cpp cli/analysis_json.cpp cli/analysis_text.cpp cli/counting.cpp
          cli/serve.cpp cli/solve.cpp cli/tables.cpp
  USES baghchal::bci baghchal::xboard nlohmann_json::nlohmann_json)

add_executable(baghchal cli/main.cpp)
target_link_libraries(baghchal PRIVATE baghchal::cli)
foreach(target baghchal baghchal_bci baghchal_cli baghchal_notation baghchal_options baghchal_xboard)
  baghchal_optimise_lightly(${target})
endforeach()
install(TARGETS baghchal)
