# What an installation has besides the executable and the bundle: pkgconf, the manual, completions
# and licences.
set(packaging ${CMAKE_SOURCE_DIR}/packaging)
set(share ${CMAKE_BINARY_DIR}/share)

add_custom_command(
  OUTPUT pkgconf.stamp
  BYPRODUCTS ${bundle}/pkgconf/pkgconf
  COMMAND ${packaging}/pkgconf.sh ${CMAKE_C_COMPILER} ${CMAKE_BINARY_DIR}/sources ${bundle}/pkgconf
  COMMAND ${CMAKE_COMMAND} -E touch pkgconf.stamp
  DEPENDS packaging/pkgconf.sh
  COMMENT "Building pkgconf"
  VERBATIM)

file(GLOB templates CONFIGURE_DEPENDS packaging/templates/*)
add_custom_command(
  OUTPUT ${share}/man/man1/langc.1
  COMMAND ${packaging}/manual.sh $<TARGET_FILE:langc-unordered> ${share}
  DEPENDS langc-unordered packaging/manual.sh ${templates} docs/command-line.md
  COMMENT "Writing the manual page and completions"
  VERBATIM)

# Every library that langc_static_libraries found, so that a new one cannot be forgotten.
get_cmake_property(static_libraries CACHE_VARIABLES)
list(FILTER static_libraries INCLUDE REGEX "^LANGC_STATIC_")
set(shipped ${LANGC_LLVM}/lib/libLLVMCore.a ${LANGC_LLVM}/lib/libclangDriver.a ${LANGC_LLVM}/lib/liblldELF.a
            ${LANGC_LLVM}/lib/clang/${LANGC_LLVM_VERSION}/include/stddef.h)
foreach(variable ${static_libraries})
  list(APPEND shipped ${${variable}})
endforeach()
foreach(name libstdc++.a libgcc.a libc_nonshared.a)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE path
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND shipped ${path})
endforeach()
# The files of this machine's packages that are copied into the bundle.
get_property(bundled_files GLOBAL PROPERTY LANGC_BUNDLED_FILES)
list(APPEND shipped ${bundled_files})

add_custom_command(
  OUTPUT ${share}/doc/langc/licences/packages.txt
  COMMAND ${packaging}/licences.sh ${share}/doc/langc/licences ${CMAKE_BINARY_DIR}/sources/pkgconf ${shipped}
  DEPENDS packaging/licences.sh pkgconf.stamp ${shipped}
  COMMENT "Collecting licences"
  VERBATIM)

add_custom_target(extras ALL DEPENDS pkgconf.stamp ${share}/man/man1/langc.1 ${share}/doc/langc/licences/packages.txt)

install(DIRECTORY ${share} DESTINATION .)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/langc)
install(DIRECTORY docs editors examples DESTINATION share/doc/langc)
