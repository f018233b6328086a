# For cross builds. Every library that nqueens uses goes in as headers alone, so this machine's copies
# serve any target. /usr/include as a whole would bring this machine's C library along, so the build
# gets a folder of links, and package files that point at it.
set(NQUEENS_HOST_INCLUDE_DIR /usr/include CACHE PATH "Where this machine has the headers of Boost and the others")
set(host_headers "${CMAKE_BINARY_DIR}/host-headers")
file(MAKE_DIRECTORY "${host_headers}")
foreach(folder boost fmt hwy nlohmann spdlog utf8cpp)
  file(CREATE_LINK "${NQUEENS_HOST_INCLUDE_DIR}/${folder}" "${host_headers}/${folder}" SYMBOLIC)
endforeach()

# nqueens_offer_headers(PACKAGE TARGET [DEFINITION...])
function(nqueens_offer_headers package target)
  set(definitions ${ARGN})
  file(CONFIGURE OUTPUT "${host_headers}/${package}Config.cmake" @ONLY CONTENT [[
if(NOT TARGET @target@)
  add_library(@target@ INTERFACE IMPORTED)
  target_include_directories(@target@ INTERFACE "@host_headers@")
  target_compile_definitions(@target@ INTERFACE @definitions@)
endif()
]])
  file(CONFIGURE OUTPUT "${host_headers}/${package}ConfigVersion.cmake" CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
  set(${package}_DIR "${host_headers}" CACHE PATH "")
endfunction()

nqueens_offer_headers(Boost Boost::headers)
nqueens_offer_headers(fmt fmt::fmt-header-only FMT_HEADER_ONLY)
nqueens_offer_headers(spdlog spdlog::spdlog_header_only)
nqueens_offer_headers(nlohmann_json nlohmann_json::nlohmann_json)
set(NQUEENS_HIGHWAY_INCLUDE_DIR "${host_headers}" CACHE PATH "")
set(NQUEENS_UTFCPP_INCLUDE_DIR "${host_headers}/utf8cpp" CACHE PATH "")
set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON)
set(CMAKE_DISABLE_FIND_PACKAGE_MPI ON)
