# Bundles the page for baghchal-web, and lists its files in `page`. The list stays empty if the
# page's tools are not installed.
set(web ${CMAKE_CURRENT_LIST_DIR})
file(GLOB esbuild CONFIGURE_DEPENDS ${web}/node_modules/.bin/esbuild)
if(NOT esbuild)
  return()
endif()

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/page/* ${web}/solid/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_sources} ${web}/package-lock.json)
set(bundled ${CMAKE_CURRENT_BINARY_DIR}/page)
file(REMOVE_RECURSE ${bundled})
execute_process(COMMAND ${esbuild} page/main.js page/page.css solid/solid.js --outdir=${bundled}
                        --entry-names=[name] --asset-names=font-[hash] --loader:.woff2=file
                        --loader:.tsv=text --bundle --minify --format=esm --target=es2022
                        --log-level=warning
                WORKING_DIRECTORY ${web} COMMAND_ERROR_IS_FATAL ANY)
file(GLOB page ${bundled}/* ${web}/page/index.html)
baghchal_install_notice(lit-html ${web}/node_modules/lit-html/LICENSE)
baghchal_install_notice(noto-sans-devanagari ${web}/node_modules/@fontsource/noto-sans-devanagari/LICENSE)
baghchal_install_notice(three ${web}/node_modules/three/LICENSE)
