#include "driver/tools/listing.h"

#include "driver/tools/archive.h"
#include "support/file.h"
#include "support/report.h"
#include "targets/binary.h"

typedef struct {
    SymbolTable table;
    Lister *list;
    void *context;
    Arena for_file, for_object;
} Listing;

static bool list_object(Listing *listing, Listed *listed) {
    Arena *arena = &listing->for_object;
    arena_reuse(arena);
    listed->label = listed->archive ? text_format(arena, "%s(%s)", listed->archive, listed->name)
                                    : listed->name;
    return bridge_read_object(arena, listed->label, listed->contents, listing->table,
                              &listed->object) &&
           listing->list(arena, listed, listing->context);
}

static bool list_archive(Listing *listing, const char *path, Bytes contents) {
    ArchiveMembers members = {0};
    if (!archive_read_bytes(&listing->for_file, path, contents, true, &members)) return false;
    bool succeeded = true;
    Listed listed = {.archive = path, .is_first = true};
    FOR_EACH (member, members) {
        if (!bridge_is_object(member->contents)) {
            report_warning("%s(%s) is not an object", path, member->name);
            continue;
        }
        listed.name = member->name;
        listed.contents = member->contents;
        succeeded &= list_object(listing, &listed);
        listed.is_first = false;
    }
    return succeeded;
}

static bool list_contents(Listing *listing, const char *path, Bytes contents) {
    BinaryKind kind = binary_identify(contents).kind;
    if (kind == BINARY_ARCHIVE) return list_archive(listing, path, contents);
    if (kind != BINARY_NATIVE && kind != BINARY_BITCODE)
        return FAIL("%s is not an ELF, COFF, WebAssembly or bitcode file, or an archive", path);
    return list_object(listing, &(Listed){.name = path, .contents = contents});
}

static bool list_file(Listing *listing, const char *path) {
    Bytes contents;
    if (!file_map(path, &contents)) return FAIL_SYSTEM("cannot read %s", path);
    bool succeeded = list_contents(listing, path, contents);
    file_unmap(contents);
    arena_reuse(&listing->for_file);
    return succeeded;
}

bool listing_run(Strings paths, SymbolTable table, Lister *list, void *context) {
    Listing listing = {.table = table, .list = list, .context = context};
    bool succeeded = paths.count || list_file(&listing, "a.out");
    FOR_EACH (path, paths) succeeded &= list_file(&listing, *path);
    arena_release(&listing.for_file);
    arena_release(&listing.for_object);
    return succeeded;
}

bool listed_check_native(const Listed *listed) {
    if (listed->object.format) return true;
    report_error("%s is LLVM bitcode, which has no sections", listed->label);
    return FAIL_HELP("compile it without -flto, or look at the linked program");
}
