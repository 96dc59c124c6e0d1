cmake_minimum_required(VERSION 3.22...3.25)
project(baghchal VERSION 0.2.0 LANGUAGES C CXX)

include(CMakeDependentOption)
option(BAGHCHAL_TESTS "Build the tests and benchmarks" ON)
option(BAGHCHAL_WERROR "Treat compiler warnings as errors" OFF)
option(BAGHCHAL_SELF_CONTAINED "Build the libraries into the programs, as for an archive" OFF)
set(BAGHCHAL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
# They read a process's memory from /proc.
cmake_dependent_option(BAGHCHAL_BENCHMARKS "Build the benchmarks, which need Linux" ON
  "BAGHCHAL_TESTS;CMAKE_SYSTEM_NAME STREQUAL Linux;NOT BAGHCHAL_SELF_CONTAINED" OFF)

# The builds for WebAssembly and for Python each make one module, and none of the programs.
if(EMSCRIPTEN)
  set(BAGHCHAL_MODULE wasm)
elseif(SKBUILD)
  set(BAGHCHAL_MODULE python)
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(BAGHCHAL_SANITIZE)
  add_compile_options(-fsanitize=${BAGHCHAL_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${BAGHCHAL_SANITIZE})
endif()
include(cmake/systems.cmake)
include(cmake/install.cmake)
include(cmake/dependencies.cmake)

# What follows applies to our own code, and not to a library that is built here.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wshadow -Wold-style-cast -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 wrongly reports "literal" + std::string.
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-maybe-uninitialized)  # It wrongly reports a std::optional.
endif()
# Wide vectors never cross a call between code built for different instruction sets.
add_compile_options(-Wno-psabi)
if(BAGHCHAL_WERROR)
  add_compile_options(-Werror)
endif()

include(cmake/layers.cmake)
include(cmake/embed.cmake)
add_subdirectory(engine)
add_subdirectory(protocol)
if(BAGHCHAL_MODULE)
  return()
endif()
add_subdirectory(tuning)
add_subdirectory(share)
include(cmake/package.cmake)

if(BAGHCHAL_TESTS AND (reproc_FAULT OR googletest_FAULT))
  baghchal_leave_out(baghchal-tests "${reproc_FAULT} ${googletest_FAULT}")
elseif(BAGHCHAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BAGHCHAL_BENCHMARKS AND (reproc_FAULT OR benchmark_FAULT))
  baghchal_leave_out(baghchal-benchmarks "${reproc_FAULT} ${benchmark_FAULT}")
elseif(BAGHCHAL_BENCHMARKS)
  add_subdirectory(bench)
endif()
