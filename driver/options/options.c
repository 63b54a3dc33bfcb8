#include "driver/options/options.h"

#include "compiler/bridge/bridge.h"
#include "compiler/pipeline/pipeline.h"
#include "driver/options/flag_table.h"
#include "support/report.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Options *options;
    Strings words;
    const ClangFlagReader *reader;
    size_t next;
    const char *unsupported_link_flag;
} Parser;

bool options_say(const Options *options, Option option, const char *value) {
    return options->given[option] && text_equal(options->given[option], value);
}

bool options_use_cxx(const Options *options) {
    FOR_EACH (source, options->sources)
        if (source->kind->is_cxx) return true;
    return options_say(options, OPTION_CXX, "g++");
}

bool options_ask_static(const Options *options) {
    return options->given[OPTION_STATIC] || options->given[OPTION_STATIC_PIE];
}

bool options_have_input(const Options *options) {
    /* Libraries alone can make a program, and -Wl,--version needs nothing. */
    FOR_EACH (operand, options->operands)
        if (operand->kind != OPERAND_WORD ||
            (options->goal == GOAL_LINK && !text_starts_with(operand->text, "-L")))
            return true;
    return false;
}

static void add_operand(Parser *parser, OperandKind kind, const char *text) {
    VECTOR_PUSH(parser->arena, &parser->options->operands, {kind, text});
}

static void add_input(Parser *parser, const char *path) {
    Options *options = parser->options;
    bool is_standard_input = text_equal(path, "-");
    /* The tools that we hand it to would take it for a flag or a response file. */
    if (!is_standard_input && (*path == '-' || *path == '@'))
        path = text_format(parser->arena, "./%s", path);
    const char *language = options->given[OPTION_LANGUAGE];
    bool is_explicit = language && !text_equal(language, "none");
    const InputKind *kind = is_explicit ? input_kind_of_language(parser->arena, language)
                                        : input_kind_of_path(parser->arena, path);
    if (!kind && is_standard_input) kind = input_kind_of_language(parser->arena, "none");
    if (kind) VECTOR_PUSH(parser->arena, &options->sources, {path, kind, is_explicit});
    add_operand(parser, kind ? OPERAND_SOURCE : OPERAND_FILE, path);
}

/* Flags of ld that langc takes directly. clang would read "-Ttext" as a linker script called
 * "text". */
static const char *direct_linker_flag(Arena *arena, const char *word) {
    const char *name = text_slice(arena, word, strcspn(word, "="));
    return text_is_one_of(name, "-Ttext -Tdata -Tbss --oformat") ? name : NULL;
}

static bool missing_value(const char *flag) {
    return FAIL("'%s' needs a value after it", flag);
}

static bool read_direct_linker_flag(Parser *parser, const char *name) {
    const char *word = parser->words.items[parser->next++];
    if (text_equal(word, name)) {
        if (parser->next == parser->words.count) return missing_value(name);
        word = text_format(parser->arena, "%s=%s", name, parser->words.items[parser->next++]);
    }
    add_operand(parser, OPERAND_WORD, word);
    /* As clang spells it, for the warning in a command that does not link. */
    PassedFlag passed = {.only_links = true};
    STRINGS_ADD(parser->arena, &passed.words, "-Xlinker", word);
    VECTOR_PUSH(parser->arena, &parser->options->passed, passed);
    return true;
}

static void add_linker_words(Parser *parser, const char *first, Strings values) {
    /* Build systems read these two back from the -v line, and only in one word. */
    if (values.count == 1 && text_is_one_of(first, "-l -L") && *values.items[0]) {
        add_operand(parser, OPERAND_WORD,
                    text_format(parser->arena, "%s%s", first, values.items[0]));
        return;
    }
    if (*first) add_operand(parser, OPERAND_WORD, first);
    FOR_EACH (value, values) add_operand(parser, OPERAND_WORD, *value);
}

static Flag row_for(Parser *parser, const ClangFlag *flag, const char *word) {
    const Flag *row = flag_find(flag->name);
    if (row) return *row;
    /* Every question is ours to answer or refuse: clang would answer for a toolchain of its own. */
    if (text_starts_with(flag->name, "-print-") || text_starts_with(flag->name, "--print-") ||
        text_equal(flag->name, "-dumpspecs"))
        return (Flag){.audience = FOR_QUERY};
    if (text_is_one_of(word, "-Wno-override-module -Woverride-module"))
        parser->options->given[OPTION_ANY_MODULE] = text_starts_with(word, "-Wno-") ? word : NULL;
    if (flag->kind == CLANG_FLAG_LINK) parser->unsupported_link_flag = word;
    return (Flag){.audience = FOR_CLANG,
                  .option = flag->kind == CLANG_FLAG_ACTION ? OPTION_NO_LINK : OPTION_NONE};
}

