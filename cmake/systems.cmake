# What each system asks of the compiler and the linker.
if(MSVC)
  message(FATAL_ERROR "The engine uses the vector extensions of GCC and Clang. On Windows, build "
                      "it with MinGW-w64, as docs/install.md says.")
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
  # Phones download it, so only the libraries named in protocol/api/wasm are compiled for speed.
  add_compile_options($<$<NOT:$<CONFIG:Debug>>:-Os>)
  add_compile_options(-Wno-deprecated-builtins -Wno-array-parameter)  # For Debian 12's Abseil.
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX _WIN32_WINNT=0x0A00)
  # The programs need no DLL of the compiler's, and get as much stack as on Linux.
  add_link_options(-static -Wl,--stack,8388608)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)  # MSYS2 has zstd as a DLL too.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC does not align the stack for AVX on Windows (its bug 54412).
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
  enable_language(RC)
endif()
