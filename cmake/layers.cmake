# baghchal_library(NAME SOURCES file... USES target...) defines baghchal::NAME from one folder.
#
# A library sees its own headers and those of the libraries that it uses, and no others: its include
# path holds a link to just its own folder. An include that points the wrong way does not compile.
function(baghchal_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;USES")
  list(GET ARG_SOURCES 0 source)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR}/${source} DIRECTORY)
  file(RELATIVE_PATH relative ${PROJECT_SOURCE_DIR} ${folder})
  set(view ${PROJECT_BINARY_DIR}/include/${name})
  get_filename_component(parent ${view}/${relative} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${folder} ${view}/${relative} SYMBOLIC)

  add_library(baghchal_${name} STATIC ${ARG_SOURCES})
  add_library(baghchal::${name} ALIAS baghchal_${name})
  target_include_directories(baghchal_${name} PUBLIC ${view})
  target_link_libraries(baghchal_${name} PUBLIC ${ARG_USES})
endfunction()

# For code that is never hot, such as command lines, where compile time matters more.
# Its sources are compiled a few at a time, since most of the work is in their headers.
function(baghchal_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
endfunction()

# For vector arithmetic, which these sanitizers would check one lane at a time and make unusably slow.
function(baghchal_keep_vectorised source sanitizers)
  if(BAGHCHAL_SANITIZE)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=${sanitizers}")
  endif()
endfunction()

# Lets the target's sources include each text file as a string literal, by its name plus ".inc".
# "all_files.inc" lists them all, each as {"/name", text}.
function(baghchal_embed target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target})
  foreach(file ${ARGN})
    get_filename_component(name ${file} NAME)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    string(APPEND all "{\"/${name}\",\n#include \"${name}.inc\"\n},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${folder}/all_files.inc CONTENT "@all@" @ONLY)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
