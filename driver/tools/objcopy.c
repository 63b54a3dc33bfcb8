/* langc objcopy: copies a file with changes, or into another format. */
#include "compiler/bridge/objects.h"
#include "driver/commands/commands.h"
#include "driver/tools/bfd_names.h"
#include "driver/tools/edit.h"
#include "driver/tools/edit_flags.h"
#include "driver/tools/output.h"
#include "support/file.h"
#include "support/report.h"

/* clang-format off */
#define SYMBOL_FLAGS(letter, name, kind, help) \
    {letter "--" name, "NAME", kind, help, NULL}, \
    {"--" name "s", "FILE", FROM_FILE + (kind), "the same for each line of a file", NULL}

static const Flag flags[] = {
    {"-I --input-target", "FORMAT", FLAG_INPUT_FORMAT, "binary or ihex, if it is not an object", NULL},
    {"-O --output-target", "FORMAT", FLAG_OUTPUT_FORMAT, "binary, ihex, srec, or elf64-x86-64 and its kin", NULL},
    {"-F --target", "FORMAT", FLAG_BOTH_FORMATS, "both", NULL},
    {"-B --binary-architecture", "NAME", FLAG_NO_EFFECT, "has no effect: -O names the architecture", NULL},
    {"--gap-fill", "BYTE", EDIT_GAP_FILL, "with -O binary, what goes between sections", NULL},
    {"--pad-to", "ADDRESS", EDIT_PAD_TO, "with -O binary, where the output ends", NULL},
    {"--set-start", "ADDRESS", EDIT_SET_ENTRY, "set the entry point", NULL},
    {"--change-addresses --adjust-vma", "NUMBER", EDIT_MOVE_ADDRESSES, "move raw input or an object's sections", NULL},
    {"-j --only-section", "PATTERN", EDIT_ONLY_SECTION, "copy only these sections", NULL},
    {"--add-section", "NAME=FILE", EDIT_ADD_SECTION, "add a section", NULL},
    {"--update-section", "NAME=FILE", EDIT_UPDATE_SECTION, "replace a section's contents", NULL},
    {"--dump-section", "NAME=FILE", FLAG_DUMP_SECTION, "write a section's contents", NULL},
    {"--rename-section", "OLD=NEW[,FLAGS]", EDIT_RENAME_SECTION, "rename a section", NULL},
    {"--set-section-flags", "NAME=FLAGS", EDIT_SECTION_FLAGS, "alloc, load, readonly, code, data and so on", NULL},
    {"--set-section-alignment", "NAME=BYTES", EDIT_SECTION_ALIGNMENT, "align a section", NULL},
    {"--prefix-alloc-sections", "PREFIX", EDIT_PREFIX_LOADED_SECTIONS, "rename the sections that are loaded", NULL},
    {"--redefine-sym", "OLD=NEW", EDIT_RENAME_SYMBOL, "rename a symbol", NULL},
    {"--redefine-syms", "FILE", FROM_FILE + EDIT_RENAME_SYMBOL, "the same for each line, OLD NEW, of a file", NULL},
    {"--prefix-symbols", "PREFIX", EDIT_PREFIX_SYMBOLS, "rename every symbol", NULL},
    SYMBOL_FLAGS("-L ", "localize-symbol", EDIT_LOCALIZE_SYMBOL, "make a symbol local"),
    SYMBOL_FLAGS("-G ", "keep-global-symbol", EDIT_KEEP_GLOBAL_SYMBOL, "make all other symbols local"),
    SYMBOL_FLAGS("", "globalize-symbol", EDIT_GLOBALIZE_SYMBOL, "make a symbol global"),
    SYMBOL_FLAGS("-W ", "weaken-symbol", EDIT_WEAKEN_SYMBOL, "make a symbol weak"),
    SYMBOL_FLAGS("", "strip-unneeded-symbol", EDIT_STRIP_UNNEEDED_SYMBOL, "remove a symbol if linking does not need it"),
    {"--strip-symbols", "FILE", FROM_FILE + EDIT_STRIP_SYMBOL, "-N for each line of a file", NULL},
    {"--keep-symbols", "FILE", FROM_FILE + EDIT_KEEP_SYMBOL, "-K for each line of a file", NULL},
    {"--localize-hidden", NULL, EDIT_LOCALIZE_HIDDEN, "make hidden symbols local", NULL},
    {"--weaken", NULL, EDIT_WEAKEN_ALL, "make every global symbol weak", NULL},
    {"--add-gnu-debuglink", "FILE", EDIT_DEBUG_LINK, "tell debuggers where the debug information is", NULL},
    {"--compress-debug-sections", "[=zlib|zstd]", EDIT_COMPRESS_DEBUG, "compress debug information", "zlib"},
    {"--decompress-debug-sections", NULL, EDIT_DECOMPRESS_DEBUG, "undo that", NULL},
    {"--extract-dwo", NULL, EDIT_EXTRACT_DWO, "keep only the .dwo sections", NULL},
    {"-S --strip-all", NULL, EDIT_STRIP_ALL, "remove symbols and debug information", NULL},
    {"-g --strip-debug", NULL, EDIT_STRIP_DEBUG, "remove debug information", NULL},
};
/* clang-format on */

