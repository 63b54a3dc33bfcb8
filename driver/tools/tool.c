#include "driver/tools/tool.h"

#include "compiler/bridge/bridge.h"
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "targets/triple.h"

#include <stdio.h>

int tool_main(Arena *arena, const Tool *tool, Strings words) {
    if (words_ask_for_help(words)) {
        fputs(tool->help, stdout);
        return EXIT_SUCCESS;
    }
    if (words.count && text_is_one_of(words.items[0], "--version -V")) {
        printf("langc %s %s (LLVM %s)\n", tool->name, LANGC_VERSION, bridge_llvm_version());
        return EXIT_SUCCESS;
    }
    Strings expanded = {0};
    return exit_status(bridge_expand_response_files(arena, words, &expanded, NULL) &&
                       tool->run(arena, expanded));
}

bool tool_take_target(Arena *arena, Strings *words, const Target **target) {
    const char *spelling = NULL;
    *words = strings_skip(*words, words_read_target(*words, &spelling));
    *target = spelling ? triple_require(arena, spelling) : NULL;
    return !spelling || *target;
}
