#include "compiler/lang/units/import.h"

#include "compiler/lang/lower/scope.h"
#include "compiler/lang/units/headers.h"
#include "compiler/lang/units/unit.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { IMPORT_DEPTH_LIMIT = 200 };

File *file_new(Lowering *lower, const SourceFile *source) {
    File *file = ARENA_NEW(lower->arena, File);
    file->mir = mir_file_new(lower->module, source);
    file->index = lower->file_count++;
    file->sees[file->index / 64] |= UINT64_C(1) << (file->index % 64);
    file->sees[0] |= 1; /* the built-in names */
    if (source) map_set(lower->arena, &lower->files, source->real_path, file);
    return file;
}

static void check_promises(Lowering *lower, const File *file) {
    FOR_EACH (promised, file->promised) {
        const MirGlobal *global = *promised;
        if (global->file || (!global->users.count && !global->is_immutable)) continue;
        error_at(lower->context, global->span, "`%s` is declared, but this file does not define it",
                 global->name);
        if (global->is_immutable)
            help(lower->context, "a variable that is defined elsewhere has a reference type");
    }
}

void file_lower(Lowering *lower, File *file, bool is_mainline) {
    Site site = lower->site;
    Body *body = lower->body;
    Arena *outer_scratch = lower->scratch;
    unsigned depth = lower->depth;
    Arena scratch = {0};
    Parser parser;
    parser_open(&parser, lower->context, &lower->names, file->mir->source);
    parser.arena = lower->scratch = &scratch;
    parser.is_mainline = is_mainline;
    file->parser = &parser;
    lower->site = (Site){.file = file, .frame = ++lower->serial};
    lower->body = NULL;
    lower->depth = 0;
    const Expansion *expansion = lower->context->expansion;
    lower->context->expansion = NULL;
    for (const Node *item; !lower->has_stopped && (item = parse_item(&parser));
         arena_reuse(&scratch))
        lower_item(lower, item);
    lower->has_stopped |= parser.has_given_up;
    if (!lowering_has_stopped(lower)) check_promises(lower, file);
    VECTOR_PUSH(lower->module->arena, &lower->module->files, file->mir);
    arena_release(&scratch);
    file->parser = NULL;
    lower->site = site;
    lower->body = body;
    lower->scratch = outer_scratch;
    lower->depth = depth;
    lower->context->expansion = expansion;
}

static Strings search_folders(Lowering *lower) {
    Strings folders = {0};
    strings_add(lower->scratch, &folders,
                path_folder(lower->scratch, lower->site.file->mir->source->path));
    strings_add_all(lower->scratch, &folders, lower->settings->import_folders);
    strings_add(lower->scratch, &folders, lower->settings->library);
    return folders;
}

static const char *path_in(Lowering *lower, const char *folder, const char *name) {
    Arena *arena = lower->context->arena;
    return *name == '/' || text_equal(folder, ".") ? text_copy(arena, name)
                                                   : path_join(arena, folder, name);
}

const char *path_beside_file(Lowering *lower, const char *name) {
    return path_in(lower, path_folder(lower->scratch, lower->site.file->mir->source->path), name);
}

void file_depends_on_data(Lowering *lower, const char *path, const char *digest) {
    Arena *arena = lower->module->arena;
    strings_add(lower->context->arena, &lower->context->dependencies, path);
    strings_add(arena, &lower->site.file->mir->data, text_copy(arena, digest));
}

static const char *find_file(Lowering *lower, const char *name, Span span) {
    Strings folders = search_folders(lower);
    const char *itself = NULL; /* a user's map.lang may well import the bundled one */
    FOR_EACH (folder, folders) {
        const char *path = path_in(lower, *folder, name);
        if (file_is_same(path, lower->site.file->mir->source->path)) itself = path;
        else if (file_is_regular(path)) return path;
    }
    if (itself) return itself;
    error_at(lower->context, span, "cannot find %s", name);
    Suggestion suggestion = {.misspelt = path_name(name)};
    FOR_EACH (folder, folders) {
        Strings entries = folder_list(
            lower->scratch, path_folder(lower->scratch, path_join(lower->scratch, *folder, name)));
        FOR_EACH (entry, entries) suggestion_consider(&suggestion, *entry);
    }
    if (!suggestion_offer(lower->context, &suggestion))
        help(lower->context,
             "it is looked for beside this file, in the -I folders, then in the bundled library");
    return NULL;
}

