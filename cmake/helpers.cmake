# Every setting is made on a target, so a parent project's flags stay as they are.

# The build tree has the layout of an installed one: bin/, lib/, and the plugins in lib/nqueens/.
set(NQUEENS_BUILD_BINDIR "${PROJECT_BINARY_DIR}/bin")
set(NQUEENS_BUILD_LIBDIR "${PROJECT_BINARY_DIR}/lib")

function(nqueens_compile_options target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${NQUEENS_WERROR}>:-Werror>
    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=."
    $<$<CONFIG:>:-O3>)  # a parent without a build type still gets fast solvers
  # g++ 12 can take a store whose address it has rewritten for one through a null pointer, and then
  # delete the calls to the function that makes it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-delete-null-pointer-checks>)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

function(nqueens_export_only target version_script)
  set(script "${PROJECT_SOURCE_DIR}/cmake/${version_script}")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${script}")
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${script}")
endfunction()

# A program on the public header, which finds the library wherever the tree is moved.
function(nqueens_add_program target output_name)
  add_executable(${target} ${ARGN})
  nqueens_compile_options(${target})
  file(RELATIVE_PATH library_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${output_name}
    RUNTIME_OUTPUT_DIRECTORY "${NQUEENS_BUILD_BINDIR}" INSTALL_RPATH "$ORIGIN/${library_from_program}")
  install(TARGETS ${target})
endfunction()
