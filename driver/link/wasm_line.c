/* The link line for WASI. */
#include "driver/link/link_line.h"

void link_line_wasm(LinkLine *line) {
    bool is_reactor = options_say(line->plan->options, OPTION_EXECUTION_MODEL, "reactor");
    LINK_ADD(line, "-m", "wasm32");
    /* lld's own 64 KiB is too little for code that was written for other systems. */
    if (line->is_relocatable) LINK_ADD(line, "-r");
    else LINK_ADD(line, "-z", "stack-size=1048576");
    if (line->given[OPTION_EXPORT_DYNAMIC]) LINK_ADD(line, "--export-dynamic");
    if (is_reactor) LINK_ADD(line, "--entry", "_initialize");
    if (line->has_start_files)
        link_add_start_file(line, is_reactor ? "crt1-reactor.o" : "crt1-command.o");
    link_add_user_words(line);
    if (!line->has_default_libraries) return;
    if (line->has_cxx_library) LINK_ADD(line, "-lc++", "-lc++abi");
    /* libc's own printf and scanf abort on a long double. */
    if (!line->given[OPTION_NO_LIBC]) LINK_ADD(line, "-lc-printscan-long-double", "-lc");
    link_add_llvm_runtime(line);
}
