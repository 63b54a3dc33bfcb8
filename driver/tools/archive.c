#include "driver/tools/archive.h"

#include "driver/jobs/staging.h"
#include "driver/tools/output.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"

#include <string.h>

static const char ordinary_magic[] = "!<arch>\n", thin_magic[] = "!<thin>\n";

static bool has_magic(Bytes file, const char *magic) {
    return file.size >= strlen(magic) && memcmp(file.data, magic, strlen(magic)) == 0;
}

bool archive_read_bytes(Arena *arena, const char *path, Bytes file, bool may_be_thin,
                        ArchiveMembers *members) {
    if (!file.size) return true; /* as mktemp leaves it */
    if (has_magic(file, thin_magic) && !may_be_thin) {
        report_error("cannot change %s: it is a thin archive", path);
        return FAIL_HELP("delete it, and make an ordinary one with `langc ar rc`");
    }
    if (!has_magic(file, ordinary_magic) && !has_magic(file, thin_magic))
        return FAIL("%s is not an archive", path);
    return bridge_read_archive(arena, path, file, members);
}

static bool read_members(Arena *arena, const char *path, bool may_be_thin,
                         ArchiveMembers *members) {
    Bytes file;
    if (!file_map(path, &file)) return FAIL_SYSTEM("cannot read %s", path);
    return archive_read_bytes(arena, path, file, may_be_thin, members);
}

bool archive_read(Arena *arena, const char *path, ArchiveMembers *members) {
    return read_members(arena, path, true, members);
}

bool archive_read_to_change(Arena *arena, const char *path, ArchiveMembers *members) {
    return read_members(arena, path, false, members);
}

bool archive_add_file(Arena *arena, const char *path, ArchiveMembers *members) {
    ArchiveMember member = {.name = path_name(path)};
    /* Read, not mapped: there can be more files than a process may have mappings. */
    if (!file_read(arena, path, &member.contents)) return FAIL_SYSTEM("cannot read %s", path);
    if (strchr(member.name, '\n')) return FAIL("a member's name cannot have a line break in it");
    VECTOR_PUSH(arena, members, member);
    return true;
}

bool archive_write(Arena *arena, const char *path, ArchiveMembers members, bool with_index) {
    Bytes archive;
    return bridge_make_archive(members, with_index, &archive) &&
           output_write_bytes(arena, &(ToolOutput){.path = path, .is_in_place = true}, archive);
}

/* Where a member goes, or NULL. Its name comes from the archive, and may be any path at all. */
static const char *destination_of(Arena *arena, const ArchiveMember *member) {
    const char *name = path_name(member->name);
    const char *path = text_format(arena, "./%s", name);
    /* That covers "", "." and "..", and links that a write would go through. */
    if (staging_is_stream(arena, path)) {
        report_error("cannot extract '%s': %s is not an ordinary file", member->name, path);
        return NULL;
    }
    if (name != member->name) report_warning("extracting '%s' as %s", member->name, path);
    return path;
}

/* Each member's staged path. Of several with one name, the last is the one that stays. */
static bool stage_members(Staging *staging, ArchiveMembers members, Strings *staged) {
    Arena *arena = staging->arena;
    Map places = {0};
    FOR_EACH (member, members) {
        const char *path = destination_of(arena, member);
        if (!path) return false;
        if (map_get(&places, path))
            report_warning("'%s' replaces an earlier member of that name", member->name);
        else map_set(arena, &places, path, staging_output(staging, path, OUTPUT_SOURCE));
        strings_add(arena, staged, map_get(&places, path));
    }
    return true;
}

bool archive_extract(Arena *arena, const char *path, ArchiveMembers members) {
    Staging staging = staging_new(arena);
    Strings staged = {0};
    staging_protect(&staging, path);
    if (!stage_members(&staging, members, &staged) || !staging_check(&staging)) return false;
    interrupt_defer();
    bool succeeded = staging_begin(&staging);
    for (size_t i = 0; succeeded && i < staged.count; i++)
        succeeded = file_write(staged.items[i], members.items[i].contents) ||
                    FAIL_SYSTEM("cannot extract '%s'", members.items[i].name);
    succeeded = succeeded && staging_commit(&staging);
    staging_end(&staging);
    interrupt_allow();
    return succeeded;
}
