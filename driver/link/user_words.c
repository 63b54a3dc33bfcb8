#include "driver/link/user_words.h"

#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"
#include "targets/binary.h"

#include <string.h>

typedef enum {
    ROLE_OTHER, /* it has a value, which is not a file even if it looks like one */
    ROLE_LIBRARY,
    ROLE_FOLDER,
    ROLE_LAYOUT,
    ROLE_SCRIPT,
    ROLE_INPUT,
    ROLE_ADDRESS,
    ROLE_PDB,
    ROLE_REPORT,
    ROLE_BINARY_OUTPUT,
    ROLE_MAIN_OUTPUT,
} Role;

/* lld's flags that take a value. Long names come first, because "-Ttext" also starts with "-T". */
static const struct {
    const char *names;
    Role role;
} valued_flags[] = {
    {"soname exclude-libs rpath rpath-link dynamic-linker", ROLE_OTHER},
    {"library", ROLE_LIBRARY},
    {"library-path", ROLE_FOLDER},
    {"script default-script", ROLE_LAYOUT},
    {"version-script dynamic-list", ROLE_SCRIPT},
    {"just-symbols retain-symbols-file symbol-ordering-file export-dynamic-symbol-list",
     ROLE_INPUT},
    {"Ttext Tdata Tbss section-start", ROLE_ADDRESS},
    {"pdb", ROLE_PDB},
    {"Map dependency-file why-extract output-def", ROLE_REPORT},
    {"out-implib", ROLE_BINARY_OUTPUT},
    {"output o", ROLE_MAIN_OUTPUT},
    {"h", ROLE_OTHER},
    {"l", ROLE_LIBRARY},
    {"L", ROLE_FOLDER},
    {"T", ROLE_LAYOUT},
};

/* A flag's value: all of one word from some offset on. */
typedef struct {
    Role role;
    size_t word, offset;
    bool after_bstatic;
} Value;

typedef struct {
    Arena *arena;
    Plan *plan;
    UserWords *user;
    VECTOR(Value) libraries;
} Reader;

static bool find_value(Arena *arena, Strings words, size_t index, Value *value) {
    const char *word = words.items[index];
    size_t dashes = strspn(word, "-");
    size_t length = strcspn(word, "=");
    const char *name = text_slice(arena, word + dashes, length - dashes);
    for (size_t i = 0; i < COUNT_OF(valued_flags); i++) {
        const char *names = valued_flags[i].names;
        *value = (Value){.role = valued_flags[i].role, .word = index};
        bool is_letter = !names[1];
        if (is_letter && dashes == 1 && word[1] == names[0] && word[2] && names[0] != 'h')
            value->offset = 2;
        else if (!text_is_one_of(name, names)) continue;
        else if (word[length]) value->offset = length + 1;
        else value->word++;
        return value->word < words.count;
    }
    return false;
}

static const char *text_of(const Reader *reader, const Value *value) {
    return reader->user->words.items[value->word] + value->offset;
}

static void replace(const Reader *reader, const Value *value, const char *text) {
    const char **word = &reader->user->words.items[value->word];
    *word = text_format(reader->arena, "%.*s%s", (int)value->offset, *word, text);
}

static void add_binary(const Reader *reader, const char *path) {
    UserWords *user = reader->user;
    strings_add(reader->arena, &user->binaries, path);
    staging_protect(&reader->plan->staging, path);
    user->size += file_size(path);
    /* Only a target that is static by default needs to know. */
    Bytes contents;
    if (!reader->plan->toolchain->target->platform->static_by_default ||
        text_is_one_of(path_extension(path), ".o .a") || !file_map(path, &contents))
        return;
    user->needs_shared_library |= binary_identify(contents).is_shared;
    file_unmap(contents);
}

static void add_folder(const Reader *reader, const Value *value) {
    const Toolchain *toolchain = reader->plan->toolchain;
    const char *folder = text_of(reader, value);
    if (*folder == '=')
        folder = path_join(reader->arena, toolchain->layout.root, folder + 1 + (folder[1] == '/'));
    else folder = toolchain_guard_folder(reader->arena, toolchain, folder);
    replace(reader, value, folder);
    strings_add(reader->arena, &reader->user->folders, folder);
}

