/* --format bitcode: each program as one module, beside a launcher that runs it. */
#include "driver/package/steps.h"

#include "compiler/bridge/bridge.h"
#include "compiler/jit/program.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"
#include "targets/binary.h"

#include <string.h>

/* lli has these loaded already, and the launcher names them to langc. */
static bool add_libraries(Arena *arena, const Options *options, Strings *flags) {
    FOR_EACH (operand, options->operands) {
        if (operand->kind != OPERAND_WORD) continue;
        if (!text_is_one_of(operand->text, JIT_LIBRARY_FLAGS)) {
            report_error("bitcode is not linked, so it cannot take %s", operand->text);
            return FAIL_HELP("give the library's sources too, or package machine code");
        }
        if (!strings_contain(*flags, operand->text)) strings_add(arena, flags, operand->text);
    }
    if (options_use_cxx(options) && !strings_contain(*flags, "--driver-mode=g++"))
        strings_add(arena, flags, "--driver-mode=g++");
    return true;
}

/* A lone module with no triple is every target's, byte for byte. */
static const char *shared_module(Arena *arena, const Options *options) {
    size_t inputs = 0;
    FOR_EACH (operand, options->operands) inputs += operand->kind != OPERAND_WORD;
    const char *path =
        inputs == 1 && options->sources.count ? options->sources.items[0].path : NULL;
    Bytes module;
    if (!path || !file_read(arena, path, &module) || binary_identify(module).kind != BINARY_BITCODE)
        return NULL;
    const char *triple = bridge_module_triple(arena, module);
    return triple && !*triple ? path : NULL;
}

static void note_main(void *context, Bytes name, bool is_defined) {
    *(bool *)context |= is_defined && (name.size == 4 || (name.size == 5 && *name.data == '_')) &&
                        memcmp(name.data + name.size - 4, "main", 4) == 0;
}

static bool has_main(Arena *arena, const char *path) {
    bool found = false;
    Bytes module;
    if (file_read(arena, path, &module))
        bridge_visit_symbols(path, module, false, note_main, &found);
    return found;
}

static bool has_own_language(const Options *options) {
    FOR_EACH (source, options->sources)
        if (source->kind->is_ours) return true;
    return false;
}

static bool join_sources(Arena *arena, Edition *edition, const Options *options, Strings words,
                         const char *output) {
    Strings command = {0};
    STRINGS_ADD(arena, &command, "-emit-llvm", "-r");
    FOR_EACH (word, words)
        if (!strings_contain(edition->bitcode_flags, *word) || **word != '-' || (*word)[1] != 'l')
            strings_add(arena, &command, *word);
    if (!edition_compile(arena, edition, command, output)) return false;
    if (has_main(arena, output)) return true;
    if (!has_own_language(options)) return FAIL("%s would have no `main`", path_name(output));
    /* A link would add this to a program of units, and lli insists on it. */
    STRINGS_ADD(arena, &command, "-x", "c", installation_path(arena, "library/runtime/main.c"));
    return edition_compile(arena, edition, command, output);
}

static bool add_program(Arena *arena, Edition *edition, const ProgramSources *program) {
    Strings words = {0};
    strings_add_all(arena, &words, program->sources);
    strings_add_all(arena, &words, edition->settings.values[SETTING_FLAGS]);
    Options options = {0};
    if (!options_parse(arena, words, &options) ||
        !add_libraries(arena, &options, &edition->bitcode_flags))
        return false;
    const char *place = text_format(arena, "%s.bc", program->name);
    const char *module = shared_module(arena, &options);
    if (!module) {
        module = edition_path(arena, edition, "built", place);
        if (!module || !join_sources(arena, edition, &options, words, module)) return false;
    }
    return contents_add(arena, &edition->contents, (Entry){place, module, ENTRY_DATA, NULL});
}

bool bitcode_build(Arena *arena, Edition *edition) {
    /* Without -target, langc runs it at once, with no link and no sysroot. */
    if (target_default(edition->target) != target_host())
        STRINGS_ADD(arena, &edition->bitcode_flags, "-target", edition->target->name);
    FOR_EACH (program, edition->settings.programs)
        if (!add_program(arena, edition, program)) return false;
    Strings launcher = {0};
    STRINGS_ADD(arena, &launcher, installation_path(arena, "launcher/main.c"), "-Os",
                text_format(arena, "-DLANGC_FLAGS=\"%s\"",
                            strings_join(arena, edition->bitcode_flags, " ")),
                edition->target->platform->system == OS_WINDOWS ? "-municode" : NULL);
    FOR_EACH (program, edition->settings.programs)
        if (!edition_add_program(arena, edition, program->name, launcher)) return false;
    return true;
}
