/* langc objdump: the headers and contents that build systems ask for, in GNU objdump's forms. */
#include "driver/commands/commands.h"
#include "driver/tools/bfd_names.h"
#include "driver/tools/binutil.h"
#include "driver/tools/listing.h"
#include "support/report.h"
#include "targets/binary.h"

#include <elf.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FILE_HEADER, LIBRARIES, SECTION_HEADERS, CONTENTS, SECTION, WIDE, DISASSEMBLE, SYMBOLS };

static const Flag flags[] = {
    {"-f --file-headers", NULL, FILE_HEADER, "the format, architecture and entry point", NULL},
    {"-p --private-headers", NULL, LIBRARIES, "needed libraries, soname and search paths", NULL},
    {"-h --section-headers --headers", NULL, SECTION_HEADERS, "the sections", NULL},
    {"-s --full-contents", NULL, CONTENTS, "the bytes of the sections", NULL},
    {"-j --section", "NAME", SECTION, "only this section; may be repeated", NULL},
    {"-w --wide", NULL, WIDE, "one line for each section", NULL},
    {"-d -D -S --disassemble --disassemble-all --source", "[]", DISASSEMBLE, NULL, NULL},
    {"-t -T --syms --dynamic-syms", NULL, SYMBOLS, NULL, NULL},
};

typedef struct {
    const Invocation *invocation;
    Strings sections; /* none for all */
    bool found_section;
} Dump;

static int address_width(const Listed *listed) {
    return 2 * (int)listed->object.address_size;
}

static bool is_chosen(Dump *dump, const ObjectSection *section) {
    bool chosen = !section->is_table &&
                  (!dump->sections.count || strings_contain(dump->sections, section->name));
    dump->found_section |= chosen;
    return chosen;
}

static void print_heading(Arena *arena, const Listed *listed, bool in_full) {
    Binary binary = binary_identify(listed->contents);
    const BfdNames *names = bfd_names_of(binary.architecture);
    const char *format = text_lower(arena, listed->object.format);
    if (binary.format == FORMAT_COFF && names)
        format = text_format(arena, "%s-%s", binary.is_program || binary.is_shared ? "pei" : "pe",
                             names->coff);
    if (listed->is_first) printf("In archive %s:\n", listed->archive);
    printf("\n%s:     file format %s\n", listed->name, format);
    if (in_full)
        printf("architecture: %s\nstart address 0x%0*" PRIx64 "\n",
               names ? names->name : listed->object.processor, address_width(listed),
               listed->object.entry);
}

static void print_libraries(Arena *arena, const Listed *listed) {
    static const struct {
        unsigned tag;
        const char *name;
    } tags[] = {
        {DT_NEEDED, "NEEDED"}, {DT_SONAME, "SONAME"}, {DT_RPATH, "RPATH"}, {DT_RUNPATH, "RUNPATH"}};
    const char *heading = "\nDynamic Section:\n";
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        Strings names = binary_dynamic_names(arena, listed->contents, tags[i].tag);
        FOR_EACH (name, names) {
            printf("%s  %-20s %s\n", heading, tags[i].name, *name);
            heading = "";
        }
    }
    if (binary_identify(listed->contents).format == FORMAT_COFF)
        FOR_EACH (name, listed->object.imports) printf("\n\tDLL Name: %s\n", *name);
}

static const char *attributes_of(Arena *arena, const ObjectSection *section) {
    bool is_in_image = section->is_loaded && !section->is_zeros;
    const struct {
        bool holds;
        const char *name;
    } attributes[] = {
        {!section->is_zeros, "CONTENTS"},
        {section->is_loaded, "ALLOC"},
        {is_in_image, "LOAD"},
        {section->has_relocations, "RELOC"},
        {!section->is_writable, "READONLY"},
        {section->is_code, "CODE"},
        {is_in_image && !section->is_code, "DATA"},
        {section->is_debug, "DEBUGGING"},
        {section->is_excluded, "EXCLUDE"},
        {section->is_per_thread, "THREAD_LOCAL"},
    };
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        if (attributes[i].holds) strings_add(arena, &names, attributes[i].name);
    return strings_join(arena, names, ", ");
}

