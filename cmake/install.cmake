# The library's install rules, its package files, and cpack. Plugins and programs install themselves.
install(TARGETS nqueens nqueens_headers EXPORT nqueens)
if(SKBUILD)
  return()
endif()

include(CMakePackageConfigHelpers)
install(DIRECTORY api/include/ TYPE INCLUDE)
install(EXPORT nqueens NAMESPACE nqueens:: FILE nqueens-config.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/nqueens")
write_basic_package_version_file(nqueens-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/nqueens-config-version.cmake" DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/nqueens")

file(RELATIVE_PATH NQUEENS_INCLUDE_FROM_LIB "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/nqueens.pc.in nqueens.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/nqueens.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES docs/nqueens.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES LICENSE README.md DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/nqueens")
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/nqueens"
  REGEX "/(nqueens[.]1|node_modules|build)$" EXCLUDE)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The nqueens authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), libstdc++6 (>= 12)")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS openmpi-bin)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  include(CPack)
endif()
