# Brings the source of a library that the system lacks.
include(FetchContent)
set(sources ${PROJECT_BINARY_DIR}/sources)
file(MAKE_DIRECTORY ${sources})
cmake_host_system_information(RESULT distribution QUERY DISTRIB_ID)

# baghchal_fetch(NAME URL address SHA256 sum DEBIAN package [release] [PATCHED] [NOTICE file])
#
# Sets `source` to the library's folder. That is FETCHCONTENT_SOURCE_DIR_<NAME> if the user gave it,
# or else on Debian its source package, or else the pinned release. If none can be had, `source` is
# empty and NAME_FAULT says why. The NOTICE file goes into packages that have the library inside.
function(baghchal_fetch name)
  cmake_parse_arguments(PARSE_ARGV 1 arg PATCHED "URL;SHA256;NOTICE" DEBIAN)
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} chosen)
  set(archive ${sources}/${name}-${arg_SHA256}.tar.gz)
  set(source "" PARENT_SCOPE)

  if(NOT ${chosen} AND NOT EXISTS ${sources}/${name} AND NOT EXISTS ${archive})
    message(NOTICE "Fetching the source of ${name}")
    if(distribution STREQUAL "debian")
      if(arg_PATCHED)
        set(flags --patched)
      endif()
      execute_process(OUTPUT_QUIET
        COMMAND ${PROJECT_SOURCE_DIR}/cmake/scripts/debian_source.sh ${flags} ${sources}/${name} ${arg_DEBIAN})
    endif()
    if(NOT EXISTS ${sources}/${name})
      file(DOWNLOAD ${arg_URL} ${archive}.partial STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 30)
      list(POP_FRONT status failed)
      if(failed)
        set(${name}_FAULT "${name} is not installed, and ${arg_URL} cannot be fetched: ${status}"
            PARENT_SCOPE)
        return()
      endif()
      file(RENAME ${archive}.partial ${archive})
    endif()
  endif()

  if(NOT ${chosen} AND EXISTS ${sources}/${name})
    set(${chosen} ${sources}/${name})
  endif()
  # A subfolder that does not exist keeps FetchContent from adding the library's own build.
  FetchContent_Declare(${name} URL ${archive} URL_HASH SHA256=${arg_SHA256} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR folder)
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
