# The command with its manual, the libraries as a CMake package, and the .deb.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mahjong)
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/mahjongConfig.cmake.in mahjongConfig.cmake
                              INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(mahjongConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT mahjong NAMESPACE mahjong:: FILE mahjongTargets.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/mahjongConfig.cmake ${PROJECT_BINARY_DIR}/mahjongConfigVersion.cmake
        DESTINATION ${package_folder})

if(NOT TARGET mahjong)
  return()
endif()

install(TARGETS mahjong)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC USE_SOURCE_PERMISSIONS)
install(DIRECTORY corpus DESTINATION ${CMAKE_INSTALL_DATADIR}/mahjong)

# Printed by the command itself, so they cannot drift from it.
function(install_manual form file destination)
  set(path ${PROJECT_BINARY_DIR}/manual/${file})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
  add_custom_command(OUTPUT ${path} COMMAND mahjong manual ${form} > ${path} DEPENDS mahjong)
  add_custom_target(manual_${form} ALL DEPENDS ${path})
  install(FILES ${path} DESTINATION ${destination})
endfunction()
install_manual(man mahjong.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_manual(bash mahjong ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install_manual(zsh _mahjong ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mahjong maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Finds inputs that break a solution, shrinks them, proves every answer, and builds judge data.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++") # it compiles the programs that it tests
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, default-jdk-headless, libfmt-dev, libssl-dev, libpugixml-dev, libutf8proc-dev, pkg-config")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "rustc, golang-go, nodejs, parallel, cmake")
include(CPack)
