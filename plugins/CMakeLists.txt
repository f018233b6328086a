# Highway serves as headers alone: the host says which instructions to use, so libhwy is not linked.
find_path(NQUEENS_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

function(nqueens_add_plugin name)
  set(target nqueens_plugin_${name})
  list(TRANSFORM ARGN PREPEND ${name}/)
  add_library(${target} MODULE ${ARGN})
  nqueens_compile_options(${target})
  nqueens_export_only(${target} plugin.map)
  target_include_directories(${target} PRIVATE .)
  target_include_directories(${target} SYSTEM PRIVATE "${NQUEENS_HIGHWAY_INCLUDE_DIR}")
  target_link_libraries(${target} PRIVATE nqueens_headers)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}/nqueens")
  add_dependencies(nqueens ${target})
  install(TARGETS ${target} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/nqueens")
endfunction()

nqueens_add_plugin(naive naive.cpp)
nqueens_add_plugin(naive-rows naive_rows.cpp)
nqueens_add_plugin(flags flags.cpp)
nqueens_add_plugin(bitmask bitmask.cpp)
