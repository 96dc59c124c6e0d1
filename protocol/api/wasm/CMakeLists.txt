# module.js and module.wasm, which clients/web makes into the npm package and the site.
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

file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${PROJECT_VERSION})
baghchal_install_notice(emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
baghchal_install_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
