cmake_minimum_required(VERSION 3.25)
project(langc VERSION 0.1.0 LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(LANGC_WERROR "Treat warnings as errors" OFF)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${LANGC_WERROR}>:-Werror>
                    -fno-pie -ffunction-sections -fdata-sections)

include(cmake/Layers.cmake)
include(cmake/Llvm.cmake)

langc_layer(support)
langc_layer(targets USES support)
langc_static_libraries(archive_libraries archive lzma zstd bz2 z nettle acl)
langc_static_libraries(json_libraries jansson)
langc_layer(sysroots USES targets PRIVATE ${archive_libraries} ${json_libraries})
langc_layer(compiler/bridge USES support PRIVATE llvm)
langc_layer(compiler/codegen USES targets PRIVATE llvm)
langc_layer(driver USES sysroots compiler_bridge compiler_codegen)
target_compile_options(compiler_bridge PRIVATE -fno-exceptions)
target_compile_definitions(driver PRIVATE LANGC_VERSION="${PROJECT_VERSION}")

include(cmake/Executable.cmake)
include(cmake/Bundle.cmake)

enable_testing()
add_subdirectory(tests)
