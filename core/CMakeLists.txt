find_package(Boost 1.74 CONFIG REQUIRED)
find_package(spdlog REQUIRED)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

# The folders of platform/ that serve this system.
if(WIN32)
  set(platform native windows)
elseif(APPLE)
  set(platform native posix macos)
elseif(EMSCRIPTEN)
  set(platform wasm)
else()
  set(platform native posix linux)
endif()
list(TRANSFORM platform REPLACE ".+" "platform/\\0/*.cpp")

# The objects stand apart from the library so that the fuzzer can link them.
add_library(nqueens_core OBJECT)
nqueens_compile_options(nqueens_core)

nqueens_compile_together(nqueens_core base 2 base/*.cpp)
nqueens_compile_together(nqueens_core search 2 search/*/*.cpp)
nqueens_compile_together(nqueens_core text 2 text/*.cpp)
nqueens_compile_together(nqueens_core read 1 text/read/*.cpp text/read/*/*.cpp read/*.cpp read/*/*.cpp)
nqueens_compile_together(nqueens_core puzzle 2 puzzle/*.cpp)
nqueens_compile_together(nqueens_core large 2 large/*.cpp)
nqueens_compile_together(nqueens_core grade 1 grade/*.cpp)
nqueens_compile_together(nqueens_core boundary g boundary/*.cpp)
nqueens_compile_together(nqueens_core cold g ledger/*.cpp registry/*.cpp platform/*.cpp ${platform})
target_compile_options(nqueens_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)  # at -O2 as at -O3

# spdlog and fmt go in as headers alone: the library then needs neither at run time, and cannot
# meet a host's copy of them. Without its own exception handling, spdlog compiles none of fmt's formatting.
target_include_directories(nqueens_core PRIVATE .)
target_include_directories(nqueens_core SYSTEM PRIVATE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(nqueens_core PRIVATE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_COMPILE_DEFINITIONS>
  FMT_HEADER_ONLY SPDLOG_NO_EXCEPTIONS SPDLOG_NO_TLS SPDLOG_NO_THREAD_ID BOOST_DLL_USE_STD_FS NQUEENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(nqueens_core PRIVATE nqueens_headers Boost::headers)

add_library(nqueens ${NQUEENS_LIBRARY_TYPE} $<TARGET_OBJECTS:nqueens_core>)
add_library(nqueens::nqueens ALIAS nqueens)
target_link_libraries(nqueens PUBLIC nqueens_headers)
set_target_properties(nqueens PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}"
  ARCHIVE_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}" RUNTIME_OUTPUT_DIRECTORY "${NQUEENS_BUILD_BINDIR}")

# As plain flags, which an installed static library can hand on to a project that has only C.
set(system_libraries ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
if(EMSCRIPTEN)
  set(system_libraries "")
elseif(NQUEENS_LIBRARY_TYPE STREQUAL STATIC)
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER runtime INCLUDE REGEX "^(stdc[+][+]|c[+][+]|c[+][+]abi|m)$")
  list(PREPEND system_libraries ${runtime})
else()
  nqueens_export_only(nqueens library.map)
endif()
target_link_libraries(nqueens PRIVATE ${system_libraries})
set(NQUEENS_SYSTEM_LIBRARIES ${system_libraries} PARENT_SCOPE)

if(WIN32 AND NQUEENS_LIBRARY_TYPE STREQUAL SHARED)
  set_target_properties(nqueens PROPERTIES PREFIX "")
elseif(NOT SKBUILD)  # a wheel holds no symbolic links
  set_target_properties(nqueens PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
endif()
