# baghchal-web: the HTTP server, with the page built in.
find_program(NPM npm)
if(httplib_FAULT)
  baghchal_leave_out(baghchal-web "${httplib_FAULT}")
  return()
elseif(NOT NPM)
  baghchal_leave_out(baghchal-web "its page is bundled with npm and Node.js 18 or later")
  return()
endif()

# The page's packages go into the build folder, so that the source may be read-only.
set(packages ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
set(manifests package.json package-lock.json .npmrc)
list(TRANSFORM manifests PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_custom_command(OUTPUT ${packages}/.package-lock.json DEPENDS ${manifests} VERBATIM
  COMMENT "Installing the page's npm packages"
  COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
  COMMAND ${NPM} ci --omit=dev --no-audit --no-fund)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/* board3d/* ${PROJECT_SOURCE_DIR}/share/*.tsv)
set(pieces ${PROJECT_SOURCE_DIR}/share/xboard/BlackBishop.svg
           ${PROJECT_SOURCE_DIR}/share/xboard/WhiteKnight.svg)
set(bundled ${CMAKE_CURRENT_BINARY_DIR}/page)
add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/page_files.inc VERBATIM
  COMMENT "Bundling the page"
  DEPENDS ${packages}/.package-lock.json ${page_sources} ${pieces}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundled}
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${packages} ${packages}/.bin/esbuild$<$<BOOL:${CMAKE_HOST_WIN32}>:.cmd>
          page/main.js page/page.css board3d/board3d.js --outdir=${bundled} --entry-names=[name]
          "--asset-names=font-[hash]" --loader:.woff2=file --loader:.tsv=text --bundle --minify
          --format=esm --target=es2022 --log-level=warning
  COMMAND ${CMAKE_COMMAND} -E copy page/index.html ${pieces} ${bundled}
  COMMAND ${CMAKE_COMMAND} -DINPUT=${bundled} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/page_files.inc
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_bytes.cmake)

baghchal_library(server baghchal::http)
baghchal_make_first(baghchal_server ${CMAKE_CURRENT_BINARY_DIR}/page_files.inc)
target_include_directories(baghchal_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

baghchal_program(baghchal-web server baghchal::command_line baghchal::server)
baghchal_install(baghchal-web)
foreach(licence lit-html/LICENSE @fontsource/noto-sans-devanagari/LICENSE three/LICENSE idb/LICENSE
                valibot/LICENSE.md)
  get_filename_component(package ${licence} DIRECTORY)
  get_filename_component(name ${package} NAME)
  install(FILES ${packages}/${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices
          RENAME ${name}.txt)
endforeach()

if(BAGHCHAL_TESTS AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME WebServer COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/tests/server.test.js)
  set_tests_properties(WebServer PROPERTIES ENVIRONMENT BAGHCHAL_WEB=$<TARGET_FILE:baghchal-web>)
endif()
