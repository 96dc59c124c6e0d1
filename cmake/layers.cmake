# baghchal_library(FOLDER target...) defines the library baghchal::FOLDER from the sources of one
# folder, except main.cpp, and links it to the targets. The sources in its subfolder for this
# system, posix/ or windows/, count too.
#
# The build fails if a file there includes a header from any folder but its own and those of the
# libraries that it uses, directly or not. So the layers cannot be bypassed.
function(baghchal_library path)
  get_filename_component(folder ${path} ABSOLUTE)
  get_filename_component(name ${folder} NAME)
  file(RELATIVE_PATH allowed ${PROJECT_SOURCE_DIR} ${folder})
  foreach(used ${ARGN})
    get_target_property(folders ${used} BAGHCHAL_FOLDERS)
    if(folders)
      list(APPEND allowed ${folders})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES allowed)

  set(system posix)
  if(WIN32)
    set(system windows)
  endif()
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.h ${folder}/*.cpp ${folder}/${system}/*.cpp)
  set(check ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} ${check} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked)

  list(REMOVE_ITEM files ${folder}/main.cpp)
  add_library(baghchal_${name} STATIC ${files} ${name}.checked)
  add_library(baghchal::${name} ALIAS baghchal_${name})
  set_target_properties(baghchal_${name} PROPERTIES BAGHCHAL_FOLDERS "${allowed}")
  target_include_directories(baghchal_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(baghchal_${name} PUBLIC ${ARGN})
endfunction()

# For code that is never hot, such as command lines, where compile time matters more.
# Its sources are compiled a few at a time, since most of the work is in their headers.
function(baghchal_optimise_lightly)
  set(level -O1)
  if(EMSCRIPTEN)
    set(level -Oz)  # Phones download it.
  endif()
  set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:${level}>)
  set_property(TARGET ${ARGN} PROPERTY UNITY_BUILD ON)
endfunction()

# For vector arithmetic, which these sanitizers would check one lane at a time and make unusably slow.
function(baghchal_keep_vectorised source sanitizers)
  if(BAGHCHAL_SANITIZE)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=${sanitizers}")
  endif()
endfunction()
