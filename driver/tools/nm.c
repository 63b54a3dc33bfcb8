/* langc nm: lists symbols, in GNU nm's forms. */
#include "driver/commands/commands.h"
#include "driver/tools/binutil.h"
#include "driver/tools/listing.h"
#include "support/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef enum {
    FORMAT,
    RADIX,
    ORDER,
    REVERSE,
    FILE_NAMES,
    SIZES,
    DEMANGLE,
    VERSIONS,
    DYNAMIC,
    INTERNAL,
    GLOBAL,
    PRESENCE,
    NO_WEAK,
    QUIET,
    SETTING_COUNT
} Setting;

static const Flag flags[] = {
    {"-f --format", "FORMAT", FORMAT, "bsd (the default), posix or just-symbols", NULL},
    {"-B", NULL, FORMAT, "-f bsd", "bsd"},
    {"-P --portability", NULL, FORMAT, "-f posix", "posix"},
    {"-j --just-symbols", NULL, FORMAT, "-f just-symbols", "just-symbols"},
    {"-t --radix", "RADIX", RADIX, "d, o or x (the default)", NULL},
    {"-A -o --print-file-name", NULL, FILE_NAMES, "name the file on every line", NULL},
    {"-S --print-size", NULL, SIZES, "print sizes too", NULL},
    {"-C --demangle", NULL, DEMANGLE, "print names as they are in the source", NULL},
    {"--no-demangle", NULL, DEMANGLE, "do not", "no"},
    {"--with-symbol-versions", NULL, VERSIONS, "add @VERSION to dynamic symbols (the default)",
     NULL},
    {"--without-symbol-versions", NULL, VERSIONS, "do not", "no"},
    {"-D --dynamic", NULL, DYNAMIC, "list the dynamic symbols", NULL},
    {"-a --debug-syms", NULL, INTERNAL, "include those that name files and sections", NULL},
    {"-g --extern-only", NULL, GLOBAL, "only global symbols", NULL},
    {"-u --undefined-only", NULL, PRESENCE, "only undefined symbols", "undefined"},
    {"-U --defined-only", NULL, PRESENCE, "only defined symbols", "defined"},
    {"-W --no-weak", NULL, NO_WEAK, "no weak symbols", NULL},
    {"-n -v --numeric-sort", NULL, ORDER, "sort by address, not by name", "address"},
    {"--size-sort", NULL, ORDER, "sort by size, and leave out those that have none", "size"},
    {"-p --no-sort", NULL, ORDER, "keep the file's order", "none"},
    {"-r --reverse-sort", NULL, REVERSE, "sort backwards", NULL},
    {"--quiet", NULL, QUIET, "do not mention files that have no symbols", NULL},
};

typedef struct {
    bool given[SETTING_COUNT];
    bool is_posix, has_only_names, wants_undefined, has_several_files;
    char radix;
    int (*compare)(const void *left, const void *right); /* or NULL */
} Settings;

static char section_letter(const ObjectSection *section) {
    static const struct {
        const char *prefix;
        char letter;
    } windows_sections[] = {{".idata", 'i'}, {".drectve", 'i'}, {".edata", 'e'}, {".pdata", 'p'}};
    for (size_t i = 0; i < COUNT_OF(windows_sections); i++) {
        const char *rest = text_after(section->name, windows_sections[i].prefix);
        if (rest && strchr("$.", *rest)) return windows_sections[i].letter;
    }
    if (section->is_code) return 't';
    if (!section->is_loaded) return section->is_debug ? 'N' : 'n';
    if (section->is_zeros) return 'b';
    return section->is_writable ? 'd' : 'r';
}

