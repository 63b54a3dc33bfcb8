#include "compiler/pipeline/parts.h"

#include "compiler/bridge/bridge.h"
#include "compiler/bridge/headers.h"
#include "compiler/mir/closure.h"
#include "support/digest.h"
#include "support/file.h"
#include "support/process.h"
#include "support/report.h"

#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    const Compilation *compilation;
    Generator *generator;
    const Request *request;
    MirModule *module;
    const Cache *cache;
    ProgramSettings settings;
} Splitter;

const char *pipeline_part_path(Arena *arena, const char *object, size_t number) {
    return text_format(arena, "%s.%zu.o", object, number);
}

bool pipeline_allows_parts(Strings step) {
    static const char obstacles[] =
        "-fprofile -fsanitize -coverage- -split-dwarf -stack-usage -opt-record -gcodeview "
        "-fpass-plugin -fbasic-block -fembed-bitcode -ffat-lto";
    if (strings_have_prefix(step, obstacles)) return false;
    const char **output = strings_after(step, "-o");
    return strings_contain(step, "-emit-obj") && output && !text_equal(*output, "-");
}

/* For a small one, another object would cost more than generating the code. */
static PointerMap large_imports(const Splitter *splitter) {
    size_t enough = splitter->request->is_optimised ? 200 : 2000;
    const MirModule *module = splitter->module;
    size_t *sizes = arena_allocate(splitter->arena, module->context->files.count * sizeof *sizes);
    bool *has_public = arena_allocate(splitter->arena, module->context->files.count);
    /* What a section holds is in the order of one object. */
    bool *has_section = arena_allocate(splitter->arena, module->context->files.count);
    FOR_EACH (global, module->globals) {
        if (!(*global)->file || (*global)->needs_compiler || (*global)->expansion) continue;
        has_section[(*global)->file->source->index] |= (*global)->attributes.section != NULL;
        sizes[(*global)->file->source->index] += (*global)->code.count;
        has_public[(*global)->file->source->index] |= (*global)->linkage == LINKAGE_PUBLIC;
    }
    PointerMap large = {0};
    for (size_t i = 0; i + 1 < module->files.count; i++) {
        const MirFile *file = module->files.items[i];
        size_t index = file->source->index;
        if (has_public[index] && !has_section[index] && sizes[index] >= enough)
            pointer_map_set(splitter->arena, &large, file, file);
    }
    return large;
}

static void add_header(void *digest, Bytes contents) {
    digest_add(digest, (Bytes){(const char *)&contents.size, sizeof contents.size});
    digest_add(digest, contents);
}

static bool is_in_part(const void *splitter, const MirGlobal *global) {
    return codegen_has_body(((const Splitter *)splitter)->generator, global);
}

/* NULL if no key would cover all that the code depends on. */
static const char *key_of(Splitter *splitter, Arena *arena) {
    Closure closure = {
        .arena = arena, .is_inside = is_in_part, .context = splitter, .is_for_object = true};
    FOR_EACH (global, splitter->module->globals)
        if (codegen_is_wanted(splitter->generator, *global)) closure_add(&closure, *global);
    const char *code = closure_digest(&closure, splitter->module);
    if (closure.has_included_files) return NULL;
    Digest digest;
    digest_start(&digest);
    digest_add_word(&digest, cache_key_of_step(arena, splitter->compilation->step,
                                               splitter->request->has_debug_information));
    const bool kinds[] = {splitter->settings.is_freestanding, splitter->settings.is_for_jit};
    digest_add(&digest, (Bytes){(const char *)kinds, sizeof kinds});
    if (closure.has_c_parts &&
        !bridge_visit_headers(splitter->request->session, add_header, &digest))
        return NULL;
    return text_format(arena, "object %s %s %s", splitter->compilation->target->name, code,
                       digest_end(arena, &digest));
}

static CodeResult make_part(Splitter *splitter, Arena *arena) {
    const Cache *cache = splitter->cache;
    const char *path = splitter->settings.output;
    codegen_choose(splitter->generator, splitter->module, splitter->settings);
    const char *key = cache ? key_of(splitter, arena) : NULL;
    Bytes object;
    if (key && cache_get(arena, cache, key, &object)) {
        if (cache->is_verbose)
            report_note("reused the code of %s", splitter->settings.part->source->path);
        if (file_write(path, object)) return CODE_WRITTEN;
        report_system_error("cannot write %s", path);
        return CODE_FAILED;
    }
    CodeResult result = codegen_program(splitter->generator);
    if (result == CODE_WRITTEN && key && file_read(arena, path, &object))
        cache_put(arena, cache, key, object);
    return result;
}

bool pipeline_join_parts(Arena *arena, ObjectFormat format, Strings objects, const char *output) {
    bool is_wasm = format == FORMAT_WASM;
    Strings command = {0};
    STRINGS_ADD(arena, &command, is_wasm ? "wasm-ld" : "ld.lld", "-r", "--threads=1", "-o", output);
    strings_add_all(arena, &command, objects);
    /* lld runs once in a process, and a link may follow in this one. */
    pid_t child = process_fork();
    if (child == 0) _exit(!bridge_link(is_wasm ? LINKER_WASM : LINKER_ELF, command));
    int status = 0;
    bool is_joined = (child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status)) ||
                     FAIL("cannot join the parts of %s", output);
    FOR_EACH (object, objects) unlink(*object);
    return is_joined && status == 0;
}

bool generate_in_parts(Arena *arena, const Compilation *compilation, Generator *generator,
                       const Request *request, MirModule *module, const Cache *cache) {
    Splitter splitter = {
        arena,
        compilation,
        generator,
        request,
        module,
        cache,
        {.is_freestanding = compilation->is_freestanding, .is_for_jit = compilation->is_for_jit}};
    if (module->files.count > 1 && pipeline_allows_parts(compilation->step) &&

        (compilation->target->platform->format != FORMAT_COFF || compilation->is_for_link))
        splitter.settings.apart = large_imports(&splitter);
    Strings objects = {0};
    FOR_EACH (file, module->files) {
        if (!pointer_map_get(&splitter.settings.apart, *file)) continue;
        splitter.settings.part = *file;
        splitter.settings.output = pipeline_part_path(arena, request->output, objects.count + 1);
        Arena temporary = {0};
        CodeResult result = make_part(&splitter, &temporary);
        arena_release(&temporary);
        if (result == CODE_FAILED) return false;
        if (result == CODE_WRITTEN) strings_add(arena, &objects, splitter.settings.output);
        else pointer_map_set(arena, &splitter.settings.apart, *file, NULL);
    }
    bool joins = objects.count && !compilation->is_for_link;
    splitter.settings.part = NULL;
    splitter.settings.output =
        joins ? pipeline_part_path(arena, request->output, 0) : request->output;
    strings_add(arena, &objects, splitter.settings.output);
    codegen_choose(generator, module, splitter.settings);
    return codegen_program(generator) == CODE_WRITTEN &&
           (!joins || pipeline_join_parts(arena, compilation->target->platform->format, objects,
                                          request->output));
}
