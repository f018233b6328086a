# zig links no bundles. dlopen takes a dynamic library as well.
set(CMAKE_SHARED_MODULE_CREATE_C_FLAGS -dynamiclib)
set(CMAKE_SHARED_MODULE_CREATE_CXX_FLAGS -dynamiclib)

# CMake offers @rpath only where it can ask the machine for its version.
set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG -Wl,-rpath,)
set(CMAKE_SHARED_LIBRARY_RUNTIME_CXX_FLAG -Wl,-rpath,)
