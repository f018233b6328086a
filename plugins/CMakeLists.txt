# Highway serves as headers alone: the host says which instructions to use, so libhwy is not linked.
find_path(NQUEENS_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

function(nqueens_add_plugin name level)
  set(target nqueens_plugin_${name})
  add_library(${target} MODULE)
  nqueens_compile_options(${target})
  nqueens_compile_together(${target} ${name} ${level} ${name}/*.cpp)
  nqueens_export_only(${target} plugin.map)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)  # as at -O3
  target_include_directories(${target} PRIVATE .)
  target_include_directories(${target} SYSTEM PRIVATE "${NQUEENS_HIGHWAY_INCLUDE_DIR}")
  target_link_libraries(${target} PRIVATE nqueens_headers)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}/nqueens")
  add_dependencies(nqueens ${target})
  install(TARGETS ${target} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/nqueens")
endfunction()

# The two counters mark the loops that are worth unrolling, so -O2 serves them, in half the time.
foreach(name halves colors)
  nqueens_add_plugin(${name} 2)
endforeach()
foreach(name vector fewest naive naive-rows flags bitmask formula repair)
  nqueens_add_plugin(${name} 3)
endforeach()
