# Fails if one of FILES includes a header of this project from a folder that is not in ALLOWED.
cmake_minimum_required(VERSION 3.22)
foreach(file ${FILES})
  file(STRINGS ${file} lines REGEX "^ *# *include *(\"|<(engine|protocol|tuning|clients|bench|tests)/)")
  foreach(line ${lines})
    if(line MATCHES "[\"<]([^\">]*)/[^/\">]*[\">]")
      set(folder ${CMAKE_MATCH_1})
      # The compiler finds only the messages of the libraries that are used.
      if(NOT folder IN_LIST ALLOWED AND NOT folder MATCHES "^(absl/|messages$)")
        message(SEND_ERROR "${file} may not include from ${folder}, which its library does not use")
      endif()
    endif()
  endforeach()
endforeach()
