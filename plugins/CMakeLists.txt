# Highway serves as headers alone: the host says which instructions to use, so libhwy is not linked.
find_path(NQUEENS_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

# Each plugin has its entry point and its namespace under names of its own, so that all can share one file.
function(nqueens_add_plugin name)
  string(MAKE_C_IDENTIFIER nqueens_solver_${name} code)
  add_library(${code} OBJECT)
  nqueens_compile_options(${code})
  nqueens_compile_together(${code} ${name} 3 ${name}/*.cpp)
  target_compile_definitions(${code} PRIVATE nq=${code} nq_plugin_v1=${code}_entry NQ_PLUGIN_API=)
  target_compile_options(${code} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)  # as at -O3
  target_include_directories(${code} PRIVATE .)
  target_include_directories(${code} SYSTEM PRIVATE "${NQUEENS_HIGHWAY_INCLUDE_DIR}")
  target_link_libraries(${code} PRIVATE nqueens_headers)
  if(NQUEENS_BUILT_IN)
    target_sources(nqueens PRIVATE $<TARGET_OBJECTS:${code}>)
    set(declarations "${declarations}const nq_solver* ${code}_entry(uint32_t index);\n" PARENT_SCOPE)
    set(entries "${entries}${code}_entry, " PARENT_SCOPE)
    return()
  endif()

  set(target nqueens_plugin_${name})
  add_library(${target} MODULE common/entry.c $<TARGET_OBJECTS:${code}>)
  nqueens_export_only(${target} plugin.map)
  target_compile_definitions(${target} PRIVATE NQ_ENTRY=${code}_entry)
  target_link_libraries(${target} PRIVATE nqueens_headers)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${NQUEENS_BUILD_PLUGINDIR}")
  add_dependencies(nqueens ${target})
  install(TARGETS ${target} LIBRARY DESTINATION "${NQUEENS_INSTALL_PLUGINDIR}")
endfunction()

set(declarations "")
set(entries "")

foreach(name halves colors cover variants vector fewest naive naive-rows flags bitmask formula repair)
  nqueens_add_plugin(${name})
endforeach()

# The list that core/registry/loader.hpp declares.
file(CONFIGURE OUTPUT built_in.c @ONLY CONTENT [[
#include <nqueens/plugin.h>
@declarations@
const nq_solver* (*const nqueens_built_in_plugins[])(uint32_t) = {@entries@NULL};
]])
add_library(nqueens_built_in OBJECT "${CMAKE_CURRENT_BINARY_DIR}/built_in.c")
set_target_properties(nqueens_built_in PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_link_libraries(nqueens_built_in PRIVATE nqueens_headers)
target_sources(nqueens PRIVATE $<TARGET_OBJECTS:nqueens_built_in>)
