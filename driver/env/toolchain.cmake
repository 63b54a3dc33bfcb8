# Each target's folder of tools has a link to this, for CMAKE_TOOLCHAIN_FILE. It asks langc every
# time, and so knows of the libraries that have been added since.
get_filename_component(LANGC_TARGET "${CMAKE_CURRENT_LIST_DIR}" NAME)
execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/langc" env "${LANGC_TARGET}" --format cmake
                OUTPUT_VARIABLE LANGC_TOOLCHAIN COMMAND_ERROR_IS_FATAL ANY)
cmake_language(EVAL CODE "${LANGC_TOOLCHAIN}")
