# Builds files into the programs.

# Lets the target's sources include each text file as a string literal, by its name plus ".inc".
function(baghchal_embed target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target})
  foreach(file ${ARGN})
    get_filename_component(name ${file} NAME)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  endforeach()
  target_include_directories(${target} PRIVATE ${folder})
endfunction()

# The same for a file of any bytes. Compilers read a literal far faster than a list of numbers.
function(baghchal_embed_bytes target file)
  get_filename_component(name ${file} NAME)
  set(literal ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}/${name}.inc)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  if(${file} IS_NEWER_THAN ${literal})
    file(READ ${file} digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escapes ${digits})
    file(CONFIGURE OUTPUT ${literal} CONTENT "\"@escapes@\"\n" @ONLY)
  endif()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target})
endfunction()

# "all_files.inc" lists these files of any bytes, each as {"/name", "bytes"sv}.
function(baghchal_embed_listed target)
  foreach(file ${ARGN})
    baghchal_embed_bytes(${target} ${file})
    get_filename_component(name ${file} NAME)
    string(APPEND all "{\"/${name}\",\n#include \"${name}.inc\"\n\"\"sv},\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/${target}/all_files.inc CONTENT "@all@" @ONLY)
endfunction()
