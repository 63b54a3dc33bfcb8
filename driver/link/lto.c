#include "driver/link/lto.h"

/* From a word of the front end's command to the linker's. In `setting`, a final "=" takes the rest
 * of the word as the value, and a final space takes the next word. */
/* clang-format off */
static const struct {
    const char *setting;
    const char *words; /* separated by spaces; {} is the value */
} translations[] = {
    {"-O0", "--lto-O0"},
    {"-O1", "--lto-O1"}, {"-Og", "--lto-O1"},
    {"-O2", "--lto-O2"}, {"-Os", "--lto-O2"}, {"-Oz", "--lto-O2"},
    {"-O3", "--lto-O3"}, {"-Ofast", "--lto-O3"},
    {"-mllvm ", "-mllvm {}"},
    {"-target-cpu ", "-mllvm -mcpu={}"},
    {"-target-feature ", "-mllvm -mattr={}"},
    {"-target-abi ", "-mllvm -target-abi={}"},
    {"-meabi ", "-mllvm -meabi={}"},
    {"-femulated-tls", "-mllvm -emulated-tls"},
    {"-enable-tlsdesc", "-mllvm -enable-tlsdesc"},
    {"-fstack-size-section", "-mllvm -stack-size-section"},
    {"-fsplit-machine-functions", "-mllvm -split-machine-functions"},
    {"-fenable-matrix", "-mllvm -enable-matrix"},
    {"-gstrict-dwarf", "-mllvm -strict-dwarf"},
    {"-debugger-tuning=", "-mllvm -debugger-tune={}"},
    {"-Rpass=", "-mllvm -pass-remarks={}"},
    {"-Rpass-missed=", "-mllvm -pass-remarks-missed={}"},
    {"-Rpass-analysis=", "-mllvm -pass-remarks-analysis={}"},
    {"-fprofile-sample-use=", "--lto-sample-profile={}"},
    {"-ffat-lto-objects", "--fat-lto-objects"},
};
/* clang-format on */

static const char *value_for(Arena *arena, const char *setting, const char *word,
                             const char *next) {
    if (text_ends_with(setting, "=")) return text_after(word, setting);
    if (text_ends_with(setting, " "))
        return text_equal(text_format(arena, "%s ", word), setting) ? next : NULL;
    return text_equal(word, setting) ? "" : NULL;
}

static void translate(LinkLine *line, const char *word, const char *next) {
    for (size_t i = 0; i < COUNT_OF(translations); i++) {
        const char *value = value_for(line->arena, translations[i].setting, word, next);
        Strings words =
            value ? strings_split(line->arena, translations[i].words, " ") : (Strings){0};
        FOR_EACH (pattern, words) LINK_ADD(line, text_replace(line->arena, *pattern, "{}", value));
    }
}

void link_add_code_generation(LinkLine *line, const char *output) {
    Arena *arena = line->arena;
    Strings settings = line->plan->settings;
    for (size_t i = 0; i + 1 < settings.count; i++)
        translate(line, settings.items[i], settings.items[i + 1]);
    if (line->given[OPTION_LTO_JOBS])
        LINK_ADD(line, text_format(arena, "--thinlto-jobs=%s", line->given[OPTION_LTO_JOBS]));
    if (line->target->platform->format != FORMAT_ELF) return;
    /* Under clang's names. The program records the first, so it cannot be staged. */
    if (strings_contain(settings, "-split-dwarf-file"))
        LINK_ADD(line, text_format(arena, "-plugin-opt=dwo_dir=%s_dwo", output));
    if (strings_contain(settings, "-opt-record-file"))
        LINK_ADD(line, "--opt-remarks-filename",
                 staging_output(&line->plan->staging, text_format(arena, "%s.opt.ld.yaml", output),
                                OUTPUT_REPORT));
}
