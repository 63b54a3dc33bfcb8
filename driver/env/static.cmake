# For targets that are static unless asked otherwise. -rdynamic asks otherwise, and CMake gives it to
# every program of a project written for 3.3 or older. This keeps it for those with ENABLE_EXPORTS.
set(CMAKE_SHARED_LIBRARY_LINK_C_FLAGS "")
set(CMAKE_SHARED_LIBRARY_LINK_CXX_FLAGS "")
set(CMAKE_EXE_EXPORTS_C_FLAG -rdynamic)
set(CMAKE_EXE_EXPORTS_CXX_FLAG -rdynamic)
