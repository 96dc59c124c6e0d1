# The built-in weights: weights.bin and pressure.bin.

# Pressure is learned on top of the weights, and means nothing with any others. So pressure.bin
# starts with the checksum that stands in the header of its weights.
function(baghchal_check_weights folder)
  file(READ ${folder}/weights.bin checksum OFFSET 16 LIMIT 8 HEX)
  file(READ ${folder}/pressure.bin trained_on LIMIT 8 HEX)
  if(NOT checksum STREQUAL trained_on)
    message(FATAL_ERROR "${folder}/pressure.bin was not trained on the weights.bin beside it. "
      "Train it again, as docs/evaluation.md describes.")
  endif()
endfunction()

# Copies the two files to an include folder, where the assembler finds them for built_in.cpp.
# built_in_files.h has their sizes, and their hashes so that every build tool sees a change.
function(baghchal_embed_weights target folder)
  baghchal_check_weights(${folder})
  set(copies ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target})
  foreach(name weights pressure)
    configure_file(${folder}/${name}.bin ${copies}/${name}.bin COPYONLY)
    file(SIZE ${folder}/${name}.bin size)
    file(SHA1 ${folder}/${name}.bin hash)
    string(TOUPPER ${name} capitals)
    string(APPEND text "#define BAGHCHAL_${capitals}_SIZE ${size}  // ${hash}\n")
  endforeach()
  file(CONFIGURE OUTPUT ${copies}/built_in_files.h CONTENT "@text@" @ONLY)
  target_include_directories(${target} PRIVATE ${copies})
  # ccache cannot cache a source that has .incbin, and link-time optimisation may lose its label.
  set_source_files_properties(${folder}/built_in.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-lto)
endfunction()
