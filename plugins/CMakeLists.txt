# Each folder but common/ is a plugin, so a new folder needs no change here.
nqueens_source_folders(names)
list(REMOVE_ITEM names common)

set(plugins "")
set(built_in "")
foreach(name IN LISTS names)
  # Each plugin has its entry point and its namespace under names of its own, so that all can share one file.
  string(MAKE_C_IDENTIFIER nqueens_solver_${name} code)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  nqueens_add_objects(${code} ${sources})
  target_compile_definitions(${code} PRIVATE nq=${code} nq_plugin_v1=${code}_entry NQ_PLUGIN_API=)
  target_include_directories(${code} PRIVATE .)
  # The host says which instructions to use, so Highway's library is not linked.
  target_include_directories(${code} SYSTEM PRIVATE "${NQUEENS_HIGHWAY_INCLUDE_DIR}")
  target_link_libraries(${code} PRIVATE nqueens_headers nqueens_private_namespaces)
  if(NQUEENS_BUILT_IN)
    list(APPEND built_in ${code})
    continue()
  endif()

  set(target nqueens_plugin_${name})
  add_library(${target} MODULE common/entry.c $<TARGET_OBJECTS:${code}>)
  nqueens_export_only(${target} plugin.map)
  target_compile_definitions(${target} PRIVATE NQ_ENTRY=${code}_entry)
  target_link_libraries(${target} PRIVATE nqueens_headers)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${NQUEENS_BUILD_PLUGINDIR}")
  install(TARGETS ${target} LIBRARY DESTINATION "${NQUEENS_INSTALL_PLUGINDIR}")
  list(APPEND plugins ${target})
endforeach()

# The list that core/registry/loader.hpp declares.
set(declarations "")
set(entries "")
foreach(code IN LISTS built_in)
  string(APPEND declarations "const nq_solver* ${code}_entry(uint32_t index);\n")
  string(APPEND entries "${code}_entry, ")
endforeach()
file(CONFIGURE OUTPUT built_in.c @ONLY CONTENT [[
#include <nqueens/plugin.h>
@declarations@
const nq_solver* (*const nqueens_built_in_plugins[])(uint32_t) = {@entries@NULL};
]])
add_library(nqueens_built_in OBJECT "${CMAKE_CURRENT_BINARY_DIR}/built_in.c")
set_target_properties(nqueens_built_in PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_link_libraries(nqueens_built_in PRIVATE nqueens_headers)

set(NQUEENS_PLUGINS ${plugins} PARENT_SCOPE)
set(NQUEENS_BUILT_IN_PARTS nqueens_built_in ${built_in} PARENT_SCOPE)