static bool apply(Reader *reader, const Value *value) {
    Staging *staging = &reader->plan->staging;
    const char *text = text_of(reader, value);
    switch (value->role) {
    case ROLE_OTHER: break;
    case ROLE_LIBRARY: VECTOR_PUSH(reader->arena, &reader->libraries, *value); break;
    case ROLE_FOLDER: add_folder(reader, value); break;
    case ROLE_LAYOUT:
    case ROLE_SCRIPT:
        reader->user->has_layout |= value->role == ROLE_LAYOUT;
        strings_add(reader->arena, &reader->user->scripts, text);
        staging_protect(staging, text);
        break;
    case ROLE_INPUT: staging_protect(staging, text); break;
    case ROLE_ADDRESS: reader->user->sets_address = true; break;
    case ROLE_PDB: reader->user->wants_pdb = true; break;
    case ROLE_REPORT: replace(reader, value, staging_output(staging, text, OUTPUT_REPORT)); break;
    case ROLE_BINARY_OUTPUT:
        replace(reader, value, staging_output(staging, text, OUTPUT_BINARY));
        break;
    case ROLE_MAIN_OUTPUT:
        report_error("the output cannot be named through a linker flag");
        return FAIL_HELP("give langc itself -o %s", text);
    }
    return true;
}

static const char *search(Arena *arena, Strings folders, const char *patterns, const char *name) {
    Strings files = strings_split(arena, *name == ':' ? "*" : patterns, " ");
    FOR_EACH (folder, folders) {
        FOR_EACH (file, files) {
            const char *path =
                path_join(arena, *folder, text_replace(arena, *file, "*", name + (*name == ':')));
            if (file_exists(path)) return path;
        }
    }
    return NULL;
}

static const char *search_all(const Reader *reader, const char *patterns, const char *name) {
    const char *path = search(reader->arena, reader->user->folders, patterns, name);
    return path ? path : search(reader->arena, reader->user->default_folders, patterns, name);
}

/* Finds a library as lld will. One that is nowhere is left for lld to report: a linker script may
 * know more folders. */
static void find_library(const Reader *reader, const Value *value) {
    static const char *const archives[] = {
        [FORMAT_ELF] = "lib*.a", [FORMAT_COFF] = "lib*.a *.lib", [FORMAT_WASM] = "lib*.a"};
    static const char *const any[] = {[FORMAT_ELF] = "lib*.so lib*.a",
                                      [FORMAT_COFF] =
                                          "lib*.dll.a *.dll.a lib*.a *.lib lib*.dll *.dll",
                                      [FORMAT_WASM] = "lib*.a"};
    const Platform *platform = reader->plan->toolchain->target->platform;
    const char *const *given = reader->plan->options->given;
    const char *name = text_of(reader, value);
    bool only_archives = value->after_bstatic || given[OPTION_STATIC] || given[OPTION_STATIC_PIE];
    const char *path = only_archives || platform->static_by_default
                           ? search_all(reader, archives[platform->format], name)
                           : NULL;
    if (!path && !only_archives) path = search_all(reader, any[platform->format], name);
    if (path) {
        add_binary(reader, path);
    } else if (platform->system == OS_WINDOWS) {
        /* Windows programs spell system libraries in any case, and mingw-w64 has them in one. */
        const char *lower = text_lower(reader->arena, name);
        if (search(reader->arena, reader->user->default_folders, any[FORMAT_COFF], lower))
            replace(reader, value, lower);
    }
}

static bool read_words(Reader *reader) {
    Strings words = reader->user->words;
    bool after_bstatic = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        Value value;
        if (*word != '-') {
            if (file_is_regular(word)) add_binary(reader, word);
        } else if (text_is_one_of(word + strspn(word, "-"),
                                  "Bstatic static dn non_shared Bdynamic dy call_shared")) {
            after_bstatic = !text_is_one_of(word + strspn(word, "-"), "Bdynamic dy call_shared");
        } else if (find_value(reader->arena, words, i, &value)) {
            value.after_bstatic = after_bstatic;
            if (!apply(reader, &value)) return false;
            i = value.word;
        }
    }
    return true;
}

bool user_words_read(Plan *plan, const Layout *layout, UserWords *user) {
    Reader reader = {.arena = plan->arena, .plan = plan, .user = user};
    size_t next_object = 0;
    FOR_EACH (operand, plan->options->operands) {
        bool is_source = operand->kind == OPERAND_SOURCE;
        strings_add(plan->arena, &user->words,
                    is_source ? plan->objects.items[next_object++] : operand->text);
        if (is_source) user->size += file_size(operand->text);
    }
    /* In a cross build, toolchain_seal_environment has cleared it. */
    const char *from_environment = process_setting("LIBRARY_PATH");
    if (from_environment) user->default_folders = strings_split(plan->arena, from_environment, ":");
    strings_add_all(plan->arena, &user->default_folders, layout->library_folders);
    if (!read_words(&reader)) return false;
    /* Last, because every -L applies to every -l. */
    FOR_EACH (library, reader.libraries) find_library(&reader, library);
    return true;
}
