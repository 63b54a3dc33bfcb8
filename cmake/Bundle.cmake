# lib/langc: clang's own headers and runtimes, helpers and the core sysroots, where the executable
# looks for them.
set(bundle ${CMAKE_BINARY_DIR}/lib/langc)
file(COPY ${LANGC_LLVM}/lib/clang/${LANGC_LLVM_VERSION}/include DESTINATION ${bundle}/clang)

# For sanitizers and coverage. A .syms file lists what a program exports of its archive.
set(runtime_prefix ${LANGC_LLVM}/lib/clang/${LANGC_LLVM_VERSION}/lib/linux/libclang_rt)
foreach(name asan asan_cxx asan_static ubsan_standalone ubsan_standalone_cxx profile)
  file(GLOB symbols ${runtime_prefix}.${name}-x86_64.a.syms)
  file(COPY ${runtime_prefix}.${name}-x86_64.a ${symbols} DESTINATION ${bundle}/runtimes)
endforeach()

file(COPY sysroots/recipes/scripts DESTINATION ${bundle})
file(COPY driver/run/wasi.mjs driver/env/toolchain.cmake driver/env/static.cmake DESTINATION ${bundle})
file(GLOB recipe_scripts CONFIGURE_DEPENDS sysroots/recipes/scripts/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipe_scripts} driver/run/wasi.mjs
             driver/env/toolchain.cmake driver/env/static.cmake)

file(COPY compiler/library DESTINATION ${bundle})
file(GLOB_RECURSE library_files CONFIGURE_DEPENDS compiler/library/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library_files})

file(GLOB boot_files CONFIGURE_DEPENDS driver/boot/files/*)
file(COPY ${boot_files} DESTINATION ${bundle}/boot)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${boot_files})

# For `langc package`. Debian's copyright files cite these texts instead of holding them.
file(COPY driver/package/launcher /usr/share/common-licenses DESTINATION ${bundle})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS driver/package/launcher/main.c)

# What compiles resource scripts. It loads these two libraries besides glibc.
find_program(LANGC_WINDRES x86_64-w64-mingw32-windres PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
file(MAKE_DIRECTORY ${bundle}/windres)
execute_process(COMMAND patchelf --set-rpath $ORIGIN --output ${bundle}/windres/windres ${LANGC_WINDRES}
                COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD ${bundle}/windres/windres PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
     WORLD_READ WORLD_EXECUTE)
set_property(GLOBAL APPEND PROPERTY LANGC_BUNDLED_FILES ${LANGC_WINDRES} ${runtime_prefix}.asan-x86_64.a)
foreach(name libz.so.1 libzstd.so.1)
  file(COPY_FILE /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/${name} ${bundle}/windres/${name} ONLY_IF_DIFFERENT)
endforeach()

# Made again when the recipes change, but not for every new executable.
add_custom_command(
  OUTPUT sysroots.stamp
  COMMAND langc-unordered sysroot install --bundle
  COMMAND ${CMAKE_COMMAND} -E touch sysroots.stamp
  DEPENDS sysroots/recipes/recipe_table.c ${recipe_scripts}
  COMMENT "Installing the bundled sysroots"
  USES_TERMINAL VERBATIM)
add_custom_command(
  OUTPUT tools.stamp
  COMMAND langc-unordered env --bundle
  COMMAND ${CMAKE_COMMAND} -E touch tools.stamp
  DEPENDS driver/commands/tool_names.c targets/target.c
  COMMENT "Linking each target's tool names"
  VERBATIM)
add_custom_target(bundle ALL DEPENDS sysroots.stamp tools.stamp)
add_dependencies(bundle langc-unordered)

install(DIRECTORY ${bundle} DESTINATION lib USE_SOURCE_PERMISSIONS REGEX "/lib/langc/work$" EXCLUDE)
