/* langc windres: GNU windres's command line, as the compile of one resource script. */
#include "compiler/bridge/resources.h"
#include "driver/commands/commands.h"
#include "driver/plan/resource_job.h"
#include "driver/tools/bfd_names.h"
#include "driver/tools/binutil.h"
#include "driver/tools/output.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "targets/triple.h"

enum {
    INPUT,
    OUTPUT,
    INPUT_FORMAT,
    OUTPUT_FORMAT,
    TARGET,
    CODE_PAGE,
    LANGUAGE,
    VERBOSE,
    NO_EFFECT,
    PREPROCESSOR,
    INCLUDE,
    DEFINE,
    UNDEFINE,
    ARGUMENT,
    SETTING_COUNT
};

static const Flag flags[] = {
    {"-i --input", "FILE", INPUT, "the script; standard input if there is none", NULL},
    {"-o --output", "FILE", OUTPUT, "what to write", NULL},
    {"-J --input-format", "FORMAT", INPUT_FORMAT, "rc or res; the default goes by the name", NULL},
    {"-O --output-format", "FORMAT", OUTPUT_FORMAT, "coff or res; the default goes by the name",
     NULL},
    {"-F --target", "TARGET", TARGET, "a Windows target, pe-x86-64, pe-i386 or pe-aarch64-little",
     NULL},
    {"-I --include-dir --include", "FOLDER", INCLUDE, "search here for headers, icons and so on",
     NULL},
    {"-D --define", "NAME[=VALUE]", DEFINE, "define a macro", NULL},
    {"-U --undefine", "NAME", UNDEFINE, "undefine one", NULL},
    {"--preprocessor-arg", "FLAG", ARGUMENT, "pass a flag to the preprocessor", NULL},
    {"-c --codepage", "NUMBER", CODE_PAGE, "the code page until a #pragma names one", NULL},
    {"-l --language", "HEX", LANGUAGE, "the language until the script names one", NULL},
    {"-v --verbose", NULL, VERBOSE, "print the commands", NULL},
    {"-r --use-temp-file --no-use-temp-file", NULL, NO_EFFECT, "have no effect", NULL},
    {"--preprocessor", "PROGRAM", PREPROCESSOR, NULL, NULL},
};

typedef struct {
    const char *values[SETTING_COUNT];
    const Target *target;
    Strings compiler_words;
    ResourceSettings settings;
} Request;

static bool read_target(Arena *arena, const char *spelling, Request *request) {
    const BfdNames *names = bfd_names_with_coff(spelling);
    if (!names) request->target = triple_require(arena, spelling);
    if (!request->target) return false;
    request->settings.architecture = names ? names->architecture : request->target->architecture;
    return request->target->platform->system == OS_WINDOWS ||
           FAIL("resources are for Windows, and %s is not", request->target->name);
}

static bool read_flag(Arena *arena, const GivenFlag *flag, Request *request) {
    static const char *const prefixes[SETTING_COUNT] = {
        [INCLUDE] = "-I", [DEFINE] = "-D", [UNDEFINE] = "-U", [ARGUMENT] = ""};
    request->values[flag->meaning] = flag->value;
    if (flag->meaning == TARGET) return read_target(arena, flag->value, request);
    if (flag->meaning == PREPROCESSOR) {
        report_error("langc windres preprocesses with its own clang, and runs no other program");
        return FAIL_HELP("leave out --preprocessor, and give its flags with --preprocessor-arg");
    }
    /* GNU windres hands these to a shell, so Makefiles escape their quotes once more. */
    const char *value =
        flag->meaning == INCLUDE ? flag->value : text_replace(arena, flag->value, "\\\"", "\"");
    if (prefixes[flag->meaning])
        strings_add(arena, &request->compiler_words,
                    text_format(arena, "%s%s", prefixes[flag->meaning], value));
    return true;
}

