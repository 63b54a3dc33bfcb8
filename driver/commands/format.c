/* langc fmt */
#include "compiler/pipeline/format/format.h"
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "driver/options/input_kind.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    bool only_checks;
    const char *language; /* from -x */
} Settings;

/* Closes the descriptor. */
static bool write_draft(int descriptor, Bytes text, const struct stat *original) {
    /* Only root may give a file away. For others, the group is the most that can be kept. */
    bool keeps_group = fchown(descriptor, original->st_uid, original->st_gid) == 0 ||
                       fchown(descriptor, (uid_t)-1, original->st_gid) == 0;
    mode_t mode = original->st_mode & (keeps_group ? ALLPERMS : ACCESSPERMS);
    bool is_written = file_write_descriptor(descriptor, text) && fchmod(descriptor, mode) == 0;
    /* A network file system may report a full disk only here. */
    return close(descriptor) == 0 && is_written;
}

/* Unlike file_replace, keeps the mode and the owner. Leaves errno set. */
static bool replace_through_draft(Arena *arena, const char *path, Bytes text,
                                  const struct stat *original) {
    char *draft = path_join(arena, path_folder(arena, path), ".langc-fmt-XXXXXX");
    int descriptor = mkstemp(draft);
    if (descriptor < 0) return false;
    bool is_replaced = write_draft(descriptor, text, original) && rename(draft, path) == 0;
    int cause = errno;
    if (!is_replaced) unlink(draft);
    errno = cause;
    return is_replaced;
}

static bool replace_source(Arena *arena, const SourceFile *file, Bytes text) {
    struct stat original;
    if (stat(file->real_path, &original) != 0) return FAIL_SYSTEM("cannot write %s", file->path);
    /* A rename asks only for the folder's permission, and root is not asked at all. */
    if (!(original.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(file->real_path, W_OK) != 0)
        return FAIL("%s is read-only, so it is left as it is", file->path);
    interrupt_defer();
    bool is_replaced = replace_through_draft(arena, file->real_path, text, &original) ||
                       FAIL_SYSTEM("cannot write %s", file->path);
    interrupt_allow();
    return is_replaced;
}

static bool format_in(Context *context, const Settings *settings, const char *path,
                      const char *language) {
    const SourceFile *file = context_read_file(context, path);
    Bytes text;
    if (!file || format_source(context, file, language, &text) != FORMAT_DONE) return false;
    bool is_same = text.size == file->text.size && !memcmp(text.data, file->text.data, text.size);
    if (settings->only_checks) {
        if (!is_same) puts(file->path);
        return is_same;
    }
    if (text_equal(path, "-")) return fwrite(text.data, 1, text.size, stdout) == text.size;
    return is_same || replace_source(context->arena, file, text);
}

static bool format_file(const Settings *settings, const char *path, const char *language) {
    Arena arena = {0};
    bool succeeded = format_in(&(Context){.arena = &arena}, settings, path, language);
    arena_release(&arena);
    return succeeded;
}

/* NULL unless it is one of ours. */
static const char *language_of(Arena *arena, const char *path) {
    const InputKind *kind = input_kind_of_path(arena, path);
    return kind && kind->is_ours ? kind->language : NULL;
}

/* Links are passed over: what they lead to is either met anyway, or not below the folder. */
static bool format_folder(Arena *arena, const Settings *settings, const char *folder) {
    FolderEntries entries = {0};
    bool succeeded =
        folder_walk(arena, folder, &entries) || FAIL_SYSTEM("cannot read all of %s", folder);
    FOR_EACH (entry, entries) {
        const char *language = entry->link ? NULL : language_of(arena, entry->path);
        if (language)
            succeeded &= format_file(settings, path_join(arena, folder, entry->path), language);
    }
    return succeeded;
}

static bool format_operand(Arena *arena, const Settings *settings, const char *path) {
    const char *language = settings->language;
    if (text_equal(path, "-")) return format_file(settings, path, language ? language : "lang");
    if (folder_exists(path)) return format_folder(arena, settings, path);
    if (!file_exists(path)) return FAIL_SYSTEM("cannot read %s", path);
    if (!file_is_regular(path)) {
        report_error("%s is not a regular file", path);
        return FAIL_HELP("`langc fmt -` formats standard input");
    }
    if (!language) language = language_of(arena, path);
    if (language) return format_file(settings, path, language);
    report_error("%s is not a .lang, .void or .tp file", path);
    return FAIL_HELP("if it is Lang or Tisp, say which with -x lang, -x void or -x tisp");
}

int command_format(Arena *arena, Strings words) {
    static const Syntax syntax = {"fmt [--check] [-x lang|void|tisp] [FILES | FOLDERS | -]",
                                  "--check", "-x", 0, SIZE_MAX};
    if (words_ask_for_help(words))
        return exit_status(printf("usage: langc %s\n", syntax.usage) > 0);
    Arguments arguments;
    if (!arguments_parse(arena, &syntax, words, &arguments)) return EXIT_FAILURE;
    Settings settings = {arguments_get(&arguments, "--check"), arguments_get(&arguments, "-x")};
    if (settings.language && !input_kind_of_language(arena, settings.language)->is_ours)
        return exit_status(
            FAIL("cannot format -x %s; there are lang, void and tisp", settings.language));
    if (!arguments.operands.count) strings_add(arena, &arguments.operands, "-");
    bool succeeded = true;
    FOR_EACH (path, arguments.operands) succeeded &= format_operand(arena, &settings, *path);
    return exit_status(succeeded);
}