static void apply_flag(Parser *parser, const ClangFlag *flag, Strings words) {
    Options *options = parser->options;
    Flag row = row_for(parser, flag, words.items[0]);
    /* clang's table lets -mwindows and its kin take a suffix, and so gives them an empty value. */
    bool is_bare = words.count == 1 && text_equal(words.items[0], flag->name) &&
                   !text_ends_with(flag->name, "=");
    Strings values = is_bare ? (Strings){0} : flag->values;
    const char *value = values.count ? values.items[0] : NULL;
    options->given[row.option] = value ? value : flag->name;
    if (row.linker_word) add_linker_words(parser, row.linker_word, values);
    if (row.audience == FOR_QUERY)
        VECTOR_PUSH(parser->arena, &options->queries, {flag->name, value});
    else if (row.audience != FOR_LANGC)
        VECTOR_PUSH(parser->arena, &options->passed,
                    {words, row.audience == FOR_LINK, row.audience == FOR_BOTH});
}

static bool read_own_flag(Parser *parser, const char *word) {
    const char *value = NULL;
    Option option = flag_find_own(word, &value);
    if (!option) return false;
    const char **given = parser->options->given;
    given[option] = value;
    if (option == OPTION_DEFAULT_TARGET && !given[OPTION_TARGET]) given[OPTION_TARGET] = value;
    parser->next++;
    return true;
}

static bool read_next(Parser *parser) {
    const char *word = parser->words.items[parser->next];
    const char *direct = direct_linker_flag(parser->arena, word);
    if (direct) return read_direct_linker_flag(parser, direct);
    if (read_own_flag(parser, word)) return true;
    if (text_is_one_of(word, "-print-sysroot -print-multiarch")) { /* GCC's, which clang lacks */
        VECTOR_PUSH(parser->arena, &parser->options->queries, {word, NULL});
        parser->next++;
        return true;
    }
    if (!*word) { /* an empty shell variable, which clang passes over too */
        parser->next++;
        return true;
    }
    ClangFlag flag = bridge_read_flag(parser->arena, parser->reader, parser->next);
    Strings words = {.items = parser->words.items + parser->next, .count = flag.word_count};
    parser->next += flag.word_count;
    if (flag.kind == CLANG_FLAG_INCOMPLETE) return missing_value(word);
    if (flag.kind == CLANG_FLAG_UNKNOWN) {
        report_error("unknown argument '%s'", word);
        if (flag.name) return FAIL_HELP("did you mean '%s'?", flag.name);
        return FAIL_HELP("langc takes clang's flags; `langc --help` lists the main ones");
    }
    if (flag.kind == CLANG_FLAG_INPUT || text_equal(flag.name, "--")) {
        FOR_EACH (path, flag.values) add_input(parser, *path);
    } else {
        apply_flag(parser, &flag, words);
    }
    return true;
}

static bool only_headers(const Options *options) {
    FOR_EACH (source, options->sources)
        if (!source->kind->is_header) return false;
    FOR_EACH (operand, options->operands)
        if (operand->kind == OPERAND_FILE) return false;
    return options->sources.count > 0;
}

static Goal goal_of(const Options *options) {
    const char *const *given = options->given;
    if (given[OPTION_PREPROCESS] || given[OPTION_EMIT]) return GOAL_COMPILE;
    if (given[OPTION_EMIT_LLVM] && given[OPTION_RELOCATABLE]) return GOAL_JOIN;
    return given[OPTION_NO_LINK] || given[OPTION_ASSEMBLY] || only_headers(options) ? GOAL_COMPILE
                                                                                    : GOAL_LINK;
}

static bool check_combination(const Parser *parser) {
    const Options *options = parser->options;
    const char *const *given = options->given;
    if (given[OPTION_CXX] && !text_is_one_of(given[OPTION_CXX], "gcc g++"))
        return FAIL("--driver-mode=%s is not supported; langc has gcc and g++", given[OPTION_CXX]);
    if (options_say(options, OPTION_OUTPUT, "")) return FAIL("the name after -o is empty");
    if (given[OPTION_EMIT] && !emission_named(given[OPTION_EMIT]))
        return FAIL("there is no --emit=%s; there are " EMISSION_NAMES, given[OPTION_EMIT]);
    if (options->goal != GOAL_LINK && given[OPTION_BOOT_IMAGE])
        report_warning("--boot-image is not used, because this command does not link");
    if (options->goal != GOAL_LINK) return true;
    if (given[OPTION_EMIT_LLVM]) {
        report_error("-emit-llvm does not make a program");
        return FAIL_HELP("add -c or -S for one module per source, or -r to join them into one");
    }
    if (parser->unsupported_link_flag) {
        report_error("'%s' is not supported when linking", parser->unsupported_link_flag);
        return FAIL_HELP("langc links with its own lld; -Wl,FLAG gives it a flag directly");
    }
    return true;
}

bool options_parse(Arena *arena, Strings words, Options *options) {
    Parser parser = {.arena = arena, .options = options};
    if (!bridge_expand_response_files(arena, words, &parser.words, &options->response_files))
        return false;
    parser.reader = bridge_flag_reader(parser.words);
    while (parser.next < parser.words.count)
        if (!read_next(&parser)) return false;
    options->goal = goal_of(options);
    return check_combination(&parser);
}