static bool read_format(Arena *arena, const char *name, FileForm *form) {
    static const char *const names[] = {
        [FORM_RAW] = "binary", [FORM_INTEL_HEX] = "ihex", [FORM_S_RECORDS] = "srec"};
    *form = FORM_ELF;
    for (size_t i = FORM_RAW; i < COUNT_OF(names); i++)
        if (text_equal(name, names[i])) *form = (FileForm)i;
    if (*form != FORM_ELF || bfd_names_with_elf(name)) return true;
    if (!bfd_names_with_coff(name))
        return flag_check_choice("format", name,
                                 text_format(arena, "binary ihex srec %s", bfd_elf_formats(arena)));
    report_error("langc objcopy does not convert to or from %s", name);
    return FAIL_HELP(
        "a Windows file keeps its format without -I and -O; #embed in C and .incbin in "
        "assembly put data in an object");
}

static bool read_formats(Arena *arena, const Invocation *invocation, Edits *edits) {
    const char *input = NULL;
    const char *output = NULL;
    FOR_EACH (flag, invocation->flags) {
        bool is_both = flag->meaning == FLAG_BOTH_FORMATS;
        if (is_both || flag->meaning == FLAG_INPUT_FORMAT) input = flag->value;
        if (is_both || flag->meaning == FLAG_OUTPUT_FORMAT) output = flag->value;
    }
    if (!output) output = input;
    if ((input && !read_format(arena, input, &edits->input)) ||
        (output && !read_format(arena, output, &edits->output)))
        return false;
    if (edits->input == FORM_S_RECORDS)
        return FAIL("langc objcopy writes srec, but does not read it");
    if (edits->input == FORM_ELF) edits->input = FORM_OBJECT;
    if (edits->output == FORM_ELF) {
        const Architecture *architecture = bfd_names_with_elf(output)->architecture;
        edits->elf.machine = architecture->elf_machine;
        edits->elf.is_wide = architecture->bits == 64;
        edits->elf.is_big_endian = architecture->big_endian;
    }
    return edits->output == FORM_RAW ||
           !(invocation_get(invocation, EDIT_GAP_FILL) ||
             invocation_get(invocation, EDIT_PAD_TO)) ||
           FAIL("--gap-fill and --pad-to only go with -O binary");
}

typedef struct {
    const char *path;
    Bytes contents;
} SectionDump;

static bool find_dump(Arena *arena, const GivenFlag *flag, const char *input, SectionDump *dump) {
    const char *name = NULL;
    Bytes contents;
    ObjectFile object;
    if (!flag_split_pair(arena, flag, &name, &dump->path)) return false;
    if (!file_map(input, &contents)) return FAIL_SYSTEM("cannot read %s", input);
    if (!bridge_read_object(arena, input, contents, SYMBOLS_NONE, &object)) return false;
    FOR_EACH (section, object.sections) {
        dump->contents = section->contents;
        if (text_equal(section->name, name) && !section->is_zeros) return true;
    }
    return FAIL("%s has no section called %s with contents", input, name);
}

static bool run(Arena *arena, const Invocation *invocation) {
    Strings paths = invocation->operands;
    if (paths.count < 1 || paths.count > 2)
        return FAIL("objcopy takes an input, and an output unless it is to change the input");
    Edits edits;
    if (!edits_from_flags(arena, invocation, &edits) || !read_formats(arena, invocation, &edits))
        return false;
    VECTOR(SectionDump) dumps = {0};
    FOR_EACH (flag, invocation->flags) {
        SectionDump dump = {0};
        if (flag->meaning != FLAG_DUMP_SECTION) continue;
        if (!find_dump(arena, flag, paths.items[0], &dump)) return false;
        VECTOR_PUSH(arena, &dumps, dump);
    }
    bool succeeded = edit_file(arena, paths.items[0], &edits, paths.items[1],
                               invocation_get(invocation, FLAG_KEEP_DATES));
    FOR_EACH (dump, dumps)
        succeeded = succeeded &&
                    output_write_bytes(arena, &(ToolOutput){dump->path, .input = paths.items[0]},
                                       dump->contents);
    return succeeded;
}

int command_objcopy(Arena *arena, Strings words) {
    return binutil_main(
        arena, &(Binutil){"objcopy", "INPUT [OUTPUT]", FLAGS(flags), edit_shared_flags(), run},
        words);
}
