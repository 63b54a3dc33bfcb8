#include "compiler/pipeline/syntax.h"

#include "compiler/lang/syntax/lexer.h"
#include "compiler/lang/syntax/whole_file.h"

bool syntax_read(Context *context, Arena *arena, const SourceFile *file, const char *language,
                 FileSyntax *syntax) {
    unsigned earlier_errors = context->error_count;
    bool is_tisp = text_equal(language, "tisp");
    *syntax = (FileSyntax){.scan = is_tisp ? tisp_scan : lang_scan};
    if (is_tisp) syntax->forms = read_forms(context, arena, file);
    else syntax->items = parse_whole_file(context, arena, file, !text_equal(language, "void"));
    return context->error_count == earlier_errors;
}
