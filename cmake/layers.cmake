# The libraries and programs, and the check that their dependencies point one way.

# Makes a generated file before `target` is compiled. If the file were one of its sources, it would
# wait for the libraries below to be linked, and the libraries would be compiled one after another.
function(baghchal_make_first target file)
  get_filename_component(name ${file} NAME)
  add_custom_target(make-${name} DEPENDS ${file})
  add_dependencies(${target} make-${name})
endfunction()

# Makes the build of `target` fail if one of `files` includes a header from any folder but `folder`
# and those of the libraries that the target uses, directly or not. None of those libraries may
# belong to a higher layer than `folder` does.
function(baghchal_check_layers target folder files)
  set(layers engine protocol tuning clients)
  file(RELATIVE_PATH own ${PROJECT_SOURCE_DIR} ${folder})
  string(REGEX MATCH "^[^/]+" layer ${own})
  list(FIND layers ${layer} height)

  set(allowed ${own})
  get_target_property(libraries ${target} LINK_LIBRARIES)
  list(FILTER libraries INCLUDE REGEX "^baghchal::")
  foreach(library ${libraries})
    get_target_property(folders ${library} BAGHCHAL_FOLDERS)
    get_target_property(library_height ${library} BAGHCHAL_HEIGHT)
    if(library_height GREATER height)
      message(SEND_ERROR "${own} may not use ${library}, which is in a higher layer")
    endif()
    list(APPEND allowed ${folders})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES BAGHCHAL_FOLDERS "${allowed}" BAGHCHAL_HEIGHT ${height})

  set(check ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(OUTPUT ${target}.checked DEPENDS ${files} ${check} VERBATIM
    COMMENT "Checking the includes of ${target}"
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked)
  baghchal_make_first(${target} ${target}.checked)
endfunction()

# baghchal_library(FOLDER target...) defines the library baghchal::NAME, where NAME is the last part
# of FOLDER, and links it to the targets. It has the folder's sources except main.cpp, and those of
# its subfolder for this system, posix/ or windows/.
function(baghchal_library path)
  get_filename_component(folder ${path} ABSOLUTE)
  get_filename_component(name ${folder} NAME)
  file(GLOB files CONFIGURE_DEPENDS
       ${folder}/*.h ${folder}/*.cpp ${folder}/posix/*.cpp ${folder}/windows/*.cpp)
  list(REMOVE_ITEM files ${folder}/main.cpp)
  set(other_system windows)
  if(WIN32)
    set(other_system posix)
  endif()
  set(sources ${files})
  list(FILTER sources EXCLUDE REGEX "/${other_system}/[^/]*$")

  add_library(baghchal_${name} STATIC ${sources})
  add_library(baghchal::${name} ALIAS baghchal_${name})
  target_include_directories(baghchal_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(baghchal_${name} PUBLIC ${ARGN})
  baghchal_check_layers(baghchal_${name} ${folder} "${files}")
endfunction()

# baghchal_program(NAME FOLDER target...) defines a program from FOLDER/main.cpp and the targets.
function(baghchal_program name path)
  get_filename_component(folder ${path} ABSOLUTE)
  add_executable(${name} ${folder}/main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  baghchal_check_layers(${name} ${folder} ${folder}/main.cpp)
  baghchal_optimise_lightly(${name})
endfunction()

# For code that is never hot, such as command lines, where compile time matters more.
function(baghchal_optimise_lightly)
  set(level -O1)
  if(EMSCRIPTEN)
    set(level -Oz)  # Phones download it.
  endif()
  set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:${level}>)
endfunction()

# For vector arithmetic, which these sanitizers would check one lane at a time and make unusably slow.
function(baghchal_keep_vectorised source sanitizers)
  if(BAGHCHAL_SANITIZE)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=${sanitizers}")
  endif()
endfunction()
