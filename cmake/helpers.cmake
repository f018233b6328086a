# Every setting is made on a target, so a parent project's flags stay as they are.

# The build tree has the layout of an installed one: bin/, lib/, and the plugins in lib/nqueens/.
set(NQUEENS_BUILD_BINDIR "${PROJECT_BINARY_DIR}/bin")
set(NQUEENS_BUILD_LIBDIR "${PROJECT_BINARY_DIR}/lib")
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
    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=."
    $<$<CONFIG:>:-O3>)  # a parent without a build type still gets fast solvers
  # g++ 12 can take a store whose address it has rewritten for one through a null pointer, and then
  # delete the calls to the function that makes it.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-delete-null-pointer-checks>)
  # Its checks of string sizes raise false alarms in std::string.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow>")
  # Collecting its garbage less often saves g++ a tenth of its time, for some hundred MB more.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # These late passes are slow on unrolled loops, and gain nothing on a CPU that reorders instructions itself.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fno-schedule-insns2;-fno-gcse-after-reload>")
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    # There g++ spills vectors to a stack that it has not aligned for them.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  endif()
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# A parent project that sets this to its own build folder shares ccache's objects with a build of nqueens alone.
if(NOT NQUEENS_UNITY_DIR)
  set(NQUEENS_UNITY_DIR "${PROJECT_BINARY_DIR}")
endif()

# Precompiled, the standard headers cost a fifth of the build less. ccache would take no file that uses
# them, and a program's code is not compiled like a library's.
# g++ takes its limits on inlining from them, not from the file's level. After a `#pragma GCC pop_options`,
# as in Highway, it takes all of its options from them: -O3 in a release build.
function(nqueens_use_common_headers target)
  get_target_property(type ${target} TYPE)
  if(NOT NQUEENS_UNITY OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR CMAKE_CROSSCOMPILING
      OR CMAKE_CXX_COMPILER_LAUNCHER MATCHES "cache" OR type STREQUAL "EXECUTABLE")
    return()
  endif()
  if(NOT TARGET nqueens_common_headers)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/common_headers.cpp" CONTENT "")
    add_library(nqueens_common_headers OBJECT "${PROJECT_BINARY_DIR}/common_headers.cpp")
    nqueens_compile_options(nqueens_common_headers)
    target_precompile_headers(nqueens_common_headers PRIVATE "${PROJECT_SOURCE_DIR}/cmake/common_headers.hpp")
  endif()
  target_precompile_headers(${target} REUSE_FROM nqueens_common_headers)
endfunction()

# nqueens_compile_together(TARGET NAME LEVEL PATTERN...): adds the files that match, compiled as one
# file NAME.cpp. A release build compiles it at -O<LEVEL>, which CMake's own unity builds cannot do.
function(nqueens_compile_together target name level)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  if(NQUEENS_UNITY AND sources)
    set(includes "")
    foreach(source IN LISTS sources)
      file(RELATIVE_PATH source "${PROJECT_SOURCE_DIR}" "${source}")  # the same text in any tree, for ccache
      string(APPEND includes "#include \"${source}\"\n")
    endforeach()
    file(RELATIVE_PATH folder "${PROJECT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
    set(sources "${NQUEENS_UNITY_DIR}/${folder}/${name}.cpp")
    file(CONFIGURE OUTPUT "${sources}" CONTENT "${includes}" @ONLY)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    # g++ takes an included .cpp file for a header, where a file-local type would be a fault.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  target_sources(${target} PRIVATE ${sources})
  nqueens_use_common_headers(${target})
  set(options -O${level})
  if(level STREQUAL "g" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND options --param=hot-bb-frequency-fraction=0)  # with no call hot, inlining never adds code
  endif()
  set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} APPEND PROPERTY
    COMPILE_OPTIONS "$<$<OR:$<CONFIG:Release>,$<CONFIG:>>:${options}>")
endfunction()

function(nqueens_export_only target version_script)
  if(APPLE)  # which has no version scripts; hidden visibility does the work
    return()
  endif()
  set(script "${PROJECT_SOURCE_DIR}/cmake/${version_script}")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${script}" $<$<BOOL:${WIN32}>:LINKER:--export-all-symbols>)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${script}")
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
