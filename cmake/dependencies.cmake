# The libraries. Each is the system's if it has one, and is otherwise built from its source.
include(cmake/fetch.cmake)
find_package(Threads REQUIRED)

# cpp-httplib limits a request's headers from 0.22, stops reading a refused body from 0.51, and lets
# more than five connections wait from 0.52.
set(oldest_httplib 0.52)

if(NOT BAGHCHAL_SELF_CONTAINED)
  find_package(absl CONFIG QUIET)
  find_package(CLI11 2.1 CONFIG QUIET)
  find_package(nlohmann_json 3.10 CONFIG QUIET)
  find_package(reproc CONFIG QUIET)
  find_package(httplib CONFIG QUIET)  # A version given here would rule out newer ones too.
  find_package(PkgConfig QUIET)  # If it is missing, the next three calls find nothing.
  pkg_check_modules(xxhash QUIET IMPORTED_TARGET libxxhash>=0.8)
  pkg_check_modules(zstd QUIET IMPORTED_TARGET libzstd)
  pkg_check_modules(cpp_httplib QUIET IMPORTED_TARGET cpp-httplib>=${oldest_httplib})
  find_path(LIBCSV_HEADERS csv.h)
  find_library(LIBCSV_LIBRARY csv)
  find_package(GTest CONFIG QUIET)
  find_package(benchmark CONFIG QUIET)
endif()
# These headers have a folder of their own, so a cross build can use them without the host's others.
find_path(UTFCPP_HEADERS utf8/checked.h PATHS /usr/include PATH_SUFFIXES utf8cpp
          CMAKE_FIND_ROOT_PATH_BOTH)

if(NOT TARGET absl::statusor)
  baghchal_fetch(abseil DEBIAN abseil NOTICE LICENSE
    URL https://github.com/abseil/abseil-cpp/archive/refs/tags/20260526.0.tar.gz
    SHA256 6e1aee535473414164bf83e4ebc40240dec71a4701f8a642d906e95bea1aea0c)
  if(source)
    set(ABSL_PROPAGATE_CXX_STD ON CACHE INTERNAL "")
    add_subdirectory(${source} libraries/abseil EXCLUDE_FROM_ALL)
    include_directories(SYSTEM ${source})  # Its warnings are not ours.
    if(APPLE AND CMAKE_CROSSCOMPILING)
      # We use no time zones, and looking them up would need Apple's SDK.
      set_source_files_properties(${source}/absl/time/internal/cctz/src/time_zone_lookup.cc
        TARGET_DIRECTORY absl_time_zone PROPERTIES HEADER_FILE_ONLY ON)
      set_target_properties(absl_time_zone PROPERTIES INTERFACE_LINK_LIBRARIES "")
    endif()
  endif()
endif()

if(NOT TARGET CLI11::CLI11 AND NOT BAGHCHAL_MODULE)
  baghchal_fetch(CLI11 DEBIAN cli11 NOTICE LICENSE
    URL https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz
    SHA256 46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)
  baghchal_header_library(CLI11::CLI11 ${source}/include)
endif()

