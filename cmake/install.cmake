# Where things are installed. Windows users expect the programs at the top of their folder.
if(WIN32 AND NOT SKBUILD)
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DATADIR .)
  set(CMAKE_INSTALL_DOCDIR .)
endif()
include(GNUInstallDirs)
# Installed programs still find a library that lies outside the system's folders.
if(NOT BAGHCHAL_SELF_CONTAINED)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()

# Installs the licence of a library that is inside the programs.
function(baghchal_install_notice name file)
  file(REAL_PATH ${file} file)
  configure_file(${file} ${PROJECT_BINARY_DIR}/notices/${name}.txt COPYONLY)
  install(FILES ${PROJECT_BINARY_DIR}/notices/${name}.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices)
endfunction()

# A toolchain file lists the name and licence file of each runtime library that it links in.
while(BAGHCHAL_RUNTIME_NOTICES)
  list(POP_FRONT BAGHCHAL_RUNTIME_NOTICES name file)
  if(EXISTS ${file})
    baghchal_install_notice(${name} ${file})
  else()
    message(WARNING "The notice of ${name} is left out: there is no ${file}")
  endif()
endwhile()

# Installs the files with which bash, zsh and fish complete a program's command line.
function(baghchal_install_completions PROGRAM)
  set(templates ${PROJECT_SOURCE_DIR}/share/completions)
  set(made ${PROJECT_BINARY_DIR}/completions)
  configure_file(${templates}/bash.in ${made}/${PROGRAM} @ONLY)
  configure_file(${templates}/zsh.in ${made}/_${PROGRAM} @ONLY)
  configure_file(${templates}/fish.in ${made}/${PROGRAM}.fish @ONLY)
  install(FILES ${made}/${PROGRAM} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in the first under /usr/local, and in the second under /usr.
  foreach(folder site-functions vendor-completions)
    install(FILES ${made}/_${PROGRAM} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  install(FILES ${made}/${PROGRAM}.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endfunction()

# Installs a program with its completions, and with the man page that it writes for itself.
function(baghchal_install program)
  install(TARGETS ${program})
  if(WIN32)
    return()
  endif()
  baghchal_install_completions(${program})
  if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    return()
  endif()
  set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/man)
  add_custom_command(TARGET ${program} POST_BUILD COMMAND ${program} --man > ${page} VERBATIM)
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()
