# Everything that shortens the first ./run at the price of overriding the builder's flags. Only the preset `quick`
# includes this file.

# The solvers keep -O3. Code that runs for each solution gets -O2, for each line of text -O1, and for each call -Og.
set(O2_targets "^nqueens_core_(base|large|puzzle|search|text)$")
set(O1_targets "^nqueens_core_(grade|read)$")
set(O3_targets "^nqueens_solver_")

set(gcc_options
  -fvect-cost-model=dynamic  # at -O2 as at -O3
  --param=ggc-min-heapsize=1000000  # collecting garbage less often saves a tenth of the time, for some hundred MB
  "-DFMT_GCC_PRAGMA(pragma)=")  # after a `#pragma GCC pop_options`, g++ uses the level of the precompiled header
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # These late passes are slow on unrolled loops, and gain nothing on a CPU that reorders instructions itself.
  list(APPEND gcc_options -fno-schedule-insns2 -fno-gcse-after-reload)
endif()
add_library(nqueens_quick_options INTERFACE)
target_compile_options(nqueens_quick_options INTERFACE "$<$<CXX_COMPILER_ID:GNU>:${gcc_options}>")

# Precompiled, the standard headers save a fifth of the build. A cache such as ccache would refuse their users.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
  add_library(nqueens_common_headers OBJECT "${PROJECT_BINARY_DIR}/common_headers.cpp")
  nqueens_compile_options(nqueens_common_headers)
  target_link_libraries(nqueens_common_headers PRIVATE nqueens_quick_options)
  target_precompile_headers(nqueens_common_headers PRIVATE cmake/common_headers.hpp)
endif()

get_property(targets GLOBAL PROPERTY NQUEENS_OBJECT_LIBRARIES)
get_target_property(link_order nqueens SOURCES)
foreach(target IN LISTS targets)
  target_link_libraries(${target} PRIVATE nqueens_quick_options)
  if(TARGET nqueens_common_headers)
    target_precompile_headers(${target} REUSE_FROM nqueens_common_headers)
  endif()

  if(target MATCHES "${O3_targets}")
    continue()
  elseif(target MATCHES "${O2_targets}")
    target_compile_options(${target} PRIVATE -O2)
  elseif(target MATCHES "${O1_targets}")
    target_compile_options(${target} PRIVATE -O1)
  else()  # with no call counted as hot, inlining never adds code
    target_compile_options(${target} PRIVATE -Og $<$<CXX_COMPILER_ID:GNU>:--param=hot-bb-frequency-fraction=0>)
  endif()

  # The linker keeps the first copy of each template that it meets, so the less optimised objects go last.
  if(NOT target MATCHES "${O2_targets}" AND "$<TARGET_OBJECTS:${target}>" IN_LIST link_order)
    list(REMOVE_ITEM link_order "$<TARGET_OBJECTS:${target}>")
    list(APPEND link_order "$<TARGET_OBJECTS:${target}>")
  endif()

  # The core reaches fmt through base/formatted.hpp, so only that folder needs fmt's definitions.
  if(target MATCHES "^nqueens_core_" AND NOT target STREQUAL "nqueens_core_base")
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS -UFMT_HEADER_ONLY)
  endif()
endforeach()
set_property(TARGET nqueens PROPERTY SOURCES ${link_order})
