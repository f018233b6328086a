cmake_minimum_required(VERSION 3.22)
project(nqueens VERSION 1.1.0 DESCRIPTION "Lists, counts, finds and checks N-Queens solutions" LANGUAGES C CXX)

option(NQUEENS_PROGRAMS "Build the nqueens program, and nqueens-mpi where MPI is found" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_TESTS "Build the tests" OFF)
option(NQUEENS_WERROR "Treat warnings as errors" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/helpers.cmake)

add_library(nqueens_headers INTERFACE)
set_target_properties(nqueens_headers PROPERTIES EXPORT_NAME headers)
add_library(nqueens::headers ALIAS nqueens_headers)
target_include_directories(nqueens_headers INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/api/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

add_subdirectory(core)
add_subdirectory(plugins)
if(NQUEENS_PROGRAMS)
  add_subdirectory(cli)
endif()
if(NQUEENS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(cmake/install.cmake)
