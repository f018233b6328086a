# The build type and the flags are the builder's. Only where neither names a level is the code optimised unasked.
get_property(NQUEENS_MULTI_CONFIG GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
get_directory_property(inherited_options COMPILE_OPTIONS)
if(NQUEENS_MULTI_CONFIG OR CMAKE_BUILD_TYPE OR " ${CMAKE_CXX_FLAGS};${inherited_options}" MATCHES "[ ;:]-O")
  return()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
else()
  add_compile_options(-O3)  # for this folder and those below it, so the parent's own code is not affected
endif()
