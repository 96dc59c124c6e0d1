# Bundles the 3D board with three.js, and names the file in solid_board. That takes the page's tools,
# which ./build.sh web installs. Without them the page has only its flat board.
set(web ${CMAKE_CURRENT_LIST_DIR}/..)
file(GLOB esbuild CONFIGURE_DEPENDS ${web}/node_modules/.bin/esbuild)
if(NOT esbuild)
  return()
endif()

file(GLOB solid_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${solid_sources} ${web}/package-lock.json)
set(solid_board ${CMAKE_CURRENT_BINARY_DIR}/solid.js)
execute_process(COMMAND ${esbuild} solid/solid.js --bundle --minify --format=esm --target=es2022
                        --log-level=warning --outfile=${solid_board}
                WORKING_DIRECTORY ${web} COMMAND_ERROR_IS_FATAL ANY)
baghchal_install_notice(three ${web}/node_modules/three/LICENSE)
