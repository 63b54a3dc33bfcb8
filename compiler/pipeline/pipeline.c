#include "compiler/pipeline/pipeline.h"

#include "compiler/codegen/codegen.h"
#include "compiler/context/diagnostics.h"
#include "compiler/headers/reader.h"
#include "compiler/jit/units.h"
#include "compiler/lang/lang.h"
#include "compiler/pipeline/parts.h"
#include "compiler/pipeline/xml/tree.h"
#include "compiler/tisp/tisp.h"
#include "support/file.h"
#include "support/report.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const Compilation *compilation;
    const FrontEnd *front_end;
    Context context;
    const SourceFile *file;
    Generator *generator;
    Request request;
    const Cache *cache;
    MirModule *module;
    struct timespec phase_start;
} Pipeline;

static void end_phase(Pipeline *pipeline, const char *name) {
    struct timespec start = pipeline->phase_start;
    clock_gettime(CLOCK_MONOTONIC, &pipeline->phase_start);
    double milliseconds = ((double)(pipeline->phase_start.tv_sec - start.tv_sec) * 1e3) +
                          ((double)(pipeline->phase_start.tv_nsec - start.tv_nsec) / 1e6);
    if (name && pipeline->compilation->reports_times)
        report_note("%s: %.3f ms", name, milliseconds);
}

Emission emission_named(const char *name) {
    return text_equal(name, "tokens") ? EMIT_TOKENS
           : text_equal(name, "xml")  ? EMIT_XML
           : text_equal(name, "mir")  ? EMIT_MIR
                                      : EMIT_NOTHING;
}

static const FrontEnd *front_end_for(const char *language) {
    if (text_equal(language, "tisp")) return &front_end_tisp;
    return text_equal(language, "void") ? &front_end_starter : &front_end_mainline;
}

static bool make_mir(Pipeline *pipeline, Arena *arena) {
    const Compilation *compilation = pipeline->compilation;
    pipeline->module = mir_module_new(arena, &pipeline->context, &pipeline->request.machine);
    Analysis *analysis = analysis_open(pipeline->module);
    FrontEndSettings settings = {
        .import_folders = pipeline->request.include_folders,
        .library = compilation->library,
        .cache = pipeline->cache,
        .has_runtime_checks = compilation->has_runtime_checks,
        .is_running = compilation->is_running,
        .runner = unit_runner_open(arena, pipeline->module, analysis),
        .headers = header_reader_open(pipeline->module, pipeline->request.session)};
    /* In a build, standard output may be the output, so what units print goes to standard error. */
    int output = compilation->is_running ? -1 : fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    if (output >= 0) dup2(STDERR_FILENO, STDOUT_FILENO);
    pipeline->front_end->lower(pipeline->module, pipeline->file, &settings);
    if (output >= 0) dup2(output, STDOUT_FILENO);
    end_phase(pipeline, "front end");
    analyse_module(analysis);
    end_phase(pipeline, "analyses");
    if (context_gave_up(&pipeline->context))
        report_note("langc stops after %d errors", ERROR_LIMIT);
    return !pipeline->context.error_count;
}

static bool print_to(Pipeline *pipeline, FILE *output) {
    const Compilation *compilation = pipeline->compilation;
    if (compilation->emission == EMIT_XML)
        return pipeline_print_tree(&pipeline->context, pipeline->file, compilation->language,
                                   output);
    if (compilation->emission == EMIT_MIR) mir_print(pipeline->module, output);
    else tokens_print(&pipeline->context, pipeline->file, pipeline->front_end->scan, output);
    return true;
}

static bool print(Pipeline *pipeline) {
    const char *path = pipeline->request.output;
    bool is_standard = !*path || text_equal(path, "-");
    FILE *output = is_standard ? stdout : fopen(path, "w");
    if (!output) return FAIL_SYSTEM("cannot write %s", path);
    bool is_printed = print_to(pipeline, output);
    bool is_written = !ferror(output);
    if (fclose(output) == 0 && is_written) return is_printed;
    return FAIL_SYSTEM("cannot write %s", is_standard ? "to standard output" : path);
}

static bool check_request(const Pipeline *pipeline, const char *path) {
    RequestKind kind = pipeline->request.kind;
    if (pipeline->compilation->emission || kind == REQUEST_CODE || kind == REQUEST_CHECK)
        return true;
    report_error("%s is not C, and has no %s", path,
                 kind == REQUEST_PREPROCESSING ? "preprocessor" : "such output");
    return FAIL_HELP("--emit shows what the compiler makes of it; there are " EMISSION_NAMES);
}

static bool check_output(const char *output, Strings inputs) {
    FOR_EACH (input, inputs)
        if (output && file_is_same(*input, output))
            return FAIL("the output would replace %s, which this compile reads", *input);
    return true;
}

bool pipeline_run(Arena *arena, const Compilation *compilation) {
    const char *path = compilation->step.items[compilation->step.count - 1];
    Pipeline pipeline = {.compilation = compilation,
                         .front_end = front_end_for(compilation->language),
                         .context.arena = arena};
    end_phase(&pipeline, NULL);
    pipeline.generator = codegen_open(arena, compilation->step, compilation->target,
                                      compilation->caseless_folder, &pipeline.request);
    if (!pipeline.generator || !check_request(&pipeline, path)) return false;
    if (compilation->reports_json)
        pipeline.context.json_descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    pipeline.context.hides_warnings = pipeline.request.hides_warnings;
    pipeline.context.warnings_are_errors = pipeline.request.warnings_are_errors;
    pipeline.file = context_read_file(&pipeline.context, path);
    if (!pipeline.file) return false;
    if (compilation->cache_folder)
        pipeline.cache = cache_open(arena, compilation->cache_folder, compilation->is_verbose);
    Arena mir_arena = {0};
    bool needs_mir = !compilation->emission || compilation->emission == EMIT_MIR;
    if (needs_mir && !make_mir(&pipeline, &mir_arena)) return false;
    if (!check_output(compilation->final_output, pipeline.context.dependencies) ||
        !codegen_write_dependencies(pipeline.generator, pipeline.context.dependencies))
        return false;
    if (compilation->emission) return print(&pipeline);
    if (pipeline.request.kind == REQUEST_CHECK) return true;
    bool is_generated = generate_in_parts(arena, compilation, pipeline.generator, &pipeline.request,
                                          pipeline.module, pipeline.cache);
    end_phase(&pipeline, "code generation");
    return is_generated;
}
