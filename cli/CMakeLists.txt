find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# What nqueens and nqueens-mpi share. It knows the library through the public header alone.
add_library(nqueens_cli_support STATIC
  arguments.cpp errors.cpp grammar.cpp input.cpp output.cpp progress.cpp session.cpp signals.cpp text.cpp values.cpp)
nqueens_compile_options(nqueens_cli_support)
target_include_directories(nqueens_cli_support PUBLIC .)
target_link_libraries(nqueens_cli_support PUBLIC nqueens PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

# The trace's web page goes into the program as a string.
file(READ commands/trace_page.html trace_page)
file(CONFIGURE OUTPUT trace_page.inc CONTENT "R\"page(@trace_page@)page\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS commands/trace_page.html)

nqueens_add_program(nqueens_cli nqueens main.cpp
  commands/boards.cpp commands/check.cpp commands/compare.cpp commands/comparison.cpp commands/count.cpp
  commands/estimate.cpp commands/plot.cpp commands/solvers.cpp commands/trace.cpp commands/trace_formats.cpp)
target_include_directories(nqueens_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(nqueens_cli PRIVATE nqueens_cli_support)

# Each of these adds its own sources or libraries to the targets above.
add_subdirectory(long)
add_subdirectory(plugin_test)
add_subdirectory(mpi)
