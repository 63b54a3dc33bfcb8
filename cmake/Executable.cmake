# bin/langc, with build/langc as a link to it.
#
# Not position-independent, and with no shared library but glibc: relocating LLVM's tables at every
# start would cost more than compiling a small program.
add_executable(langc driver/main.c)
target_link_libraries(langc PRIVATE driver)
target_link_options(langc PRIVATE -no-pie -static-libstdc++ -static-libgcc -B${LANGC_LLVM}/bin -fuse-ld=lld
                    LINKER:--gc-sections,--as-needed,-O1)
set_target_properties(langc PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)
file(CREATE_LINK bin/langc ${CMAKE_BINARY_DIR}/langc SYMBOLIC)
install(TARGETS langc RUNTIME DESTINATION bin)
