# module.js, module.wasm and module.weights, which clients/web makes into the npm package and the site.
baghchal_library(. baghchal::api baghchal::bci)
baghchal_program(module . baghchal::wasm embind nodefs.js)
baghchal_optimise_lightly(baghchal_wasm baghchal_text baghchal_system)
set_property(TARGET baghchal_rules baghchal_eval baghchal_tables baghchal_search
  APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)

# Asyncify enlarges and slows every function that might pause. It assumes that any indirect call
# might, as does every function that leads to one. These never do, and nearly all others call them.
# A pattern must have a fixed start, or Binaryen runs out of stack on the longest names.
get_directory_property(abseil_release DIRECTORY ${absl_SOURCE_DIR} DEFINITION absl_VERSION)
set(absl absl::lts_${abseil_release})
string(JOIN "," never_pause
  "operator new*" printf_core* __fwritex* __toread* ZSTD_* std::__2::__shared_weak_count::*
  ${absl}::Mutex::* ${absl}::Status::* ${absl}::internal_statusor::Helper::* ${absl}::raw_log*
  ${absl}::base_internal::* ${absl}::cord_internal::* ${absl}::str_format_internal::*
  baghchal::Evaluate* baghchal::BestInstructionSet* baghchal::FileError*)
target_link_options(module PRIVATE --no-entry
  -sMODULARIZE -sENVIRONMENT=worker,node -sEXPORTED_RUNTIME_METHODS=FS,ENV
  -sDYNAMIC_EXECUTION=0  # A page may forbid eval.
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144  # See host.h.
  "-sASYNCIFY_REMOVE=${never_pause}")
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
