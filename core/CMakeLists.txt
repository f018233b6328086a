# The settings that all folders of the core share.
add_library(nqueens_core INTERFACE)
target_include_directories(nqueens_core INTERFACE .)
target_link_libraries(nqueens_core INTERFACE nqueens_headers nqueens_dependencies nqueens_private_namespaces)
target_compile_definitions(nqueens_core INTERFACE NQUEENS_VERSION="${PROJECT_VERSION}")
if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_compile_definitions(nqueens_core INTERFACE nq=nq_core)  # see cmake/symbols.cmake
endif()
target_compile_options(nqueens_core INTERFACE -ffp-contract=off)  # a seed gives the same estimate on every CPU

# Even spdlog's header-only target would link fmt's library, so the core takes only its folder.
target_include_directories(nqueens_core SYSTEM INTERFACE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(nqueens_core INTERFACE
  SPDLOG_FMT_EXTERNAL SPDLOG_NO_EXCEPTIONS SPDLOG_NO_TLS SPDLOG_NO_THREAD_ID)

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

# Each folder is an object library.
set(parts ${NQUEENS_BUILT_IN_PARTS})
nqueens_source_folders(folders)
foreach(folder IN LISTS folders)
  if(folder STREQUAL "platform")
    file(GLOB sources CONFIGURE_DEPENDS platform/*.cpp ${platform})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  endif()
  nqueens_add_objects(nqueens_core_${folder} ${sources})
  target_link_libraries(nqueens_core_${folder} PRIVATE nqueens_core)
  list(APPEND parts nqueens_core_${folder})
endforeach()
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
set(NQUEENS_OBJECTS ${objects} PARENT_SCOPE)  # for the fuzzers

# As plain flags, which an installed static library can hand on to a project that has only C.
set(system_libraries ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
if(NQUEENS_LIBRARY_TYPE STREQUAL STATIC)
  nqueens_add_static_library(nqueens ${parts})
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER runtime INCLUDE REGEX "^(stdc[+][+]|c[+][+]|c[+][+]abi|m)$")
  list(PREPEND system_libraries ${runtime})
else()
  add_library(nqueens SHARED ${objects})
  nqueens_export_only(nqueens library.map)
endif()
if(EMSCRIPTEN)
  set(system_libraries "")
endif()
set(NQUEENS_SYSTEM_LIBRARIES ${system_libraries} PARENT_SCOPE)

add_library(nqueens::nqueens ALIAS nqueens)
target_link_libraries(nqueens PUBLIC nqueens_headers PRIVATE ${system_libraries})
# nqueens.hpp needs C++17. A project that has only C cannot be asked for that.
target_compile_features(nqueens INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>)
set_target_properties(nqueens PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}"
  ARCHIVE_OUTPUT_DIRECTORY "${NQUEENS_BUILD_LIBDIR}" RUNTIME_OUTPUT_DIRECTORY "${NQUEENS_BUILD_BINDIR}")
if(NQUEENS_PLUGINS)
  add_dependencies(nqueens ${NQUEENS_PLUGINS})
endif()

if(WIN32 AND NQUEENS_LIBRARY_TYPE STREQUAL SHARED)
  set_target_properties(nqueens PROPERTIES PREFIX "")
elseif(NOT SKBUILD)  # a wheel holds no symbolic links
  set_target_properties(nqueens PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
endif()
