/* Lang's lexer and its parser as Starter and as Mainline, and the formatter and the XML tree of
 * those and of Tisp. */
#include "harness.h"

#include "compiler/lang/syntax/lexer.h"
#include "compiler/lang/syntax/parser.h"
#include "compiler/pipeline/format/format.h"
#include "compiler/pipeline/xml/tree.h"

#include <stdlib.h>

/* Aborts if the formatter's guard finds other tokens, or if formatting again changes anything. */
static void fuzz_format(Context *context, const SourceFile *file, const char *language) {
    Bytes once, twice;
    FormatOutcome outcome = format_source(context, file, language, &once);
    if (outcome == FORMAT_SYNTAX_ERROR) return;
    if (outcome != FORMAT_DONE || !pipeline_print_tree(context, file, language, stdout)) abort();
    const SourceFile *formatted = context_add_file(context, "formatted", once);
    if (!formatted || format_source(context, formatted, language, &twice) != FORMAT_DONE ||
        !text_equal(once.data, twice.data))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const languages[] = {"lang", "void", "tisp"};
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        Arena arena = {0};
        Context context = {.arena = &arena};
        const SourceFile *file = fuzz_file(&context, data, size);
        if (file) fuzz_format(&context, file, languages[i]);
        arena_release(&arena);
    }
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
