# Each target's folder of tools has a link to this, for CMAKE_TOOLCHAIN_FILE. It asks langc at every
# run of CMake, and so knows of the libraries that have been added since.
#
# Each try_compile reads it again, and only the environment reaches those.
if(NOT "$ENV{LANGC_TOOLCHAIN_FOLDER}" STREQUAL CMAKE_CURRENT_LIST_DIR)
  get_filename_component(LANGC_TARGET "${CMAKE_CURRENT_LIST_DIR}" NAME)
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/langc" env "${LANGC_TARGET}" --format cmake
                  OUTPUT_VARIABLE LANGC_TOOLCHAIN COMMAND_ERROR_IS_FATAL ANY)
  set(ENV{LANGC_TOOLCHAIN} "${LANGC_TOOLCHAIN}")
  set(ENV{LANGC_TOOLCHAIN_FOLDER} "${CMAKE_CURRENT_LIST_DIR}")
endif()
cmake_language(EVAL CODE "$ENV{LANGC_TOOLCHAIN}")
