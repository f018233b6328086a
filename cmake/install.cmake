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

if(NQUEENS_PROGRAMS)
  install(FILES docs/nqueens.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
set(NQUEENS_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/nqueens")
install(FILES LICENSE DESTINATION "${NQUEENS_DOCDIR}")

if(PROJECT_IS_TOP_LEVEL)
  install(FILES README.md DESTINATION "${NQUEENS_DOCDIR}")
  install(DIRECTORY docs examples DESTINATION "${NQUEENS_DOCDIR}" REGEX "/(nqueens[.]1|node_modules|build)$" EXCLUDE)
  install(DIRECTORY api/include DESTINATION "${NQUEENS_DOCDIR}/api")  # the manual links to the headers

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
