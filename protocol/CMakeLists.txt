baghchal_library(io
  SOURCES io/decoder.cpp io/json.cpp io/line_reader.cpp io/output.cpp io/progress_bar.cpp
          io/text_file.cpp io/words.cpp
  USES baghchal::system absl::str_format nlohmann_json::nlohmann_json)

baghchal_library(notation
  SOURCES notation/any_move.cpp notation/any_position.cpp notation/fen.cpp notation/game_text.cpp
          notation/move_text.cpp notation/obx.cpp notation/pypi.cpp notation/tidy.cpp
  USES baghchal::io baghchal::rules)

baghchal_library(records
  SOURCES records/game_parser.cpp records/game_record.cpp records/line_kind.cpp records/pgn_tags.cpp
          records/pgn_writer.cpp records/record_reader.cpp records/spreadsheet.cpp
  USES baghchal::notation)

baghchal_library(pictures
  SOURCES pictures/chart.cpp pictures/diagram.cpp
  USES baghchal::notation)
set(pieces ${PROJECT_SOURCE_DIR}/share/xboard/BlackBishop.svg
           ${PROJECT_SOURCE_DIR}/share/xboard/WhiteKnight.svg)
baghchal_embed(baghchal_pictures ${pieces})

baghchal_library(study
  SOURCES study/analysis_csv.cpp study/analysis_text.cpp study/json.cpp study/puzzles.cpp
          study/review.cpp study/review_page.cpp study/review_text.cpp study/verdict.cpp
  USES baghchal::engine baghchal::pictures baghchal::records)
baghchal_embed(baghchal_study study/review_page.css)

baghchal_library(manual
  SOURCES manual/completion.cpp manual/man_page.cpp
  USES baghchal::io)

baghchal_library(options
  SOURCES options/option_table.cpp options/table_news.cpp
  USES baghchal::engine baghchal::manual CLI11::CLI11)
target_compile_definitions(baghchal_options PUBLIC BAGHCHAL_VERSION="${PROJECT_VERSION}")

baghchal_library(bci
  SOURCES bci/go_command.cpp bci/inbox.cpp bci/replies.cpp bci/session.cpp
  USES baghchal::notation baghchal::options)

baghchal_library(xboard
  SOURCES xboard/pointer.cpp xboard/session.cpp xboard/text.cpp
  USES baghchal::notation baghchal::options)

baghchal_library(cli
  SOURCES cli/analyse.cpp cli/batch.cpp cli/convert.cpp cli/counting.cpp cli/diagram.cpp
          cli/play.cpp cli/position_request.cpp cli/puzzles.cpp cli/review.cpp cli/serve.cpp
          cli/solve.cpp cli/tables.cpp
  USES baghchal::bci baghchal::solver baghchal::study baghchal::xboard)

add_executable(baghchal cli/main.cpp)
target_link_libraries(baghchal PRIVATE baghchal::cli)
baghchal_optimise_lightly(baghchal)
foreach(library bci cli manual notation options pictures records study xboard)
  baghchal_optimise_lightly(baghchal_${library})
endforeach()
baghchal_install(baghchal)

# BoundedServer builds on a part of cpp-httplib that later versions have changed.
pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib<0.12)
if(NOT httplib_FOUND)
  message(STATUS "baghchal-web is left out: it needs cpp-httplib 0.11")
  return()
endif()

baghchal_library(web
  SOURCES web/api.cpp web/bounded_server.cpp web/engine_pool.cpp web/game_json.cpp web/server.cpp
  USES baghchal::options baghchal::study PkgConfig::httplib)
file(GLOB page CONFIGURE_DEPENDS web/page/*.css web/page/*.html web/page/*.js)
baghchal_embed(baghchal_web ${page} ${pieces})

add_executable(baghchal-web web/main.cpp)
target_link_libraries(baghchal-web PRIVATE baghchal::web)
baghchal_optimise_lightly(baghchal-web)
baghchal_optimise_lightly(baghchal_web)
baghchal_install(baghchal-web)