static char letter_of(const ObjectSymbol *symbol) {
    static const char letters[] = {[PLACE_UNDEFINED] = 'U', [PLACE_COMMON] = 'C',
                                   [PLACE_ABSOLUTE] = 'a',  [PLACE_CODE] = 't',
                                   [PLACE_DATA] = 'd',      [PLACE_CONSTANT] = 'r'};
    if (symbol->is_weak && symbol->place == PLACE_UNDEFINED) return symbol->is_variable ? 'v' : 'w';
    if (symbol->is_indirect && symbol->place != PLACE_UNDEFINED) return 'i';
    if (symbol->is_weak) return symbol->is_variable ? 'V' : 'W';
    if (symbol->is_unique) return 'u';
    int letter = symbol->section ? section_letter(symbol->section) : letters[symbol->place];
    return (char)(symbol->is_global ? toupper(letter) : letter);
}

static int compare_numbers(uint64_t left, uint64_t right) {
    return (left > right) - (left < right);
}

static const ObjectSymbol *symbol_at(const void *slot) {
    return *(const ObjectSymbol *const *)slot;
}

static int by_name(const void *left, const void *right) {
    int order = strcmp(symbol_at(left)->name, symbol_at(right)->name);
    return order ? order : compare_numbers((uintptr_t)symbol_at(left), (uintptr_t)symbol_at(right));
}

static int by_address(const void *left, const void *right) {
    int order = compare_numbers(symbol_at(left)->place != PLACE_UNDEFINED,
                                symbol_at(right)->place != PLACE_UNDEFINED);
    if (!order && symbol_at(left)->place != PLACE_UNDEFINED)
        order = compare_numbers(symbol_at(left)->value, symbol_at(right)->value);
    return order ? order : by_name(left, right);
}

static int by_size(const void *left, const void *right) {
    int order = compare_numbers(symbol_at(left)->size, symbol_at(right)->size);
    return order ? order : by_name(left, right);
}

static bool is_wanted(const Settings *settings, const ObjectSymbol *symbol) {
    const bool *given = settings->given;
    bool is_undefined = symbol->place == PLACE_UNDEFINED;
    return (given[INTERNAL] || !symbol->is_internal) && (!given[GLOBAL] || symbol->is_global) &&
           (!given[PRESENCE] || is_undefined == settings->wants_undefined) &&
           (!given[NO_WEAK] || !symbol->is_weak) &&
           (settings->compare != by_size || (symbol->size && !is_undefined));
}

static void print_number(const Settings *settings, int width, uint64_t number) {
    if (settings->radix == 'd') printf("%0*" PRIu64, width, number);
    else printf(settings->radix == 'o' ? "%0*" PRIo64 : "%0*" PRIx64, width, number);
}

/* Windows marks what comes from a DLL with a prefix. */
static const char *source_name(Arena *arena, const char *name) {
    const char *imported = text_after(name, "__imp_");
    if (!imported) return bridge_demangle(arena, name);
    return text_format(arena, "__imp_%s", bridge_demangle(arena, imported));
}

static void print_name(Arena *arena, const Settings *settings, const ObjectSymbol *symbol) {
    fputs(settings->given[DEMANGLE] ? source_name(arena, symbol->name) : symbol->name, stdout);
    if (settings->given[VERSIONS] && symbol->version && !text_equal(symbol->version, symbol->name))
        printf("%s%s", symbol->is_default_version ? "@@" : "@", symbol->version);
}

static void print_posix_fields(const Settings *settings, const ObjectSymbol *symbol) {
    printf(" %c ", letter_of(symbol));
    if (symbol->place == PLACE_UNDEFINED) {
        fputs("        ", stdout);
        return;
    }
    print_number(settings, 0, symbol->value);
    putchar(' ');
    if (symbol->size) print_number(settings, 0, symbol->size);
}

static void print_bsd_fields(const Settings *settings, int width, const ObjectSymbol *symbol) {
    bool has_size_first = settings->compare == by_size && !settings->given[SIZES];
    if (symbol->place == PLACE_UNDEFINED) printf("%*s", width, "");
    else print_number(settings, width, has_size_first ? symbol->size : symbol->value);
    if (settings->given[SIZES] && symbol->size && symbol->place != PLACE_UNDEFINED) {
        putchar(' ');
        print_number(settings, width, symbol->size);
    }
    fwrite((char[]){' ', letter_of(symbol), ' '}, 3, 1, stdout);
}