static void print_section_headers(Arena *arena, Dump *dump, const Listed *listed) {
    int width = address_width(listed);
    bool is_wide = invocation_get(dump->invocation, WIDE);
    printf("Sections:\nIdx Name          Size      %-*s  %-*s  File off  Algn%s\n", width, "VMA",
           width, "LMA", is_wide ? "  Flags" : "");
    size_t index = 0;
    FOR_EACH (section, listed->object.sections) {
        if (is_chosen(dump, section))
            printf("%3zu %-13s %08" PRIx64 "  %0*" PRIx64 "  %0*" PRIx64 "  %08" PRIx64
                   "  2**%d%s  %s\n",
                   index, section->name, section->size, width, section->address, width,
                   section->load_address, section->offset, __builtin_ctzll(section->alignment),
                   is_wide ? "" : "\n                ", attributes_of(arena, section));
        index += !section->is_table;
    }
}

enum { BYTES_IN_ROW = 16, BYTES_IN_GROUP = 4 };

static void print_row(int width, uint64_t address, const unsigned char *bytes, size_t count) {
    static const char digits[] = "0123456789abcdef";
    char row[BYTES_IN_ROW * 4];
    char *next = row;
    for (size_t i = 0; i < BYTES_IN_ROW; i++) {
        if (i % BYTES_IN_GROUP == 0) *next++ = ' ';
        *next++ = (char)(i < count ? digits[bytes[i] / 16] : ' ');
        *next++ = (char)(i < count ? digits[bytes[i] % 16] : ' ');
    }
    next = stpcpy(next, "  ");
    for (size_t i = 0; i < BYTES_IN_ROW; i++) {
        int byte = i < count ? bytes[i] : ' ';
        *next++ = (char)(byte >= ' ' && byte <= '~' ? byte : '.');
    }
    printf(" %0*" PRIx64 "%.*s\n", width, address, (int)(next - row), row);
}

static void print_contents(const ObjectSection *section) {
    enum { NARROWEST = 4 };
    Bytes bytes = section->contents;
    int width = snprintf(NULL, 0, "%0*" PRIx64, NARROWEST, section->address + bytes.size - 1);
    printf("Contents of section %s:\n", section->name);
    for (size_t offset = 0; offset < bytes.size; offset += BYTES_IN_ROW)
        print_row(width, section->address + offset, (const unsigned char *)bytes.data + offset,
                  bytes.size - offset);
}

static bool dump_object(Arena *arena, const Listed *listed, void *context) {
    Dump *dump = context;
    if (!listed_check_native(listed)) return false;
    print_heading(arena, listed, invocation_get(dump->invocation, FILE_HEADER));
    if (invocation_get(dump->invocation, LIBRARIES)) print_libraries(arena, listed);
    putchar('\n');
    if (invocation_get(dump->invocation, SECTION_HEADERS))
        print_section_headers(arena, dump, listed);
    FOR_EACH (section, listed->object.sections)
        if (is_chosen(dump, section) && section->contents.size &&
            invocation_get(dump->invocation, CONTENTS))
            print_contents(section);
    return true;
}

static bool run(Arena *arena, const Invocation *invocation) {
    Dump dump = {.invocation = invocation};
    bool has_work = false;
    FOR_EACH (flag, invocation->flags) {
        if (flag->meaning == DISASSEMBLE) {
            report_error("langc objdump does not disassemble (%s)", flag->spelling);
            return FAIL_HELP(
                "`langc -S` writes a source's assembly; llvm-objdump reads any object");
        }
        if (flag->meaning == SYMBOLS) {
            report_error("langc objdump does not list symbols (%s)", flag->spelling);
            return FAIL_HELP("`langc nm` does, and `langc nm -D` the dynamic ones");
        }
        if (flag->meaning == SECTION) strings_add(arena, &dump.sections, flag->value);
        has_work |= flag->meaning < SECTION;
    }
    if (!has_work) return FAIL("objdump needs one of -f, -p, -h and -s");
    return listing_run(invocation->operands, SYMBOLS_NONE, dump_object, &dump) &&
           (!dump.sections.count || dump.found_section ||
            FAIL("no file has a section called %s", strings_join(arena, dump.sections, " or ")));
}

int command_objdump(Arena *arena, Strings words) {
    return binutil_main(arena, &(Binutil){"objdump", "FILES", FLAGS(flags), .run = run}, words);
}
