#include "driver/link/user_words.h"

#include "compiler/bridge/bridge.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"
#include "targets/binary.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef enum {
    ROLE_OTHER, /* it has a value, which is not a file even if it looks like one */
    ROLE_LOADER,
    ROLE_LIBRARY,
    ROLE_FOLDER,
    ROLE_LAYOUT,
    ROLE_SCRIPT,
    ROLE_INPUT,
    ROLE_ADDRESS,
    ROLE_PDB,
    ROLE_EXTRACTIONS,
    ROLE_REPORT,
    ROLE_BINARY_OUTPUT,
    ROLE_MAIN_OUTPUT,
} Role;

/* lld's flags that take a value. Long names come first, because "-Ttext" also starts with "-T". */
static const struct {
    const char *names;
    Role role;
} valued_flags[] = {
    {"soname exclude-libs rpath rpath-link oformat orphan-handling", ROLE_OTHER},
    {"dynamic-linker", ROLE_LOADER},
    {"library", ROLE_LIBRARY},
    {"library-path", ROLE_FOLDER},
    {"script default-script", ROLE_LAYOUT},
    {"version-script dynamic-list", ROLE_SCRIPT},
    {"just-symbols retain-symbols-file symbol-ordering-file export-dynamic-symbol-list",
     ROLE_INPUT},
    {"Ttext Tdata Tbss section-start", ROLE_ADDRESS},
    {"pdb", ROLE_PDB},
    {"why-extract", ROLE_EXTRACTIONS},
    {"Map dependency-file output-def print-archive-stats print-symbol-order opt-remarks-filename",
     ROLE_REPORT},
    {"out-implib reproduce", ROLE_BINARY_OUTPUT},
    {"output", ROLE_MAIN_OUTPUT},
    {"o", ROLE_MAIN_OUTPUT},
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
    Map seen;
} Reader;

/* Build systems repeat -L and -l many times over. */
static bool is_first(Reader *reader, const char *kind, const char *text) {
    const char *key = text_format(reader->arena, "%s %s", kind, text);
    if (map_get(&reader->seen, key)) return false;
    map_set(reader->arena, &reader->seen, key, key);
    return true;
}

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

/* Tells a shared library from a linker script, whose own inputs must not be replaced either. */
static void look_inside(const Reader *reader, const char *path) {
    enum { LARGEST_SCRIPT = 1 << 20 };
    Bytes contents;
    if (text_is_one_of(path_extension(path), ".o .a .obj .lib") || !file_map(path, &contents))
        return;
    Binary binary = binary_identify(contents);
    reader->user->wants_loader |= binary.is_shared;
    bool is_script = binary.kind == BINARY_NONE && contents.size <= LARGEST_SCRIPT;
    Strings names = strings_split(
        reader->arena, text_slice(reader->arena, contents.data, is_script ? contents.size : 0),
        " \t\r\n(),;\"");
    FOR_EACH (name, names)
        if (text_is_one_of(path_extension(*name), ".o .a .obj .lib"))
            staging_protect(&reader->plan->staging, *name);
    file_unmap(contents);
}

static void add_binary(const Reader *reader, const char *path) {
    strings_add(reader->arena, &reader->user->binaries, path);
    staging_protect(&reader->plan->staging, path);
    reader->user->size += file_size(path);
    look_inside(reader, path);
}

static void add_folder(Reader *reader, const Value *value) {
    const Toolchain *toolchain = reader->plan->toolchain;
    const char *folder = text_of(reader, value);
    if (*folder == '=')
        folder = path_join(reader->arena, toolchain->layout.root, folder + 1 + (folder[1] == '/'));
    else folder = plan_guard_folder(reader->plan, folder);
    replace(reader, value, folder);
    if (is_first(reader, "folder", folder))
        strings_add(reader->arena, &reader->user->folders, folder);
}