if(NOT TARGET nlohmann_json::nlohmann_json)
  baghchal_fetch(nlohmann_json DEBIAN nlohmann-json3 NOTICE LICENSE.MIT
    URL https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
    SHA256 4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
  baghchal_header_library(nlohmann_json::nlohmann_json ${source}/include)
endif()

if(NOT UTFCPP_HEADERS)
  baghchal_fetch(utfcpp DEBIAN utfcpp
    URL https://github.com/nemtrif/utfcpp/archive/refs/tags/v4.0.9.tar.gz
    SHA256 397a9a2a6ed5238f854f490b0177b840abc6b62571ec3e07baa0bb94d3f14d5a)
  set(UTFCPP_HEADERS ${source}/source)
endif()
baghchal_header_library(utf8cpp::utf8cpp ${UTFCPP_HEADERS})

if(LIBCSV_HEADERS AND LIBCSV_LIBRARY)
  baghchal_header_library(csv ${LIBCSV_HEADERS})
  target_link_libraries(csv INTERFACE ${LIBCSV_LIBRARY})
else()
  baghchal_fetch(libcsv DEBIAN libcsv NOTICE COPYING.LESSER
    URL https://downloads.sourceforge.net/project/libcsv/libcsv/libcsv-3.0.3/libcsv-3.0.3.tar.gz
    SHA256 d9c0431cb803ceb9896ce74f683e6e5a0954e96ae1d9e4028d6e0f967bebd7e4)
  add_library(csv STATIC ${source}/libcsv.c)
  target_include_directories(csv SYSTEM PUBLIC ${source})
endif()

if(xxhash_FOUND)
  add_library(xxhash ALIAS PkgConfig::xxhash)
else()
  baghchal_fetch(xxhash DEBIAN xxhash NOTICE LICENSE
    URL https://github.com/Cyan4973/xxHash/archive/v0.8.3.tar.gz
    SHA256 aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80)
  add_library(xxhash STATIC ${source}/xxhash.c)
  target_include_directories(xxhash SYSTEM PUBLIC ${source})
endif()

if(zstd_FOUND)
  add_library(zstd ALIAS PkgConfig::zstd)
else()
  baghchal_fetch(zstd DEBIAN libzstd NOTICE LICENSE
    URL https://github.com/facebook/zstd/archive/v1.5.7.tar.gz
    SHA256 37d7284556b20954e56e1ca85b80226768902e2edabd3b649e9e72c0c9012ee3)
  file(GLOB files ${source}/lib/common/*.c ${source}/lib/compress/*.c ${source}/lib/decompress/*.c)
  add_library(zstd STATIC ${files})
  target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
  target_include_directories(zstd SYSTEM PUBLIC ${source}/lib)
endif()

# Every build needs the libraries above. Without one below, only the part that uses it is left out.
string(JOIN "\n" faults ${abseil_FAULT} ${CLI11_FAULT} ${nlohmann_json_FAULT} ${utfcpp_FAULT}
       ${libcsv_FAULT} ${xxhash_FAULT} ${zstd_FAULT})
if(faults)
  message(FATAL_ERROR "Libraries are missing. Install their development packages.\n${faults}")
endif()
baghchal_install_notice(utfcpp ${UTFCPP_HEADERS}/utf8.h)  # This short header holds the licence.
if(EMSCRIPTEN)
  return()
endif()

if(BAGHCHAL_TUNING AND NOT TARGET reproc)
  baghchal_fetch(reproc DEBIAN reproc trixie NOTICE LICENSE  # Debian 12 does not have it.
    URL https://github.com/DaanDeMeyer/reproc/archive/14.2.8.tar.gz
    SHA256 27c3b452bfc419a2deda23969aa10c77909c4ff9e71c549eb65d09ae6aa7aa32)
  if(source)
    set(REPROC_INSTALL OFF CACHE INTERNAL "")
    add_subdirectory(${source} libraries/reproc EXCLUDE_FROM_ALL)
  endif()
endif()
if(SKBUILD)
  if(reproc_FAULT)
    message(FATAL_ERROR "The Python package needs reproc.\n${reproc_FAULT}")
  endif()
  return()
endif()

if(httplib_FOUND AND httplib_VERSION VERSION_GREATER_EQUAL oldest_httplib)
  add_library(httplib ALIAS httplib::httplib)
elseif(cpp_httplib_FOUND)
  add_library(httplib ALIAS PkgConfig::cpp_httplib)
  # Its header calls OpenSSL, though pkg-config lists that for static linking only.
  if("crypto" IN_LIST cpp_httplib_STATIC_LIBRARIES)
    target_link_libraries(PkgConfig::cpp_httplib INTERFACE crypto)
  endif()
elseif(BAGHCHAL_WEB)
  # The archive's tests have Japanese file names, which CMake may fail to unpack on Windows.
  baghchal_fetch(httplib DEBIAN cpp-httplib trixie-backports NOTICE LICENSE ONLY httplib.h LICENSE
    URL https://github.com/yhirose/cpp-httplib/archive/refs/tags/v0.53.1.tar.gz
    SHA256 185af9587e270de9a3bfee234c6740f02e82265da33c7a41f97e02ee42f979d2)
  if(source)
    baghchal_header_library(httplib ${source})
  endif()
endif()

if(BAGHCHAL_TESTS AND NOT TARGET GTest::gmock)
  baghchal_fetch(googletest DEBIAN googletest
    URL https://github.com/google/googletest/archive/refs/tags/v1.17.0.tar.gz
    SHA256 65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c)
  if(source)
    set(INSTALL_GTEST OFF CACHE INTERNAL "")
    add_subdirectory(${source} libraries/googletest EXCLUDE_FROM_ALL)
  endif()
endif()

if(BAGHCHAL_BENCHMARKS AND NOT TARGET benchmark::benchmark_main)
  baghchal_fetch(benchmark DEBIAN benchmark
    URL https://github.com/google/benchmark/archive/v1.9.5.tar.gz
    SHA256 9631341c82bac4a288bef951f8b26b41f69021794184ece969f8473977eaa340)
  if(source)
    set(BENCHMARK_ENABLE_TESTING OFF CACHE INTERNAL "")
    set(BENCHMARK_ENABLE_WERROR OFF CACHE INTERNAL "")
    add_subdirectory(${source} libraries/benchmark EXCLUDE_FROM_ALL)
  endif()
endif()
