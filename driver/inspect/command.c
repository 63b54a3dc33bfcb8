/* langc inspect: prints the facts of a file, for people or as JSON. */
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "driver/inspect/facts.h"
#include "sysroots/store/document.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistr.h>

static const char *const role_names[] = {
    [FILE_OBJECT] = "object", [FILE_PROGRAM] = "program", [FILE_SHARED_LIBRARY] = "shared library"};

static const char *format_name(const Facts *facts) {
    if (facts->binary.format != FORMAT_COFF) return object_format_name(facts->binary.format);
    return facts->role == FILE_OBJECT ? "COFF" : "PE";
}

static const char *linkage_name(const Facts *facts) {
    if (facts->role == FILE_OBJECT) return NULL;
    bool is_dynamic = facts->is_dynamic || facts->role == FILE_SHARED_LIBRARY;
    return is_dynamic ? "dynamic" : "static";
}

/* A file's names are any bytes at all. Those that are not UTF-8, or would steer a terminal, are
 * written as \xNN. */
static const char *printable(Arena *arena, const char *name) {
    enum { DELETE = 0x7F };
    bool is_utf8 = !u8_check((const uint8_t *)name, strlen(name));
    Strings pieces = {0};
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
        bool is_plain = *byte >= ' ' && (*byte < DELETE || (*byte > DELETE && is_utf8));
        strings_add(arena, &pieces, text_format(arena, is_plain ? "%c" : "\\x%02x", *byte));
    }
    return strings_join(arena, pieces, "");
}

static json_t *json_name(Arena *arena, const char *name) {
    return name ? json_string(printable(arena, name)) : json_null();
}

static json_t *json_names(Arena *arena, Strings names) {
    json_t *list = json_array();
    FOR_EACH (name, names) json_array_append_new(list, json_name(arena, *name));
    return list;
}

static json_t *as_json(Arena *arena, const char *path, const Facts *facts) {
    json_t *sections = json_array();
    FOR_EACH (section, facts->sections)
        json_array_append_new(
            sections, json_pack("{so sI sb}", "name", json_name(arena, section->name), "size",
                                (json_int_t)section->size, "loaded", section->is_loaded));
    const Architecture *architecture = facts->binary.architecture;
    /* clang-format off */
    return json_pack("{so ss ss ss? ss? ss? so so so so so so ss? so sb sb so}",
        "file", json_name(arena, path),
        "format", format_name(facts),
        "kind", role_names[facts->role],
        "architecture", architecture ? architecture->name : NULL,
        "target", facts->target ? facts->target->name : NULL,
        "linkage", linkage_name(facts),
        "loader", json_name(arena, facts->binary.loader),
        "soname", json_name(arena, facts->soname),
        "needed", json_names(arena, facts->needed),
        "delay_loaded", json_names(arena, facts->delayed),
        "rpath", json_names(arena, facts->rpath),
        "runpath", json_names(arena, facts->runpath),
        "glibc", facts->glibc ? text_format(arena, "2.%u", facts->glibc) : NULL,
        "glibc_symbols", json_names(arena, facts->glibc_symbols),
        "symbols", facts->has_symbols,
        "debug_information", facts->has_debug_information,
        "sections", sections);
    /* clang-format on */
}

static void print_row(Arena *arena, const char *label, const char *value) {
    if (value && *value) printf("%-13s %s\n", label, printable(arena, value));
}

static const char *describe_target(Arena *arena, const Facts *facts) {
    if (facts->target) return facts->target->name;
    if (!facts->binary.architecture) return "an architecture that langc has no target for";
    return text_format(arena, "%s, system unknown", facts->binary.architecture->name);
}

static const char *describe_glibc(Arena *arena, const Facts *facts) {
    if (!facts->glibc) return NULL;
    return text_format(arena, "2.%u%s%s", facts->glibc, facts->glibc_symbols.count ? ", for " : "",
                       strings_join(arena, facts->glibc_symbols, ", "));
}

static void print_facts(Arena *arena, const Facts *facts) {
    print_row(arena, "format",
              text_format(arena, "%s %s", format_name(facts), role_names[facts->role]));
    print_row(arena, "target", describe_target(arena, facts));
    print_row(arena, "linkage", linkage_name(facts));
    print_row(arena, "loader", facts->binary.loader);
    print_row(arena, "soname", facts->soname);
    print_row(arena, "needs", strings_join(arena, facts->needed, ", "));
    print_row(arena, "delay-loaded", strings_join(arena, facts->delayed, ", "));
    print_row(arena, "rpath", strings_join(arena, facts->rpath, ":"));
    print_row(arena, "runpath", strings_join(arena, facts->runpath, ":"));
    print_row(arena, "glibc floor", describe_glibc(arena, facts));
    print_row(arena, "symbols", facts->has_symbols ? "yes" : "no");
    print_row(arena, "debug info", facts->has_debug_information ? "yes" : "no");
    if (facts->sections.count) printf("\n%12s  %s\n", "BYTES", "SECTION");
    FOR_EACH (section, facts->sections)
        printf("%12" PRIu64 "  %s\n", section->size, printable(arena, section->name));
}

int command_inspect(Arena *arena, Strings words) {
    static const Syntax syntax = {"inspect FILE [--json]", "--json", "", 1, 1};
    if (words_ask_for_help(words))
        return exit_status(printf("usage: langc %s\n", syntax.usage) > 0);
    Arguments arguments;
    Facts facts;
    if (!arguments_parse(arena, &syntax, words, &arguments) ||
        !facts_of_file(arena, arguments.operands.items[0], &facts))
        return EXIT_FAILURE;
    if (arguments_get(&arguments, "--json"))
        fputs(document_text(arena, as_json(arena, arguments.operands.items[0], &facts)), stdout);
    else print_facts(arena, &facts);
    return EXIT_SUCCESS;
}
