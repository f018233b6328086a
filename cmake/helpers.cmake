# Every setting is made on a target, so a parent project's flags stay as they are.

# The build tree has the layout of an installed one: bin/, lib/, and the plugins in lib/nqueens/.
# A multi-config generator gets one such tree for each configuration.
set(NQUEENS_BUILD_TREE "${PROJECT_BINARY_DIR}")
if(NQUEENS_MULTI_CONFIG)
  string(APPEND NQUEENS_BUILD_TREE "/$<CONFIG>")
endif()
set(NQUEENS_BUILD_BINDIR "${NQUEENS_BUILD_TREE}/bin")
set(NQUEENS_BUILD_LIBDIR "${NQUEENS_BUILD_TREE}/lib")
set(NQUEENS_BUILD_PLUGINDIR "${NQUEENS_BUILD_LIBDIR}/nqueens")
set(NQUEENS_INSTALL_PLUGINDIR "${CMAKE_INSTALL_LIBDIR}/nqueens")
if(WIN32)  # where a DLL lies beside the program
  set(NQUEENS_BUILD_PLUGINDIR "${NQUEENS_BUILD_BINDIR}/nqueens")
  set(NQUEENS_INSTALL_PLUGINDIR "${CMAKE_INSTALL_BINDIR}/nqueens")
endif()

function(nqueens_compile_options target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_compile_options(${target} PRIVATE "$<$<OR:$<BOOL:${NQUEENS_WERROR}>,$<BOOL:${NQUEENS_TESTS}>>:-Wall;-Wextra>"
    $<$<BOOL:${NQUEENS_WERROR}>:-Werror>
    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
  # g++ 12 can take a store whose address it has rewritten for one through a null pointer, and then
  # delete the calls to the function that makes it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-delete-null-pointer-checks>)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    # There g++ spills vectors to a stack that it has not aligned for them.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  endif()
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# Compiles the target's sources in groups of `batch_size`, or with 0 as one group.
function(nqueens_unity_build target batch_size)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NQUEENS_UNITY} UNITY_BUILD_BATCH_SIZE ${batch_size})
  # g++ takes an included .cpp file for a header, where a file-local type would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# nqueens_add_objects(TARGET SOURCE...): an object library whose sources are one unity group.
function(nqueens_add_objects target)
  add_library(${target} OBJECT ${ARGN})
  nqueens_compile_options(${target})
  nqueens_unity_build(${target} 0)
  set_property(GLOBAL APPEND PROPERTY NQUEENS_OBJECT_LIBRARIES ${target})
endfunction()

# Sets `variable` to the names of the folders below the current one that hold C++ sources.
function(nqueens_source_folders variable)
  file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  list(FILTER folders INCLUDE REGEX /)
  list(TRANSFORM folders REPLACE "/.*" "")
  list(REMOVE_DUPLICATES folders)
  set(${variable} ${folders} PARENT_SCOPE)
endfunction()

# A program on the public header, which finds the library wherever the tree is moved.
function(nqueens_add_program target output_name)
  add_executable(${target} ${ARGN})
  nqueens_compile_options(${target})
  file(RELATIVE_PATH library_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set(origin "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${output_name}
    RUNTIME_OUTPUT_DIRECTORY "${NQUEENS_BUILD_BINDIR}" INSTALL_RPATH "${origin}/${library_from_program}")
  install(TARGETS ${target})
endfunction()
