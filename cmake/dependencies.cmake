# Each of these libraries goes in as headers alone, so none is needed at run time.
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_path(NQUEENS_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(NQUEENS_UTFCPP_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

# What both the core and the program use.
add_library(nqueens_dependencies INTERFACE)
target_link_libraries(nqueens_dependencies INTERFACE Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_include_directories(nqueens_dependencies SYSTEM INTERFACE "${NQUEENS_UTFCPP_INCLUDE_DIR}")
target_compile_definitions(nqueens_dependencies INTERFACE BOOST_DLL_USE_STD_FS
  JSON_NO_IO JSON_HAS_FILESYSTEM=0 JSON_HAS_EXPERIMENTAL_FILESYSTEM=0 JSON_HAS_RANGES=0)  # JSON is only ever in strings

# g++ 12 sees impossible lengths in libstdc++'s own string and vector code.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(nqueens_dependencies INTERFACE -Wno-restrict -Wno-stringop-overflow)
endif()