/* Prints the heading that the form has, and returns what starts each line. */
static const char *start_object(Arena *arena, const Settings *settings, const Listed *listed) {
    if (settings->has_only_names) return "";
    const char *name = listed->name;
    if (settings->is_posix) {
        if (listed->archive) name = text_format(arena, "%s[%s]", listed->archive, name);
        if (settings->given[FILE_NAMES]) return text_format(arena, "%s: ", name);
        if (listed->archive || settings->has_several_files) printf("%s:\n", name);
        return "";
    }
    if (listed->is_first && settings->has_several_files) printf("\n%s:\n", listed->archive);
    if (settings->given[FILE_NAMES])
        return listed->archive ? text_format(arena, "%s:%s:", listed->archive, name)
                               : text_format(arena, "%s:", name);
    if (listed->archive || settings->has_several_files) printf("\n%s:\n", name);
    return "";
}

static bool list_symbols(Arena *arena, const Listed *listed, void *context) {
    const Settings *settings = context;
    const char *prefix = start_object(arena, settings, listed);
    if (!listed->object.symbols.count && !settings->given[QUIET])
        report_note("%s has no %ssymbols", listed->label,
                    settings->given[DYNAMIC] ? "dynamic " : "");
    VECTOR(const ObjectSymbol *) wanted = {0};
    FOR_EACH (symbol, listed->object.symbols)
        if (is_wanted(settings, symbol)) VECTOR_PUSH(arena, &wanted, symbol);
    if (settings->compare && wanted.count)
        qsort((void *)wanted.items, wanted.count, sizeof(const ObjectSymbol *), settings->compare);
    bool is_backwards = settings->compare && settings->given[REVERSE];
    for (size_t i = 0; i < wanted.count; i++) {
        const ObjectSymbol *symbol = wanted.items[is_backwards ? wanted.count - 1 - i : i];
        fputs(prefix, stdout);
        if (!settings->is_posix && !settings->has_only_names)
            print_bsd_fields(settings, 2 * (int)listed->object.address_size, symbol);
        print_name(arena, settings, symbol);
        if (settings->is_posix) print_posix_fields(settings, symbol);
        putchar('\n');
    }
    return true;
}

static bool run(Arena *arena, const Invocation *invocation) {
    const char *values[SETTING_COUNT] = {
        [FORMAT] = "bsd", [RADIX] = "x", [ORDER] = "name", [VERSIONS] = "yes"};
    FOR_EACH (flag, invocation->flags) values[flag->meaning] = flag->value;
    const char *format = text_lower(arena, values[FORMAT]);
    if (!flag_check_choice("format", format, "bsd posix just-symbols") ||
        !flag_check_choice("radix", values[RADIX], "d o x"))
        return false;
    Settings settings = {
        .is_posix = text_equal(format, "posix"),
        .has_only_names = text_equal(format, "just-symbols"),
        .wants_undefined = values[PRESENCE] && text_equal(values[PRESENCE], "undefined"),
        .has_several_files = invocation->operands.count > 1,
        .radix = *values[RADIX],
    };
    for (size_t i = 0; i < SETTING_COUNT; i++)
        settings.given[i] = values[i] && !text_equal(values[i], "no");
    if (text_equal(values[ORDER], "name")) settings.compare = by_name;
    if (text_equal(values[ORDER], "address")) settings.compare = by_address;
    if (text_equal(values[ORDER], "size")) settings.compare = by_size;
    return listing_run(invocation->operands, values[DYNAMIC] ? SYMBOLS_DYNAMIC : SYMBOLS_ORDINARY,
                       list_symbols, &settings);
}

int command_nm(Arena *arena, Strings words) {
    return binutil_main(arena, &(Binutil){"nm", "FILES", FLAGS(flags), .run = run}, words);
}
