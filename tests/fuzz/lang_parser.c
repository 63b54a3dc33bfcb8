/* Lang's lexer, and its parser as Starter and as Mainline. */
#include "harness.h"

#include "compiler/lang/syntax/lexer.h"
#include "compiler/lang/syntax/parser.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int is_mainline = 0; is_mainline < 2; is_mainline++) {
        Arena arena = {0};
        Context context = {.arena = &arena};
        const SourceFile *file = fuzz_file(&context, data, size);
        if (file) {
            fuzz_tokens(file, lang_scan);
            Names names;
            Parser parser;
            names_open(&names, &arena, &arena);
            parser_open(&parser, &context, &names, file);
            parser.arena = &arena;
            parser.is_mainline = is_mainline;
            while (parse_item(&parser)) continue;
        }
        arena_release(&arena);
    }
    return 0;
}
