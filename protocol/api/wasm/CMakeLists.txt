# module.js, module.wasm and module.weights, which clients/web makes into the npm package and the site.
baghchal_library(. baghchal::api baghchal::bci)
baghchal_program(module . baghchal::wasm embind nodefs.js)
baghchal_optimise_lightly(baghchal_wasm baghchal_text)
target_link_options(module PRIVATE --no-entry
  -sMODULARIZE -sENVIRONMENT=worker,node -sEXPORTED_RUNTIME_METHODS=FS,ENV
  -sDYNAMIC_EXECUTION=0  # A page may forbid eval.
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144  # See host.h.
  # Asyncify slows every function that might pause, and cannot tell that these never do.
  "-sASYNCIFY_REMOVE=baghchal::Evaluate*,baghchal::BestInstructionSet*")
# Calls cost more in WebAssembly, so the search is compiled as one unit, which lets more be inlined.
set_target_properties(baghchal_search PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

# module.weights has a Zstandard frame for each file, since many hosts would not compress it.
foreach(name weights pressure)
  set(file ${PROJECT_SOURCE_DIR}/engine/eval/${name}.bin)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.zst PATHS ${file}
    FORMAT raw COMPRESSION Zstd COMPRESSION_LEVEL 9)
endforeach()
execute_process(COMMAND ${CMAKE_COMMAND} -E cat weights.zst pressure.zst
  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_FILE ${PROJECT_BINARY_DIR}/module.weights
  COMMAND_ERROR_IS_FATAL ANY)

file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${PROJECT_VERSION})
baghchal_install_notice(emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
baghchal_install_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
