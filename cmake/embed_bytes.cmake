# Lists the files of the folder INPUT in OUTPUT, each as {"/name", "bytes"sv}. Compilers read a
# string literal far faster than a list of numbers.
file(GLOB names RELATIVE ${INPUT} ${INPUT}/*)
foreach(name ${names})
  file(READ ${INPUT}/${name} digits HEX)
  string(REGEX MATCHALL "..?" bytes ${digits})
  list(JOIN bytes "\\x" escapes)
  string(APPEND text "{\"/${name}\", \"\\x${escapes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")
