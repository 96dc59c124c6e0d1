# MinGW-w64 with POSIX threads, for Windows on BAGHCHAL_PROCESSOR: x86_64.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES BAGHCHAL_PROCESSOR)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR ${BAGHCHAL_PROCESSOR})
set(CMAKE_C_COMPILER ${BAGHCHAL_PROCESSOR}-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER ${BAGHCHAL_PROCESSOR}-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER ${BAGHCHAL_PROCESSOR}-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
set(CMAKE_MODULE_LINKER_FLAGS_INIT -s)

set(BAGHCHAL_RUNTIME_NOTICES
  mingw-w64 /usr/share/doc/mingw-w64-common/copyright
  gcc /usr/share/doc/gcc-mingw-w64-base/copyright
  GPL-3 /usr/share/common-licenses/GPL-3)
