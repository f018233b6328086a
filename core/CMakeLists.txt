find_package(Boost 1.74 REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

# The objects stand apart from the library so that the fuzzer can link them.
add_library(nqueens_core OBJECT)
nqueens_compile_options(nqueens_core)

# Code that runs once a call is optimised less, to shorten the build. It comes last, since the
# linker keeps the first copy of each template that it meets.
file(GLOB base CONFIGURE_DEPENDS base/*.cpp)
list(FILTER base EXCLUDE REGEX "/log[.]cpp$")
nqueens_compile_together(nqueens_core search 2 search/*.cpp ${base})
nqueens_compile_together(nqueens_core text 2 text/*.cpp)
nqueens_compile_together(nqueens_core puzzle 2 puzzle/*.cpp)
nqueens_compile_together(nqueens_core read 1 text/read/*.cpp text/read/*/*.cpp)
nqueens_compile_together(nqueens_core ledger 1 ledger/*.cpp)
nqueens_compile_together(nqueens_core boundary 1 boundary/*.cpp)
nqueens_compile_together(nqueens_core registry 0 registry/*.cpp platform/*.cpp platform/posix/*.cpp base/log.cpp)

# spdlog and fmt go in as headers alone: the library then needs neither at run time, and cannot
# meet a host's copy of them.
target_include_directories(nqueens_core PRIVATE .)
target_include_directories(nqueens_core SYSTEM PRIVATE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(nqueens_core PRIVATE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_COMPILE_DEFINITIONS>
  FMT_HEADER_ONLY SPDLOG_NO_TLS SPDLOG_NO_THREAD_ID BOOST_DLL_USE_STD_FS NQUEENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(nqueens_core PRIVATE nqueens_headers Boost::headers)

add_library(nqueens SHARED $<TARGET_OBJECTS:nqueens_core>)
add_library(nqueens::nqueens ALIAS nqueens)
target_link_libraries(nqueens PUBLIC nqueens_headers PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
nqueens_export_only(nqueens library.map)
set_target_properties(nqueens PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}")
if(NOT SKBUILD)  # a wheel holds no symbolic links
  set_target_properties(nqueens PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
endif()
