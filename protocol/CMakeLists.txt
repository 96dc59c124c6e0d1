# None of these uses standard input or output.
baghchal_library(text absl::statusor absl::str_format nlohmann_json::nlohmann_json utf8cpp::utf8cpp)
baghchal_library(notation baghchal::rules baghchal::text)
baghchal_library(records baghchal::notation)
baghchal_library(reports baghchal::records baghchal::study)
set(pieces ${PROJECT_SOURCE_DIR}/share/xboard/BlackBishop.svg
           ${PROJECT_SOURCE_DIR}/share/xboard/WhiteKnight.svg)
baghchal_embed(baghchal_reports reports/review_page.css ${pieces})
baghchal_library(options baghchal::engine baghchal::text)
target_compile_definitions(baghchal_options PUBLIC BAGHCHAL_VERSION="${PROJECT_VERSION}")
baghchal_library(api baghchal::options baghchal::reports)
baghchal_embed(baghchal_api api/linked_puzzles.tsv)
baghchal_library(arrays baghchal::notation baghchal::oracle)
baghchal_library(dialogue baghchal::notation baghchal::options)
baghchal_library(bci baghchal::dialogue)
baghchal_library(xboard baghchal::dialogue)
foreach(library api bci dialogue notation options records reports xboard)
  baghchal_optimise_lightly(baghchal_${library})
endforeach()

if(BAGHCHAL_MODULE)
  add_subdirectory(${BAGHCHAL_MODULE})
  return()
endif()

# The native programs.
baghchal_library(io baghchal::records)
baghchal_library(command_line baghchal::io baghchal::options CLI11::CLI11)
baghchal_library(cli
  baghchal::bci baghchal::command_line baghchal::reports baghchal::solver baghchal::xboard)

add_executable(baghchal cli/main.cpp)
target_link_libraries(baghchal PRIVATE baghchal::cli)
baghchal_optimise_lightly(baghchal baghchal_cli baghchal_command_line baghchal_io)
baghchal_install(baghchal)

if(httplib_FAULT)
  baghchal_leave_out(baghchal-web "${httplib_FAULT}")
  return()
endif()

include(web/bundle.cmake)
if(NOT page)
  baghchal_leave_out(baghchal-web "its page needs the npm packages that ./build.sh web installs")
  return()
endif()

baghchal_library(web baghchal::api baghchal::command_line httplib::httplib)
baghchal_embed_listed(baghchal_web ${page} ${pieces})

add_executable(baghchal-web web/main.cpp)
target_link_libraries(baghchal-web PRIVATE baghchal::web)
baghchal_optimise_lightly(baghchal-web baghchal_web)
baghchal_install(baghchal-web)
