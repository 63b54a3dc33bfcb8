#include "driver/tools/binutil.h"

#include "compiler/bridge/bridge.h"
#include "driver/commands/commands.h"
#include "support/map.h"
#include "support/report.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MEANS_HELP = -1, MEANS_VERSION = -2 };
enum { OPERAND = 1, LONG_FLAG = 256 }; /* what getopt_long returns */

static const Flag common_flags[] = {
    {"--help", NULL, MEANS_HELP, "print this", NULL},
    {"-V --version", NULL, MEANS_VERSION, "print the version", NULL},
};

typedef struct {
    VECTOR(Flag) flags;
    const char *letters;
    VECTOR(struct option) names;
    Map by_spelling;
} Grammar;

static void add_spelling(Arena *arena, Grammar *grammar, const Flag *flag, const char *spelling) {
    static const char *const marks[] = {
        [no_argument] = "", [required_argument] = ":", [optional_argument] = "::"};
    int need = no_argument;
    if (flag->value) need = *flag->value == '[' ? optional_argument : required_argument;
    const char *name = text_after(spelling, "--");
    /* getopt_long takes an abbreviation of two flags that return the same. */
    int code = LONG_FLAG + (int)grammar->names.count;
    if (name) VECTOR_PUSH(arena, &grammar->names, (struct option){name, need, NULL, code});
    else
        grammar->letters = text_format(arena, "%s%c%s", grammar->letters, spelling[1],
                                       marks[need == optional_argument ? no_argument : need]);
    map_set(arena, &grammar->by_spelling, spelling, flag);
}

static Grammar grammar_of(Arena *arena, const Binutil *tool) {
    /* Operands come back in their places, and a missing value is told from an unknown flag. */
    Grammar grammar = {.letters = "-:"};
    const Flags tables[] = {tool->flags, tool->shared_flags, FLAGS(common_flags)};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        FOR_EACH (flag, tables[i]) VECTOR_PUSH(arena, &grammar.flags, *flag);
    FOR_EACH (flag, grammar.flags) {
        Strings spellings = strings_split(arena, flag->spellings, " ");
        FOR_EACH (spelling, spellings) add_spelling(arena, &grammar, flag, *spelling);
    }
    VECTOR_PUSH(arena, &grammar.names, (struct option){0});
    return grammar;
}

static bool add_flag(Arena *arena, const Grammar *grammar, int code, Invocation *invocation) {
    const char *spelling =
        code >= LONG_FLAG ? text_format(arena, "--%s", grammar->names.items[code - LONG_FLAG].name)
                          : text_format(arena, "-%c", code);
    const Flag *flag = map_get(&grammar->by_spelling, spelling);
    if (optarg && !*optarg) return FAIL("'%s' needs a value after it", spelling);
    const char *value = optarg ? optarg : flag->implied;
    VECTOR_PUSH(arena, &invocation->flags,
                (GivenFlag){flag->meaning, spelling, value ? value : ""});
    return true;
}

static bool parse(Arena *arena, const Grammar *grammar, Strings words, Invocation *invocation) {
    for (int code; (code = getopt_long((int)words.count, (char *const *)words.items,
                                       grammar->letters, grammar->names.items, NULL)) != -1;) {
        if (code == ':') return FAIL("'%s' needs a value after it", words.items[optind - 1]);
        if (code == '?' && optopt && optopt < LONG_FLAG)
            return FAIL("unknown argument '-%c'", optopt);
        if (code == '?') return FAIL("unknown argument '%s'", words.items[optind - 1]);
        if (code == OPERAND) strings_add(arena, &invocation->operands, optarg);
        else if (!add_flag(arena, grammar, code, invocation)) return false;
    }
    strings_add_all(arena, &invocation->operands, strings_skip(words, (size_t)optind));
    return true;
}

static void print_help(Arena *arena, const Binutil *tool, const Grammar *grammar) {
    enum { WIDTH = 34 };
    printf("usage: langc %s [FLAGS] %s\n\n", tool->name, tool->operands);
    FOR_EACH (flag, grammar->flags) {
        if (!flag->help) continue;
        const char *left =
            text_format(arena, "%s %s", text_replace(arena, flag->spellings, " ", ", "),
                        flag->value ? flag->value : "");
        if (strlen(left) > WIDTH) printf("  %s\n", left);
        printf("  %-*s %s\n", WIDTH, strlen(left) > WIDTH ? "" : left, flag->help);
    }
    printf("  %-*s %s\n", WIDTH, "@FILE", "read more arguments from a file");
}

int binutil_main(Arena *arena, const Binutil *tool, Strings words) {
    Grammar grammar = grammar_of(arena, tool);
    Strings expanded = {0};
    Strings command = {0};
    Invocation invocation = {0};
    if (!bridge_expand_response_files(arena, words, &expanded, NULL)) return EXIT_FAILURE;
    strings_add(arena, &command, tool->name);
    strings_add_all(arena, &command, expanded);
    if (!parse(arena, &grammar, command, &invocation))
        return exit_status(FAIL_HELP("`langc %s --help` lists its flags", tool->name));
    if (invocation_get(&invocation, MEANS_HELP)) print_help(arena, tool, &grammar);
    /* libtool and Meson choose their flags by the last words. */
    else if (invocation_get(&invocation, MEANS_VERSION))
        printf("langc %s %s (LLVM %s), compatible with GNU %s\n", tool->name, LANGC_VERSION,
               bridge_llvm_version(), tool->name);
    else return exit_status(tool->run(arena, &invocation));
    return EXIT_SUCCESS;
}

const char *invocation_get(const Invocation *invocation, int meaning) {
    const char *value = NULL;
    FOR_EACH (flag, invocation->flags)
        if (flag->meaning == meaning) value = flag->value;
    return value;
}

bool flag_check_choice(const char *what, const char *value, const char *choices) {
    if (text_is_one_of(value, choices)) return true;
    report_error("unknown %s '%s'", what, value);
    return FAIL_HELP("it is one of: %s", choices);
}

bool flag_read_number(const char *what, const char *value, uint64_t most, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(value, &end, 0);
    return (isdigit((unsigned char)*value) && !*end && !errno && *number <= most) ||
           FAIL("%s takes a number from 0 to 0x%" PRIx64 ", not '%s'", what, most, value);
}
