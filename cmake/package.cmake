# What `cpack` makes in the build folder: a Debian package and an archive.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "the baghchal developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for Bagh-Chal, the game of tigers and goats")
set(CPACK_PACKAGE_DESCRIPTION
  "It solves the game, plays in a browser, a terminal or XBoard, analyses games
from the shell, and runs matches between engines.")
set(CPACK_PACKAGE_FILE_NAME baghchal-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xboard)
include(CPack)