static void report_cycle(Lowering *lower, const File *file, Span span) {
    const char *chain = file->mir->source->path;
    for (const File *link = lower->site.file; link; link = link == file ? NULL : link->importer)
        chain = text_format(lower->scratch, "%s -> %s", link->mir->source->path, chain);
    error_at(lower->context, span, "imports go round in a cycle: %s", chain);
    for (const File *link = lower->site.file; link && link != file; link = link->importer)
        note_at(lower->context, link->imported_at, "%s is imported here", link->mir->source->path);
    help(lower->context,
         "move what both need to a file of its own, or declare it without an import");
}

static bool is_within_limits(Lowering *lower, Span span) {
    unsigned depth = 0;
    for (const File *file = lower->site.file; file; file = file->importer) depth++;
    if (depth > IMPORT_DEPTH_LIMIT) error_at(lower->context, span, "imports nest at most 200 deep");
    else if (lower->file_count == FILE_LIMIT)
        error_at(lower->context, span, "a file has at most 4,094 imports, counting theirs");
    else return true;
    return false;
}

static File *load_file(Lowering *lower, const char *path, Span span) {
    const char *real = file_real_path(lower->scratch, path);
    if (!real || access(real, R_OK) != 0) {
        error_at(lower->context, span, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    File *file = (File *)map_get(&lower->files, real);
    if (file && file->parser) report_cycle(lower, file, span);
    if (file) return file->parser ? NULL : file;
    const char *extension = text_lower(lower->scratch, path_extension(path));
    if (!text_is_one_of(extension, ".lang .void")) {
        error_at(lower->context, span, "only .lang, .void and .h files can be imported");
        return NULL;
    }
    const SourceFile *source =
        is_within_limits(lower, span) ? context_read_file(lower->context, path) : NULL;
    if (!source) return NULL;
    file = file_new(lower, source);
    file->importer = lower->site.file;
    file->imported_at = span;
    file_lower(lower, file, text_equal(extension, ".lang"));
    return file;
}

bool import_file(Lowering *lower, const char *name, Span span) {
    if (text_equal(text_lower(lower->scratch, path_extension(name)), ".h")) {
        lower->has_stopped |= !import_header(lower, name, span);
        return !lower->has_stopped;
    }
    const char *path = find_file(lower, name, span);
    File *imported = path ? load_file(lower, path, span) : NULL;
    lower->has_stopped |= !imported;
    if (!imported) return false;
    File *file = lower->site.file;
    file->sees_headers |= imported->sees_headers;
    for (size_t i = 0; i < COUNT_OF(file->sees); i++) file->sees[i] |= imported->sees[i];
    VECTOR_PUSH(lower->module->arena, &file->mir->imports, imported->mir);
    return true;
}

Value library_function(Lowering *lower, const char *file, const char *name, Span span) {
    const File *library = map_get(&lower->files, file);
    if (!library)
        library = load_file(lower, path_join(lower->context->arena, lower->settings->library, file),
                            span);
    lower->has_stopped |= !library;
    if (!library) return NO_VALUE;
    map_set(lower->arena, &lower->files, file, library);
    const Symbol *symbol = name_of_text(&lower->names, name)->global;
    while (symbol && symbol->file != library) symbol = symbol->other_file;
    return symbol ? symbol_value(lower, symbol, span)
                  : LOWER_ERROR(lower, span, "the bundled %s lacks `%s`; install langc again", file,
                                name);
}
