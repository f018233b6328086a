if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "NQUEENS_FUZZ needs libFuzzer: configure with -DCMAKE_CXX_COMPILER=clang++")
endif()

# The core's objects are instrumented, so such a build is good for nothing but fuzzing.
set(sanitizers address,undefined -fno-sanitize-recover=all)
target_compile_options(nqueens_core INTERFACE -O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,${sanitizers})

set(NQUEENS_FUZZ_OPTIONS -seed=1 -runs=3000 CACHE STRING
  "For libFuzzer, in the target `fuzz`. The default is a short, seeded run; to hunt, give -max_total_time=600")
add_custom_target(fuzz)

# Each file is a fuzzer. Its seeds are the folder of tests/data named here, or else all of them.
set(seeds_of_read_checkpoint golden)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(fuzz_${name} "${source}" ${NQUEENS_OBJECTS})
  nqueens_compile_options(fuzz_${name})
  target_compile_options(fuzz_${name} PRIVATE -O1 -g -fsanitize=fuzzer,${sanitizers})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer,${sanitizers})
  target_link_libraries(fuzz_${name} PRIVATE nqueens_headers Threads::Threads ${CMAKE_DL_LIBS})
  # It lies where the library would, since the core looks for the plugins beside itself.
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}")
  add_dependencies(fuzz_${name} nqueens_plugin_bitmask)

  add_custom_target(run_fuzz_${name}
    COMMAND "${CMAKE_COMMAND}" -E make_directory corpus/${name}
    COMMAND fuzz_${name} ${NQUEENS_FUZZ_OPTIONS} -entropic=0 -max_len=2048 -timeout=10 -verbosity=0
      -print_funcs=0 -print_final_stats=1 corpus/${name} "${PROJECT_SOURCE_DIR}/tests/data/${seeds_of_${name}}")
  add_dependencies(fuzz run_fuzz_${name})
endforeach()
