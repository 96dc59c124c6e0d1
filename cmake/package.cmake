# What `cpack` makes: an archive, and a Debian package of a build that uses the system's libraries.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(system macos)
elseif(NOT BAGHCHAL_SELF_CONTAINED)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_CONTACT "the baghchal developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for Bagh-Chal, the game of tigers and goats")
set(CPACK_PACKAGE_DESCRIPTION
  "It solves the game, plays in a browser, a terminal or XBoard, analyses games
from the shell, and runs matches between engines.")
set(CPACK_PACKAGE_FILE_NAME baghchal-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR})
if(NOT BAGHCHAL_SELF_CONTAINED)  # The linker strips a self-contained build.
  set(CPACK_STRIP_FILES ON)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xboard)
include(CPack)
