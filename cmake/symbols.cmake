# Only nq_* may be visible to a host. A linker keeps one copy of each inline function and template, so any other
# symbol could replace the host's own spdlog, fmt or Boost, or be replaced by it.

# Only for ELF can the tools hide every symbol. Elsewhere each namespace is compiled under a name that begins with nq_.
add_library(nqueens_private_namespaces INTERFACE)
if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  foreach(namespace boost fmt hwy nlohmann spdlog utf8)
    target_compile_definitions(nqueens_private_namespaces INTERFACE ${namespace}=nq_${namespace})
  endforeach()
  target_compile_definitions(nqueens_private_namespaces INTERFACE BOOST_NO_USER_CONFIG)  # its path would be renamed too
endif()

# For a shared library or a plugin.
function(nqueens_export_only target version_script)
  if(APPLE)  # which has no version scripts; hidden visibility does the work
    return()
  endif()
  set(script "${PROJECT_SOURCE_DIR}/cmake/${version_script}")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${script}" $<$<BOOL:${WIN32}>:LINKER:--export-all-symbols>)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${script}")
endfunction()

# nqueens_add_static_library(TARGET OBJECT_LIBRARY...). Visibility means nothing inside an archive, so the objects
# are linked into one, whose other symbols then become local.
function(nqueens_add_static_library target)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    add_library(${target} STATIC ${objects})
    return()
  endif()

  foreach(part IN LISTS ARGN)  # objcopy cannot make a "unique" symbol local
    target_compile_options(${part} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
  endforeach()
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_CXX_FLAGS}")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND flags -flinker-output=nolto-rel)  # under -flto, machine code: objcopy can edit nothing else
  elseif(CMAKE_CXX_COMPILER_TARGET)
    list(APPEND flags --target=${CMAKE_CXX_COMPILER_TARGET})
  endif()
  set(merged "${CMAKE_CURRENT_BINARY_DIR}/${target}$<CONFIG>.o")
  add_custom_command(OUTPUT "${merged}" DEPENDS ${ARGN} ${objects} COMMAND_EXPAND_LISTS VERBATIM
    COMMAND "${CMAKE_CXX_COMPILER}" ${flags} -r -nostdlib ${objects} -o "${merged}"
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=nq_* --remove-section=.group "${merged}"
    COMMENT "Linking the library's objects into one")
  add_library(${target} STATIC "${merged}")
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()
