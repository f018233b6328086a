# macOS on Arm, by zig, which brings the system's headers and needs no SDK.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
find_program(NQUEENS_ZIG zig REQUIRED)

# CMake wants each tool as one file. Unless told, zig adds debug data, and a sanitizer at -O0.
function(nqueens_zig_tool variable name arguments)
  set(script "${CMAKE_BINARY_DIR}/zig/${name}")
  file(CONFIGURE OUTPUT "${script}" CONTENT "#!/bin/sh\nexec '${NQUEENS_ZIG}' ${name} ${arguments} \"$@\"\n" @ONLY)
  file(CHMOD "${script}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(${variable} "${script}" CACHE FILEPATH "")
endfunction()
nqueens_zig_tool(CMAKE_C_COMPILER cc "-target aarch64-macos.11.0 -g0 -fno-sanitize=undefined")
nqueens_zig_tool(CMAKE_CXX_COMPILER c++ "-target aarch64-macos.11.0 -g0 -fno-sanitize=undefined")
nqueens_zig_tool(CMAKE_AR ar "")
nqueens_zig_tool(CMAKE_RANLIB ranlib "")

# zig has no tools that change a linked file, so each is linked as it will be installed.
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "")
set(CMAKE_STRIP true CACHE FILEPATH "")
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
set(CMAKE_USER_MAKE_RULES_OVERRIDE "${CMAKE_CURRENT_LIST_DIR}/macos_rules.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/host_headers.cmake")
