#include "driver/inspect/facts.h"

#include "support/file.h"
#include "support/map.h"
#include "support/report.h"
#include "targets/triple.h"

#include <elf.h>
#include <fnmatch.h>
#include <string.h>

/* What a loader or a needed library says of the C library. */
static const struct {
    const char *pattern, *libc_name;
} libc_files[] = {
    {"*/ld-musl-*", "musl"},
    {"libc.so", "musl"},
    {"libc.musl-*", "musl"},
    {"*/ld-linux*", "glibc"},
    {"libc.so.6", "glibc"},
    {"libm.so.6", "glibc"},
    {"libstdc++.so.6", "glibc"},
    {"msvcrt.dll", "msvcrt"},
    {"ucrtbase.dll", "ucrt"},
    {"api-ms-win-crt-*", "ucrt"},
    {"wasi_snapshot_preview1", "wasi-libc"},
};

static const char *libc_named_by(const char *file) {
    for (size_t i = 0; i < COUNT_OF(libc_files); i++)
        if (fnmatch(libc_files[i].pattern, file, FNM_CASEFOLD) == 0) return libc_files[i].libc_name;
    return NULL;
}

static const char *libc_linked_in(Bytes elf, const Binary *binary) {
    /* musl's start-up code opens this in place of a closed standard stream. */
    static const char musl_mark[] = "/dev/null";
    if (binary->is_for_board) return "picolibc";
    if (binary_section(elf, ".note.ABI-tag").data) return "glibc";
    if (memmem(elf.data, elf.size, musl_mark, sizeof musl_mark)) return "musl";
    /* Go's programs call Linux with no C library. */
    return binary_section(elf, ".go.buildinfo").data ? NULL : "none";
}

static const char *libc_of(Bytes contents, const Facts *facts) {
    if (facts->glibc) return "glibc";
    if (facts->binary.loader) return libc_named_by(facts->binary.loader);
    FOR_EACH (library, facts->needed)
        if (libc_named_by(*library)) return libc_named_by(*library);
    bool is_static_elf =
        facts->binary.format == FORMAT_ELF && facts->role == FILE_PROGRAM && !facts->is_dynamic;
    return is_static_elf ? libc_linked_in(contents, &facts->binary) : NULL;
}

static const Target *target_of(Arena *arena, Bytes contents, const ObjectFile *object,
                               const Facts *facts) {
    const char *libc = libc_of(contents, facts);
    if (facts->binary.is_for_board && facts->binary.architecture == &arch_arm)
        return triple_find(arena, text_format(arena, "%s-none-eabi%s", object->processor,
                                              object->flags & EF_ARM_ABI_FLOAT_HARD ? "hf" : ""));
    /* The other formats belong to one system each. */
    if (!libc && facts->binary.format == FORMAT_ELF) return NULL;
    FOR_EACH (target, target_table())
        if (binary_suits(&facts->binary, target) &&
            (!libc || text_equal(target->platform->libc_name, libc)))
            return target;
    return NULL;
}

static Strings search_folders(Arena *arena, Bytes elf, unsigned tag) {
    return strings_split(arena, strings_join(arena, binary_dynamic_names(arena, elf, tag), ":"),
                         ":");
}

static void read_dynamic_facts(Arena *arena, Bytes elf, const ObjectFile *object, Facts *facts) {
    Strings sonames = binary_dynamic_names(arena, elf, DT_SONAME);
    facts->soname = sonames.count ? sonames.items[0] : NULL;
    facts->rpath = search_folders(arena, elf, DT_RPATH);
    facts->runpath = search_folders(arena, elf, DT_RUNPATH);
    facts->glibc = binary_glibc_needed(elf);
    FOR_EACH (symbol, object->symbols)
        if (facts->glibc && symbol->version && !symbol->is_default_version &&
            binary_glibc_of_version(symbol->version) == facts->glibc)
            strings_add(arena, &facts->glibc_symbols, symbol->name);
    strings_sort(facts->glibc_symbols);
}

static Strings needed_by(Arena *arena, Bytes contents, const ObjectFile *object) {
    Strings all = binary_libraries_needed(arena, contents);
    strings_add_all(arena, &all, object->imports);
    strings_add_all(arena, &all, object->delayed_imports);
    Strings needed = {0};
    Map seen = {0};
    FOR_EACH (name, all) {
        if (!map_get(&seen, *name)) strings_add(arena, &needed, *name);
        map_set(arena, &seen, *name, *name);
    }
    return needed;
}

static FileRole role_of(const Facts *facts) {
    /* A library may have an entry point, as glibc's does. */
    if (facts->binary.is_program && !(facts->binary.is_shared && facts->soname))
        return FILE_PROGRAM;
    return facts->binary.is_shared ? FILE_SHARED_LIBRARY : FILE_OBJECT;
}

static bool check_kind(const char *name, BinaryKind kind) {
    static const char *const others[] = {[BINARY_ARCHIVE] = "an archive",
                                         [BINARY_BITCODE] = "LLVM bitcode",
                                         [BINARY_MACH_O] = "built for an Apple system"};
    if (kind == BINARY_NATIVE) return true;
    if (kind == BINARY_NONE) return FAIL("%s is not an ELF, PE or WebAssembly file", name);
    return FAIL("%s is %s, not an ELF, PE or WebAssembly file", name, others[kind]);
}

bool facts_of_bytes(Arena *arena, const char *name, Bytes contents, Facts *facts) {
    *facts = (Facts){.binary = binary_identify(contents)};
    ObjectFile object;
    if (!check_kind(name, facts->binary.kind) ||
        !bridge_read_object(arena, name, contents, SYMBOLS_DYNAMIC, &object))
        return false;
    read_dynamic_facts(arena, contents, &object, facts);
    facts->role = role_of(facts);
    facts->needed = needed_by(arena, contents, &object);
    facts->delayed = object.delayed_imports;
    facts->is_dynamic =
        facts->binary.format != FORMAT_WASM && (facts->binary.loader || facts->needed.count);
    facts->target = target_of(arena, contents, &object, facts);
    facts->has_symbols = object.has_symbols && facts->binary.format != FORMAT_WASM;
    FOR_EACH (section, object.sections) {
        if (*section->name) VECTOR_PUSH(arena, &facts->sections, *section);
        facts->has_debug_information |= section->is_debug;
        facts->has_symbols |=
            facts->binary.format == FORMAT_WASM && text_is_one_of(section->name, "name linking");
    }
    return true;
}

bool facts_of_file(Arena *arena, const char *path, Facts *facts) {
    Bytes contents;
    if (!file_map(path, &contents)) return FAIL_SYSTEM("cannot read %s", path);
    return facts_of_bytes(arena, path, contents, facts);
}
