#include "driver/link/static_libc.h"

#include "compiler/bridge/bridge.h"

#include "support/file.h"
#include "support/map.h"
#include "support/report.h"
#include "targets/binary.h"

#include <string.h>

/* A symbol that something outside libc took from it. */
typedef struct {
    const char *user, *symbol;
} Use;

typedef struct {
    Arena *arena;
    Map by_member;
    const char *archive;
    const Use *dlopen;
    size_t members_left;
    bool warned;
} Uses;

bool static_libc_needs_check(const LinkLine *line) {
    Libc libc = line->target->platform->libc;
    if (!line->is_static || line->is_relocatable || !line->has_default_libraries) return false;
    return libc == LIBC_GLIBC || (libc == LIBC_MUSL && line->is_static_unasked);
}

/* Each row of --why-extract is: the referring file, ARCHIVE(MEMBER), the symbol. */
static void read_row(Uses *uses, const char *row) {
    Strings fields = strings_split(uses->arena, row, "\t");
    const char *archive_end = fields.count == 3 ? strstr(fields.items[1], "/libc.a(") : NULL;
    if (!archive_end || strstr(fields.items[0], "/libc.a(")) return;
    const char *member = strchr(archive_end, '(') + 1;
    Use *use = ARENA_NEW(uses->arena, Use);
    *use = (Use){fields.items[0], fields.items[2]};
    uses->archive =
        text_slice(uses->arena, fields.items[1], (size_t)(member - 1 - fields.items[1]));
    map_set(uses->arena, &uses->by_member, text_slice(uses->arena, member, strlen(member) - 1),
            use);
    if (text_equal(use->symbol, "dlopen")) uses->dlopen = use;
}

/* GNU ld prints a section called .gnu.warning.SYMBOL when the symbol is used. lld does not. */
static bool show_warning(void *context, const char *member, Bytes contents) {
    Uses *uses = context;
    const Use *use = map_get(&uses->by_member, member);
    if (!use) return true;
    Bytes warning =
        binary_section(contents, text_format(uses->arena, ".gnu.warning.%s", use->symbol));
    if (warning.data) report_warning("%s: %.*s", use->user, (int)warning.size, warning.data);
    uses->warned |=
        warning.data && memmem(warning.data, warning.size, "statically", strlen("statically"));
    return --uses->members_left > 0;
}

static void suggest_musl(const Target *target) {
    FOR_EACH (other, target_table())
        if (other->architecture == target->architecture && other->platform->libc == LIBC_MUSL)
            report_help("a static program that uses musl needs nothing at run time: -target %s",
                        other->name);
}

static void show_glibc_warnings(Uses *uses, const Target *target) {
    Bytes archive;
    if (!uses->archive || !file_map(uses->archive, &archive)) return;
    uses->members_left = uses->by_member.count;
    bridge_visit_archive(uses->archive, archive, show_warning, uses);
    if (uses->warned) suggest_musl(target);
}

bool static_libc_check(Arena *arena, const LinkLine *line) {
    Bytes listing;
    /* There is none after -Wl,--version. */
    if (!file_read(arena, line->extractions, &listing)) return true;
    Uses uses = {.arena = arena};
    Strings rows = strings_split(arena, listing.data, "\n");
    FOR_EACH (row, rows) read_row(&uses, *row);
    if (line->target->platform->libc == LIBC_GLIBC) {
        show_glibc_warnings(&uses, line->target);
        return true;
    }
    if (!uses.dlopen) return true;
    report_error(
        "%s calls dlopen, which always fails in a static program, and %s is static by default",
        uses.dlopen->user, line->target->name);
    return FAIL_HELP("add -dynamic to load libraries at run time, or -static to link it as it is");
}
