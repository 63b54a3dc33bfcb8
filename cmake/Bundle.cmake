# lib/langc: clang's own headers and the core sysroots, where the executable looks for them.
set(bundle ${CMAKE_BINARY_DIR}/lib/langc)
file(COPY ${LANGC_LLVM}/lib/clang/${LANGC_LLVM_VERSION}/include DESTINATION ${bundle}/clang)

# Made again when the recipes change, but not for every new executable.
add_custom_command(
  OUTPUT sysroots.stamp
  COMMAND langc-unordered sysroot install --bundle
  COMMAND ${CMAKE_COMMAND} -E touch sysroots.stamp
  DEPENDS sysroots/recipe_table.c
  COMMENT "Installing the bundled sysroots"
  USES_TERMINAL VERBATIM)
add_custom_target(bundle ALL DEPENDS sysroots.stamp)
add_dependencies(bundle langc-unordered)

install(DIRECTORY ${bundle}/clang ${bundle}/sysroots DESTINATION lib/langc USE_SOURCE_PERMISSIONS)
