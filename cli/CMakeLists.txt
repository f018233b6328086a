find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# The trace's web page goes into the program as a string.
foreach(part html css js)
  file(READ commands/trace_page.${part} trace_${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS commands/trace_page.${part})
endforeach()
string(CONFIGURE "${trace_html}" trace_page @ONLY)
file(CONFIGURE OUTPUT trace_page.inc CONTENT "R\"page(@trace_page@)page\"\n" @ONLY)

if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

# All but the two mains, for nqueens and nqueens-mpi. It knows the library through the public headers alone.
add_library(nqueens_commands STATIC)
nqueens_compile_options(nqueens_commands)
nqueens_compile_together(nqueens_commands commands g
  support/*.cpp arguments/*.cpp platform/${system}/*.cpp plugin_test/*.cpp sandbox/*.cpp commands/*.cpp)
# The program only writes JSON, so it need not compile the support for streams, paths and ranges.
target_compile_definitions(nqueens_commands PRIVATE
  JSON_NO_IO JSON_HAS_FILESYSTEM=0 JSON_HAS_EXPERIMENTAL_FILESYSTEM=0 JSON_HAS_RANGES=0)
target_include_directories(nqueens_commands PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(nqueens_commands
  PUBLIC nqueens PRIVATE nlohmann_json::nlohmann_json Threads::Threads ${CMAKE_DL_LIBS})

nqueens_add_program(nqueens_cli nqueens main.cpp)
target_link_libraries(nqueens_cli PRIVATE nqueens_commands)

add_subdirectory(mpi)
