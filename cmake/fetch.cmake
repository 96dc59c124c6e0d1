# Brings the source of a library that the system lacks.
set(sources ${PROJECT_BINARY_DIR}/sources)
if(NOT "$ENV{BAGHCHAL_CACHE}" STREQUAL "")
  get_filename_component(sources "$ENV{BAGHCHAL_CACHE}/sources" ABSOLUTE)
endif()
cmake_host_system_information(RESULT distribution QUERY DISTRIB_ID)

# Unpacks a release as `folder`, or sets `fault`. If `paths` is not empty, only those are unpacked.
function(baghchal_download folder url sha256 paths)
  set(scratch ${folder}.partial)
  file(REMOVE_RECURSE ${scratch})
  file(DOWNLOAD ${url} ${scratch}/archive STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 30)
  list(POP_FRONT status failed)
  if(failed)
    file(REMOVE_RECURSE ${scratch})
    set(fault "${url} cannot be fetched: ${status}" PARENT_SCOPE)
    return()
  endif()
  file(SHA256 ${scratch}/archive found)
  if(NOT found STREQUAL sha256)
    message(FATAL_ERROR "${url} should have the SHA-256 ${sha256}, but has ${found}.")
  endif()
  list(TRANSFORM paths PREPEND */)
  file(ARCHIVE_EXTRACT INPUT ${scratch}/archive DESTINATION ${scratch}/files PATTERNS ${paths})
  file(GLOB top ${scratch}/files/*)
  file(RENAME ${top} ${folder})
  file(REMOVE_RECURSE ${scratch})
endfunction()

# baghchal_fetch(NAME URL address SHA256 sum DEBIAN package [release] [NOTICE file] [ONLY path...])
#
# Sets `source` to the library's folder. That is FETCHCONTENT_SOURCE_DIR_<NAME> if the user gave it,
# or else on Debian its source package, or else the pinned release. If none can be had, `source` is
# empty and NAME_FAULT says why. The NOTICE file goes into packages that have the library inside.
function(baghchal_fetch name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "URL;SHA256;NOTICE" "DEBIAN;ONLY")
  # A changed pin gets a new folder, and so is fetched again.
  string(SHA256 pin "${ARGN}")
  string(SUBSTRING ${pin} 0 12 pin)
  set(folder ${sources}/${name}-${pin})
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} chosen)

  if(${chosen})
    set(folder ${${chosen}})
  elseif(NOT EXISTS ${folder})
    message(NOTICE "Fetching the source of ${name}")
    # Another build may be fetching too. A folder takes its name only when it is complete.
    file(LOCK ${sources} DIRECTORY GUARD FUNCTION)
    if(NOT EXISTS ${folder} AND distribution STREQUAL "debian")
      execute_process(OUTPUT_QUIET
        COMMAND ${PROJECT_SOURCE_DIR}/cmake/scripts/debian_source.sh ${folder} ${arg_DEBIAN})
    endif()
    if(NOT EXISTS ${folder})
      baghchal_download(${folder} ${arg_URL} ${arg_SHA256} "${arg_ONLY}")
    endif()
    if(NOT EXISTS ${folder})
      set(source "" PARENT_SCOPE)
      set(${name}_FAULT "${name} is not installed, and ${fault}" PARENT_SCOPE)
      return()
    endif()
  endif()

  set(source ${folder} PARENT_SCOPE)
  if(arg_NOTICE)
    baghchal_install_notice(${name} ${folder}/${arg_NOTICE})
  endif()
endfunction()

# Defines the target of a library that is only headers.
function(baghchal_header_library target folder)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${folder})
endfunction()

# Says why a part is not built, now and whenever its target is asked for.
function(baghchal_leave_out target why)
  message(WARNING "${target} is left out: ${why}")
  add_custom_target(${target} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E echo "${target} is left out: ${why}"
    COMMAND ${CMAKE_COMMAND} -E false)
endfunction()
