# Zig's Clang, for macOS on BAGHCHAL_PROCESSOR: aarch64 or x86_64. It needs nothing of Apple's.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES BAGHCHAL_PROCESSOR)
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR ${BAGHCHAL_PROCESSOR})

find_program(zig zig REQUIRED)
set(target -target ${BAGHCHAL_PROCESSOR}-macos.13.0)
if(BAGHCHAL_PROCESSOR STREQUAL "x86_64")
  # This adds no instruction. It lets the functions that ask for AVX-512 use its wide registers.
  list(APPEND target -mcpu=baseline+evex512)
endif()
set(CMAKE_C_COMPILER ${zig} cc ${target})
set(CMAKE_CXX_COMPILER ${zig} c++ ${target})
set(CMAKE_EXE_LINKER_FLAGS_INIT "-s -Wl,-dead_strip")
foreach(language C CXX)
  set(CMAKE_${language}_ARCHIVE_CREATE "\"${zig}\" ar qcs <TARGET> <OBJECTS>")
  set(CMAKE_${language}_ARCHIVE_FINISH "")
endforeach()
set(CMAKE_INSTALL_NAME_TOOL false)  # CMake insists on one, but only shared libraries need it.

execute_process(COMMAND ${zig} env OUTPUT_VARIABLE facts)
string(REGEX MATCH "lib_dir[^/]*([^\"]*)" ignored "${facts}")
set(BAGHCHAL_RUNTIME_NOTICES libc++ ${CMAKE_MATCH_1}/libcxx/LICENSE.TXT)
