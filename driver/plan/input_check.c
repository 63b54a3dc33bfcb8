#include "driver/plan/input_check.h"

#include "compiler/bridge/bridge.h"
#include "support/file.h"

#include "support/report.h"
#include "targets/binary.h"
#include "targets/triple.h"

#include <string.h>

static bool check_encoding(const char *path, Bytes text, bool tool_skips_mark) {
    if (text.size >= 2 &&
        (memcmp(text.data, "\xFF\xFE", 2) == 0 || memcmp(text.data, "\xFE\xFF", 2) == 0)) {
        report_error("%s is in UTF-16", path);
        return FAIL_HELP("save it as UTF-8");
    }
    if (tool_skips_mark || bytes_without_mark(text).size == text.size) return true;
    report_error("%s starts with a byte order mark (BOM), which the linker cannot read", path);
    return FAIL_HELP("save it as UTF-8 without one");
}

bool input_check_text(const char *path, bool tool_skips_mark) {
    Bytes text;
    if (!file_map(path, &text)) return true;
    bool usable = check_encoding(path, text, tool_skips_mark);
    file_unmap(text);
    return usable;
}

static bool damaged_bitcode(const char *name) {
    report_error("%s is damaged, or is not bitcode that LLVM %s can read", name,
                 bridge_llvm_version());
    return FAIL_HELP("make it again from its source");
}

/* Only clang can give a module another triple; lld takes it as it is. */
static bool check_module(Arena *arena, const Plan *plan, const char *name, Bytes module,
                         bool can_override) {
    const Target *target = plan->toolchain->target;
    const char *triple = bridge_module_triple(arena, module);
    if (!triple) return damaged_bitcode(name);
    if (!*triple && !can_override) {
        report_error("%s is bitcode with no triple, which the linker cannot take", name);
        return FAIL_HELP(
            "give it to langc as a source: by a name that ends in .bc, or after -x ir");
    }
    if (!*triple || plan->options->given[OPTION_ANY_MODULE] || triple_suits(arena, triple, target))
        return true;
    report_error("%s was made for %s, but the target is %s", name, triple, target->name);
    return FAIL_HELP(
        "make it again for %s%s", target->name,
        can_override ? ", or add -Wno-override-module if it does not depend on the target" : "");
}

bool input_load_module(Arena *arena, const Plan *plan, const char *path, Bytes *module) {
    if (!file_read(arena, path, module)) return FAIL_SYSTEM("cannot read %s", path);
    /* LLVM reads whatever is not bitcode as text, and so would accept an empty .bc. */
    bool is_bitcode = binary_identify(*module).kind == BINARY_BITCODE;
    if (!is_bitcode && path_is_bitcode(arena, path)) return damaged_bitcode(path);
    if (!check_encoding(path, *module, true)) return false;
    *module = bytes_without_mark(*module);
    return check_module(arena, plan, path, *module, true);
}

typedef struct {
    Arena *arena;
    const Plan *plan;
    const char *path;
    bool usable, has_seen_native;
} Check;

static bool check_code(const Check *check, const char *name, Bytes contents, const Binary *binary) {
    if (binary->kind == BINARY_BITCODE)
        return check_module(check->arena, check->plan, name, contents, false);
    const Toolchain *toolchain = check->plan->toolchain;
    const char *misfit =
        binary_misfit(check->arena, contents, toolchain->target, toolchain->origin == ORIGIN_LANGC);
    if (!misfit) return true;
    report_error("%s %s", name, misfit);
    return FAIL_HELP("build it again with -target %s", toolchain->target->name);
}

/* The first native member speaks for the others, which lld names if they differ. It does not for
 * bitcode. */
static bool check_member(void *context, const char *member, Bytes contents) {
    Check *check = context;
    Binary binary = binary_identify(contents);
    if (binary.kind == BINARY_NONE || binary.kind == BINARY_ARCHIVE ||
        (binary.kind == BINARY_NATIVE && check->has_seen_native))
        return true;
    check->has_seen_native |= binary.kind == BINARY_NATIVE;
    check->usable = check_code(check, text_format(check->arena, "%s(%s)", check->path, member),
                               contents, &binary);
    return check->usable;
}

bool input_check_binary(Arena *arena, const Plan *plan, const char *path) {
    if (toolchain_is_host_file(arena, plan->toolchain, path)) {
        report_error("%s belongs to this machine, not to %s", path, plan->toolchain->target->name);
        toolchain_advise_on_library(arena, plan->toolchain, NULL);
        return false;
    }
    Bytes contents;
    if (!file_map(path, &contents)) return true;
    Check check = {arena, plan, path, .usable = true};
    Binary binary = binary_identify(contents);
    if (binary.kind == BINARY_ARCHIVE) bridge_visit_archive(path, contents, check_member, &check);
    else if (binary.kind == BINARY_NONE) check.usable = check_encoding(path, contents, false);
    else check.usable = check_code(&check, path, contents, &binary);
    file_unmap(contents);
    return check.usable;
}