static bool apply(Reader *reader, const Value *value) {
    Staging *staging = &reader->plan->staging;
    const char *text = text_of(reader, value);
    switch (value->role) {
    case ROLE_OTHER: break;
    case ROLE_LOADER: reader->user->wants_loader = true; break;
    case ROLE_LIBRARY: VECTOR_PUSH(reader->arena, &reader->libraries, *value); break;
    case ROLE_FOLDER: add_folder(reader, value); break;
    case ROLE_LAYOUT:
    case ROLE_SCRIPT:
        reader->user->has_layout |= value->role == ROLE_LAYOUT;
        strings_add(reader->arena, &reader->user->scripts, text);
        staging_protect(staging, text);
        look_inside(reader, text);
        break;
    case ROLE_INPUT: staging_protect(staging, text); break;
    case ROLE_ADDRESS: reader->user->sets_address = true; break;
    case ROLE_PDB:
        reader->user->wants_pdb = true;
        if (*text) replace(reader, value, staging_output(staging, text, OUTPUT_BINARY));
        break;
    case ROLE_EXTRACTIONS:
        reader->user->extractions = staging_output(staging, text, OUTPUT_REPORT);
        replace(reader, value, reader->user->extractions);
        break;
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
    bool is_exact = *name == ':';
    Strings files = strings_split(arena, is_exact ? "*" : patterns, " ");
    FOR_EACH (file, files) *file = text_replace(arena, *file, "*", name + is_exact);
    FOR_EACH (folder, folders) {
        FOR_EACH (file, files) {
            char path[PATH_MAX];
            snprintf(path, sizeof path, "%s/%s", *folder, *file);
            if (file_exists(path)) return text_copy(arena, path);
        }
    }
    return NULL;
}

static const char *search_all(const Reader *reader, const char *patterns, const char *name) {
    const char *path = search(reader->arena, reader->user->folders, patterns, name);
    return path ? path : search(reader->arena, reader->user->default_folders, patterns, name);
}

/* CMake names ten of these in every link, and each has thousands of members to look through. They
 * suit the target, like those that langc adds itself. */
static bool is_windows_own(const Toolchain *toolchain, const char *path) {
    return toolchain->target->platform->system == OS_WINDOWS && toolchain->origin == ORIGIN_LANGC &&
           path_below(path, toolchain->layout.root);
}

/* Finds a library as lld will. One that is nowhere is left for lld to report: a linker script may
 * know more folders. */
static void find_library(Reader *reader, const Value *value) {
    static const char *const archives[] = {
        [FORMAT_ELF] = "lib*.a", [FORMAT_COFF] = "lib*.a *.lib", [FORMAT_WASM] = "lib*.a"};
    static const char *const any[] = {[FORMAT_ELF] = "lib*.so lib*.a",
                                      [FORMAT_COFF] =
                                          "lib*.dll.a *.dll.a lib*.a *.lib lib*.dll *.dll",
                                      [FORMAT_WASM] = "lib*.a"};
    const Platform *platform = reader->plan->toolchain->target->platform;

    const char *name = text_of(reader, value);
    bool only_archives = value->after_bstatic || options_ask_static(reader->plan->options);
    /* On Windows each mention may need its spelling changed. */
    if (platform->system != OS_WINDOWS &&
        !is_first(reader, only_archives ? "archive" : "library", name))
        return;
    const char *path = only_archives || platform->static_by_default
                           ? search_all(reader, archives[platform->format], name)
                           : NULL;
    if (!path && !only_archives) path = search_all(reader, any[platform->format], name);
    if (path && is_windows_own(reader->plan->toolchain, path)) {
        staging_protect(&reader->plan->staging, path);
    } else if (path) {
        add_binary(reader, path);
    } else if (platform->system == OS_WINDOWS) {
        /* Windows programs spell system libraries in any case, and mingw-w64 has them in one. */
        const char *lower = text_lower(reader->arena, name);
        if (search(reader->arena, reader->user->default_folders, any[FORMAT_COFF], lower))
            replace(reader, value, lower);
    }
}

static bool asks_for_shared_libraries(const char *word) {
    return *word == '-' && text_is_one_of(word + strspn(word, "-"), "Bdynamic dy call_shared");
}

/* Bit 0 is whether -Bstatic is in force, and the others are what --push-state saved. */
static uint64_t next_state(uint64_t state, const char *word) {
    const char *name = word + strspn(word, "-");
    if (asks_for_shared_libraries(word)) return state & ~(uint64_t)1;
    if (text_is_one_of(name, "Bstatic static dn non_shared")) return state | 1;
    if (text_equal(name, "push-state")) return state << 1 | (state & 1);
    return text_equal(name, "pop-state") ? state >> 1 : state;
}

static bool read_words(Reader *reader) {
    Strings words = reader->user->words;
    uint64_t state = 0;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        Value value;
        if (*word != '-') {
            if (file_is_regular(word)) add_binary(reader, word);
        } else if (find_value(reader->arena, words, i, &value)) {
            value.after_bstatic = state & 1;
            if (!apply(reader, &value)) return false;
            i = value.word;
        } else {
            state = next_state(state, word);
        }
    }
    reader->user->ends_in_bstatic = state & 1;
    return true;
}

void user_words_keep_static(UserWords *user) {
    FOR_EACH (word, user->words)
        if (asks_for_shared_libraries(*word)) *word = "-Bstatic";
}

bool user_words_read(Plan *plan, const Layout *layout, UserWords *user) {
    Reader reader = {.arena = plan->arena, .plan = plan, .user = user};
    size_t next_object = 0;
    Strings words = {0};
    FOR_EACH (operand, plan->options->operands) {
        bool is_source = operand->kind == OPERAND_SOURCE;
        strings_add(plan->arena, &words,
                    is_source ? plan->objects.items[next_object++] : operand->text);
        if (is_source) user->size += file_size(operand->text);
    }
    if (!bridge_expand_response_files(plan->arena, words, &user->words, &plan->staging.inputs))
        return false;
    /* In a cross build, toolchain_seal_environment has cleared it. */
    const char *from_environment = process_setting("LIBRARY_PATH");
    if (from_environment) user->default_folders = strings_split(plan->arena, from_environment, ":");
    strings_add_all(plan->arena, &user->default_folders, layout->library_folders);
    if (!read_words(&reader)) return false;
    /* Last, because every -L applies to every -l. */
    FOR_EACH (library, reader.libraries) find_library(&reader, library);
    return true;
}
