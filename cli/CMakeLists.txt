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

# All but the two mains, for nqueens and nqueens-mpi. The program knows the library through the public headers alone,
# so make can compile it before the library is linked.
nqueens_source_folders(folders)
list(REMOVE_ITEM folders mpi platform)
list(TRANSFORM folders APPEND /*.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders} platform/${system}/*.cpp)
file(GLOB portable_sources CONFIGURE_DEPENDS platform/*.cpp)
nqueens_add_objects(nqueens_commands ${sources} ${portable_sources})
target_include_directories(nqueens_commands PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(nqueens_commands PUBLIC nqueens_headers nqueens_dependencies Threads::Threads ${CMAKE_DL_LIBS})

nqueens_add_objects(nqueens_main main.cpp)
target_link_libraries(nqueens_main PRIVATE nqueens_commands)
nqueens_add_program(nqueens_cli nqueens)
target_link_libraries(nqueens_cli PRIVATE nqueens_main nqueens_commands nqueens)

add_subdirectory(mpi)
