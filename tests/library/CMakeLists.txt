option(NQUEENS_HEADER_ONLY_BOOST_TEST "Build only the conformance suite, without a compiled Boost.Test" OFF)
set(plugin_folder "${NQUEENS_BUILD_TREE}/tests/library/plugins")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set(sanitized 1)
else()
  set(sanitized 0)
endif()

include(CheckSymbolExists)
check_symbol_exists(mallinfo2 malloc.h NQUEENS_HAS_MALLINFO2)
if(NOT NQUEENS_HAS_MALLINFO2)  # before glibc 2.33
  add_compile_definitions(mallinfo2=mallinfo)
endif()

function(nqueens_add_suite name)
  add_executable(${name} ${ARGN})
  nqueens_compile_options(${name})
  target_compile_options(${name} PRIVATE -Og)  # Boost.Test's macros take long to optimise, and gain nothing
  target_compile_definitions(${name} PRIVATE NQUEENS_SANITIZED=${sanitized}
    NQUEENS_TEST_PLUGINS="${plugin_folder}" NQUEENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  target_link_libraries(${name} PRIVATE nqueens_headers Threads::Threads ${boost_test})
endfunction()

if(NQUEENS_HEADER_ONLY_BOOST_TEST)
  set(boost_test Boost::headers)
else()
  find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
  set(boost_test Boost::unit_test_framework)
endif()

nqueens_add_suite(conformance conformance.cpp)
target_link_libraries(conformance PRIVATE nqueens)
add_test(NAME conformance COMMAND conformance)
if(NQUEENS_HEADER_ONLY_BOOST_TEST)
  target_compile_definitions(conformance PRIVATE NQUEENS_HEADER_ONLY_BOOST_TEST)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(conformance|host)[.]cpp$")
nqueens_add_suite(library_tests ${sources} ../../core/platform/linux/cgroup.cpp)
target_include_directories(library_tests PRIVATE ../../core)
target_link_libraries(library_tests PRIVATE nqueens spdlog::spdlog)
# Half of the time for a file goes to the headers of Boost.Test, so files are compiled in groups.
nqueens_unity_build(library_tests 12)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Each suite is a test of ctest's. The program lists them, so that none can be forgotten.
file(GENERATE OUTPUT "${NQUEENS_BUILD_TREE}/suites.cmake" CONTENT [=[
execute_process(COMMAND "$<TARGET_FILE:library_tests>" --list_content ERROR_VARIABLE content COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n[a-zA-Z0-9_]+" suites "\n${content}")
foreach(suite IN LISTS suites)
  string(STRIP "${suite}" suite)
  add_test(library.${suite} "$<TARGET_FILE:library_tests>" --run_test=${suite})
endforeach()
]=])
string(REPLACE "$<CONFIG>" "\${CTEST_CONFIGURATION_TYPE}" tree_under_test "${NQUEENS_BUILD_TREE}")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${tree_under_test}/suites.cmake")

# This one loads the library by itself, so that it can unload it too.
nqueens_add_suite(host_tests host.cpp)
target_compile_definitions(host_tests PRIVATE NQUEENS_LIBRARY="$<TARGET_FILE:nqueens>")
target_link_libraries(host_tests PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(host_tests nqueens)
add_test(NAME library.host COMMAND host_tests)

function(nqueens_add_test_plugin name source)
  add_library(test_plugin_${name} MODULE plugins/${source})
  target_link_libraries(test_plugin_${name} PRIVATE nqueens_headers)
  set_target_properties(test_plugin_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${plugin_folder}")
  add_dependencies(library_tests test_plugin_${name})
  add_dependencies(host_tests test_plugin_${name})
endfunction()

nqueens_add_test_plugin(special special.cpp)
nqueens_compile_options(test_plugin_special)
nqueens_export_only(test_plugin_special plugin.map)
foreach(variant first_edition second_edition larger
    too_small other_abi bad_name taken_name name_twice no_ability no_scheme no_solver no_entry_point)
  nqueens_add_test_plugin(${variant} variant.c)
  target_compile_definitions(test_plugin_${variant} PRIVATE VARIANT="${variant}")
endforeach()
target_compile_definitions(test_plugin_no_entry_point PRIVATE NO_ENTRY_POINT)
