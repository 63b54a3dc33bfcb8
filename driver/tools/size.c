/* langc size: the sizes of sections, in GNU size's forms. */
#include "driver/commands/commands.h"
#include "driver/tools/binutil.h"
#include "driver/tools/listing.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FORMAT, RADIX, TOTALS };

static const Flag flags[] = {
    {"--format", "FORMAT", FORMAT, "berkeley (the default) or sysv", NULL},
    {"-B", NULL, FORMAT, "one line for each file: text, data and bss", "berkeley"},
    {"-A", NULL, FORMAT, "one line for each section", "sysv"},
    {"--radix", "RADIX", RADIX, "8, 10 (the default) or 16", NULL},
    {"-o", NULL, RADIX, "octal", "8"},
    {"-d", NULL, RADIX, "decimal", "10"},
    {"-x", NULL, RADIX, "hexadecimal", "16"},
    {"-t --totals", NULL, TOTALS, "end the berkeley form with the sums", NULL},
};

typedef struct {
    uint64_t text, data, bss;
} Sizes;

typedef struct {
    bool is_octal, is_hexadecimal, has_heading;
    Sizes totals;
} Table;

static const char *number_text(Arena *arena, const Table *table, uint64_t number) {
    if (table->is_octal) return text_format(arena, "0%" PRIo64, number);
    return text_format(arena, table->is_hexadecimal ? "0x%" PRIx64 : "%" PRIu64, number);
}

static void print_sizes(Arena *arena, Table *table, Sizes sizes, const char *name) {
    if (!table->has_heading)
        printf("   text\t   data\t    bss\t    %s\t    hex\tfilename\n",
               table->is_octal ? "oct" : "dec");
    table->has_heading = true;
    uint64_t sum = sizes.text + sizes.data + sizes.bss;
    printf("%7s\t%7s\t%7s\t", number_text(arena, table, sizes.text),
           number_text(arena, table, sizes.data), number_text(arena, table, sizes.bss));
    printf(table->is_octal ? "%7" PRIo64 : "%7" PRIu64, sum);
    printf("\t%7" PRIx64 "\t%s\n", sum, name);
}

static const char *archive_suffix(Arena *arena, const Listed *listed) {
    return listed->archive ? text_format(arena, " (ex %s)", listed->archive) : "";
}

static bool list_sums(Arena *arena, const Listed *listed, void *context) {
    Table *table = context;
    if (!listed_check_native(listed)) return false;
    Sizes sizes = {0};
    FOR_EACH (section, listed->object.sections) {
        if (!section->is_loaded) continue;
        if (section->is_code || !section->is_writable) sizes.text += section->size;
        else if (section->is_zeros) sizes.bss += section->size;
        else sizes.data += section->size;
    }
    print_sizes(arena, table, sizes,
                text_format(arena, "%s%s", listed->name, archive_suffix(arena, listed)));
    table->totals.text += sizes.text;
    table->totals.data += sizes.data;
    table->totals.bss += sizes.bss;
    return true;
}

static int widen(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

static bool list_sections(Arena *arena, const Listed *listed, void *context) {
    const Table *table = context;
    if (!listed_check_native(listed)) return false;
    uint64_t total = 0;
    int name_width = 0;
    int address_width = widen(0, "addr");
    FOR_EACH (section, listed->object.sections) {
        if (section->is_table) continue;
        total += section->size;
        name_width = widen(name_width, section->name);
        address_width = widen(address_width, number_text(arena, table, section->address));
    }
    int size_width = widen(widen(0, "size"), number_text(arena, table, total));
    printf("%s  %s:\n%-*s   %*s   %*s\n", listed->name, archive_suffix(arena, listed), name_width,
           "section", size_width, "size", address_width, "addr");
    FOR_EACH (section, listed->object.sections)
        if (!section->is_table)
            printf("%-*s   %*s   %*s\n", name_width, section->name, size_width,
                   number_text(arena, table, section->size), address_width,
                   number_text(arena, table, section->address));
    printf("%-*s   %*s\n\n\n", name_width, "Total", size_width, number_text(arena, table, total));
    return true;
}

static bool run(Arena *arena, const Invocation *invocation) {
    const char *values[] = {[FORMAT] = "berkeley", [RADIX] = "10", [TOTALS] = NULL};
    FOR_EACH (flag, invocation->flags) values[flag->meaning] = flag->value;
    const char *format = text_lower(arena, values[FORMAT]);
    if (!flag_check_choice("format", format, "berkeley sysv") ||
        !flag_check_choice("radix", values[RADIX], "8 10 16"))
        return false;
    Table table = {.is_octal = text_equal(values[RADIX], "8"),
                   .is_hexadecimal = text_equal(values[RADIX], "16")};
    bool succeeded = listing_run(invocation->operands, SYMBOLS_NONE,
                                 text_equal(format, "sysv") ? list_sections : list_sums, &table);
    if (values[TOTALS] && table.has_heading) print_sizes(arena, &table, table.totals, "(TOTALS)");
    return succeeded;
}

int command_size(Arena *arena, Strings words) {
    return binutil_main(arena, &(Binutil){"size", "FILES", FLAGS(flags), .run = run}, words);
}
