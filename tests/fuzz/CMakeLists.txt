if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "NQUEENS_FUZZ needs libFuzzer: configure with -DCMAKE_CXX_COMPILER=clang++")
endif()
find_package(Threads REQUIRED)

# The core's objects are instrumented, so such a build is good for nothing but fuzzing.
set(sanitizers address,undefined -fno-sanitize-recover=all)
target_compile_options(nqueens_core PRIVATE -O1 -g -fsanitize=fuzzer-no-link,${sanitizers})

# It lies where the library would, since the core looks for the plugins beside itself.
add_executable(fuzz_read_boards read_boards.cpp $<TARGET_OBJECTS:nqueens_core>)
nqueens_compile_options(fuzz_read_boards)
target_compile_options(fuzz_read_boards PRIVATE -O1 -g -fsanitize=fuzzer,${sanitizers})
target_link_options(fuzz_read_boards PRIVATE -fsanitize=fuzzer,${sanitizers})
target_link_libraries(fuzz_read_boards PRIVATE nqueens_headers Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(fuzz_read_boards PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}")
add_dependencies(fuzz_read_boards nqueens_plugin_bitmask)

set(NQUEENS_FUZZ_SECONDS 20 CACHE STRING "How long the target `fuzz` runs")
add_custom_target(fuzz
  COMMAND "${CMAKE_COMMAND}" -E make_directory corpus
  COMMAND fuzz_read_boards -max_total_time=${NQUEENS_FUZZ_SECONDS} -max_len=2048 -timeout=10 -verbosity=0
    -print_funcs=0 -print_final_stats=1 corpus "${PROJECT_SOURCE_DIR}/tests/data/boards"
  USES_TERMINAL)
