# Builds nqueens.wasm under emcmake; the script `package` beside this file runs it.
cmake_minimum_required(VERSION 3.22)
project(nqueens_js LANGUAGES C CXX)
set(root "${CMAKE_CURRENT_SOURCE_DIR}/../..")

set(CMAKE_BUILD_TYPE Release)
set(BUILD_SHARED_LIBS OFF)
add_compile_options(-msimd128 -fwasm-exceptions)
# Above -O1 the link runs binaryen, and the one that conda-forge pairs with Emscripten is too old for it.
add_link_options(-O1 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sINITIAL_HEAP=1MB)
include("${root}/cmake/toolchains/host_headers.cmake")
add_subdirectory("${root}" nqueens)

# Pages download the module, so only the fastest solvers and the estimates are compiled for speed alone.
get_property(parts GLOBAL PROPERTY NQUEENS_OBJECT_LIBRARIES)
foreach(part IN LISTS parts)
  set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  if(part MATCHES "_(core_large|solver_halves)$")
    target_compile_options(${part} PRIVATE -O2)
  elseif(part MATCHES "_(core_base|core_search|solver_(cover|fewest|variants|vector))$")
    target_compile_options(${part} PRIVATE -Os)
  elseif(part MATCHES "_core_")
    target_compile_options(${part} PRIVATE -Oz)
  endif()
endforeach()

# The module exports the functions of src/abi.ts that the other sources name, and those that free a handle.
file(GLOB sources CONFIGURE_DEPENDS src/*.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
list(FILTER sources EXCLUDE REGEX "/abi[.]ts$")
set(code "")
foreach(source IN LISTS sources)
  file(READ "${source}" text)
  string(APPEND code "${text}")
endforeach()
file(READ src/abi.ts abi)
string(REGEX MATCHALL "\n  nq_[a-z0-9_]+[(]" declarations "${abi}")
set(exports _malloc,_calloc,_free)
foreach(declaration IN LISTS declarations)
  string(REGEX MATCH "nq_[a-z0-9_]+" name "${declaration}")
  if(name MATCHES "_free$" OR code MATCHES "${name}[^a-z0-9_]")
    string(APPEND exports ",_${name}")
  endif()
endforeach()

# It comes without Emscripten's JavaScript: src/library.ts gives it the little that it imports.
add_executable(module callbacks.c)
target_link_libraries(module PRIVATE nqueens)
target_link_options(module PRIVATE --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=${exports}
  -Wl,--strip-all,--compress-relocations)
set_target_properties(module PROPERTIES OUTPUT_NAME nqueens SUFFIX .wasm LINKER_LANGUAGE CXX)

# Called by hand, that binaryen does serve, and takes a sixth off the size. Engines optimise one function at a time, and
# run slow code until they have, so it must not join large functions that have one caller.
set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
list(TRANSFORM features PREPEND --enable-)
add_custom_command(TARGET module POST_BUILD
  COMMAND wasm-opt -Os --one-caller-inline-max-function-size=200 ${features} nqueens.wasm -o nqueens.wasm)

# The library's own conformance suite, as a program for Node.
add_executable(conformance EXCLUDE_FROM_ALL "${root}/tests/library/conformance.cpp")
target_compile_features(conformance PRIVATE cxx_std_20)
target_compile_options(conformance PRIVATE -O1)
target_compile_definitions(conformance PRIVATE NQUEENS_HEADER_ONLY_BOOST_TEST NQUEENS_SANITIZED=0 NQUEENS_TEST_PLUGINS=""
  BOOST_TEST_DISABLE_ALT_STACK BOOST_NO_CXX98_FUNCTION_BASE)  # Boost 1.74 would use what libc++ has dropped
target_include_directories(conformance SYSTEM PRIVATE "${host_headers}")
target_link_libraries(conformance PRIVATE nqueens)
target_link_options(conformance PRIVATE -sEXIT_RUNTIME)
set_target_properties(conformance PROPERTIES SUFFIX .cjs)