static bool read_operands(Strings operands, const char **values) {
    FOR_EACH (operand, operands) {
        if (values[INPUT] && values[OUTPUT]) return FAIL("unexpected argument '%s'", *operand);
        values[values[INPUT] ? OUTPUT : INPUT] = *operand;
    }
    if (!values[INPUT]) values[INPUT] = "-";
    return values[OUTPUT] || FAIL("windres needs a file to write: give it with -o");
}

static const char *format_of(Arena *arena, const char *given, const char *path, const char *usual) {
    if (given) return text_lower(arena, given);
    const char *extension = text_lower(arena, path_extension(path));
    return text_is_one_of(extension, ".rc .res") ? extension + 1 : usual;
}

static bool read_numbers(Arena *arena, Request *request) {
    const char *page = request->values[CODE_PAGE];
    const char *language = request->values[LANGUAGE];
    if (language && !text_starts_with(text_lower(arena, language), "0x"))
        language = text_format(arena, "0x%s", language);
    uint64_t number = 0;
    request->settings.language = language;
    if (language && !flag_read_number("-l", language, UINT16_MAX, &number)) return false;
    if (page && !flag_read_number("-c", page, UINT16_MAX, &number)) return false;
    request->settings.code_page = page ? (unsigned)number : 0;
    return true;
}

static bool convert(Arena *arena, const Request *request) {
    const char *input = request->values[INPUT];
    Bytes contents;
    Bytes object;
    if (!file_read(arena, input, &contents)) return FAIL_SYSTEM("cannot read %s", input);
    return bridge_resources_to_object(arena, input, contents,
                                      request->settings.architecture->coff_machine, &object) &&
           output_write_bytes(arena, &(ToolOutput){request->values[OUTPUT], .input = input},
                              request->settings.wants_res ? contents : object);
}

static bool compile(Arena *arena, Request *request) {
    Strings *words = &request->compiler_words;
    const char *input = request->values[INPUT];
    if (*input == '-' && input[1]) input = path_join(arena, ".", input);
    STRINGS_ADD(arena, words, "-target", request->target->name, "-c", "-o", request->values[OUTPUT],
                "-x", "rc", input, request->values[VERBOSE] ? "-v" : NULL);
    Options options = {0};
    Toolchain toolchain;
    Plan plan;
    if (!options_parse(arena, *words, &options) ||
        !toolchain_find(arena, &options, request->target, &toolchain))
        return false;
    interrupt_defer();
    if (!plan_make(arena, &options, &toolchain, &plan)) return false;
    FOR_EACH (job, plan.compiles) resource_job_configure(arena, job, request->settings);
    return plan_carry_out(&plan);
}

static bool run(Arena *arena, const Invocation *invocation) {
    Request request = {.target = triple_find(arena, "x86_64-windows-gnu")};
    const char **values = request.values;
    request.settings.architecture = request.target->architecture;
    FOR_EACH (flag, invocation->flags)
        if (!read_flag(arena, flag, &request)) return false;
    if (!read_operands(invocation->operands, values) || !read_numbers(arena, &request))
        return false;
    const char *input_format = format_of(arena, values[INPUT_FORMAT], values[INPUT], "rc");
    const char *output_format = format_of(arena, values[OUTPUT_FORMAT], values[OUTPUT], "coff");
    if (!flag_check_choice("input format", input_format, "rc res") ||
        !flag_check_choice("output format", output_format, "coff res"))
        return false;
    request.settings.wants_res = text_equal(output_format, "res");
    return text_equal(input_format, "res") ? convert(arena, &request) : compile(arena, &request);
}

int command_windres(Arena *arena, Strings words) {
    if (words.count && text_equal(words.items[0], RESOURCE_FEED_FLAG))
        return exit_status(resource_job_feed(arena));
    return binutil_main(arena, &(Binutil){"windres", "[INPUT [OUTPUT]]", FLAGS(flags), .run = run},
                        words);
}
