install(FILES ../README.md ../CHANGELOG.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

if(WIN32)
  foreach(file baghchal-winboard.cmd baghchal-winboard.ini)
    configure_file(winboard/${file} ${PROJECT_BINARY_DIR}/${file} @ONLY NEWLINE_STYLE CRLF)
    install(FILES ${PROJECT_BINARY_DIR}/${file} TYPE BIN)
  endforeach()
  install(FILES openings.txt openings-release-1.txt TYPE DATA)
  return()
endif()

# The launcher finds the pictures relative to itself, in the build folder or once installed.
set(pictures xboard/WhiteKnight.svg xboard/BlackBishop.svg xboard/board-9x5.png)

file(RELATIVE_PATH PICTURES ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/xboard)
configure_file(xboard/baghchal-xboard.sh ${PROJECT_BINARY_DIR}/baghchal-xboard @ONLY)

file(RELATIVE_PATH PICTURES ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/baghchal/xboard)
configure_file(xboard/baghchal-xboard.sh baghchal-xboard @ONLY)

install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/baghchal-xboard TYPE BIN)
install(FILES xboard/baghchal-xboard.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
baghchal_install_completions(baghchal-xboard)
install(FILES ${pictures} DESTINATION ${CMAKE_INSTALL_DATADIR}/baghchal/xboard)
install(FILES openings.txt openings-release-1.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/baghchal)
