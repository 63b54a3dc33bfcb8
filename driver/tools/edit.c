#include "driver/tools/edit.h"

#include "compiler/bridge/objects.h"
#include "driver/tools/archive.h"
#include "driver/tools/output.h"
#include "support/file.h"
#include "support/process.h"
#include "support/report.h"
#include "targets/binary.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* WebAssembly's way to name a file of debug information: the name, after its length in LEB128. */
static Edit external_debug_section(Arena *arena, const char *name) {
    enum { DIGIT_BITS = 7, MORE = 1 << DIGIT_BITS };
    const char *length = "";
    for (size_t left = strlen(name); left; left >>= DIGIT_BITS)
        length = text_format(arena, "%s%c", length, (int)(left % MORE) | (left >= MORE ? MORE : 0));
    return (Edit){EDIT_ADD_SECTION, "external_debug_info",
                  .contents = text_bytes(text_format(arena, "%s%s", length, name))};
}

/* ObjCopy changes no WebAssembly symbols, and would leave a linked PE file its global ones. */
static Edits edits_for(Arena *arena, const Edits *edits, const Binary *binary) {
    bool is_linked = binary->is_program || binary->is_shared;
    bool is_wasm = binary->format == FORMAT_WASM;
    Edits suited = *edits;
    suited.list = (__typeof__(suited.list)){0};
    FOR_EACH (given, edits->list) {
        Edit edit = *given;
        if (edit.kind == EDIT_STRIP_UNNEEDED && is_linked) edit.kind = EDIT_STRIP_ALL;
        if (is_wasm && edit.kind == EDIT_DEBUG_LINK)
            edit = external_debug_section(arena, edit.name);
        if (is_wasm && (edit.kind == EDIT_STRIP_UNNEEDED || edit.kind == EDIT_DISCARD_LOCALS))
            edit.kind = EDIT_STRIP_DEBUG;
        VECTOR_PUSH(arena, &suited.list, edit);
    }
    return suited;
}

static bool edit_object(Arena *arena, const char *name, Bytes contents, const Edits *edits,
                        int descriptor) {
    if (edits->input != FORM_OBJECT) return bridge_edit_object(name, contents, edits, descriptor);
    Binary binary = binary_identify(contents);
    if (binary.kind == BINARY_BITCODE) {
        report_error("cannot change %s: it is LLVM bitcode", name);
        return FAIL_HELP("compile it without -flto, or change the program after it is linked");
    }
    if (binary.kind != BINARY_NATIVE)
        return FAIL("%s is not an ELF, COFF or WebAssembly file", name);
    if (edits->output != FORM_OBJECT && binary.format != FORMAT_ELF)
        return FAIL("cannot convert %s to another format: it is not an ELF file", name);
    if (binary.format == FORMAT_ELF) return bridge_edit_object(name, contents, edits, descriptor);
    Edits suited = edits_for(arena, edits, &binary);
    return bridge_edit_object(name, contents, &suited, descriptor);
}

static bool only_strips(const Edits *edits) {
    FOR_EACH (edit, edits->list)
        if (edit->kind > EDIT_STRIP_UNNEEDED && edit->kind != EDIT_KEEP_FILE_SYMBOLS &&
            edit->kind != EDIT_DISCARD_LOCALS && edit->kind != EDIT_DISCARD_LABELS &&
            edit->kind != EDIT_REMOVE_SECTION)
            return false;
    return true;
}

/* An import library's stubs have nothing to take away, and `make install` strips the libraries of
 * -flto builds like any other. */
static bool stays_as_it_is(const ArchiveMember *member, const Edits *edits) {
    static const char stub_magic[] = {0, 0, -1, -1, 0, 0};
    Bytes contents = member->contents;
    if (!bridge_is_object(contents)) return true;
    bool is_stub =
        contents.size > sizeof stub_magic && !memcmp(contents.data, stub_magic, sizeof stub_magic);
    return (is_stub || binary_identify(contents).kind == BINARY_BITCODE) && only_strips(edits);
}

static bool edit_archive(Arena *arena, const char *path, Bytes contents, const Edits *edits,
                         int descriptor) {
    if (edits->output > FORM_ELF) return FAIL("cannot convert %s: it is an archive", path);
    ArchiveMembers members = {0};
    if (!archive_read_bytes(arena, path, contents, false, &members)) return false;
    FOR_EACH (member, members) {
        if (stays_as_it_is(member, edits)) continue;
        int capture = process_open_capture();
        if (capture < 0) return FAIL_SYSTEM("cannot change %s", path);
        bool edited = edit_object(arena, text_format(arena, "%s(%s)", path, member->name),
                                  member->contents, edits, capture);
        member->contents = process_close_capture(arena, capture);
        if (!edited) return false;
    }
    Bytes archive;
    return bridge_make_archive(members, true, &archive) &&
           (file_write_descriptor(descriptor, archive) || FAIL_SYSTEM("cannot change %s", path));
}

bool edit_write(Arena *arena, const char *input, const Edits *edits, const char *output) {
    Bytes contents;
    if (!file_map(input, &contents)) return FAIL_SYSTEM("cannot read %s", input);
    int descriptor = open(output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool is_archive =
        edits->input == FORM_OBJECT && binary_identify(contents).kind == BINARY_ARCHIVE;
    bool succeeded = descriptor >= 0 || FAIL_SYSTEM("cannot write %s", output);
    succeeded = succeeded && (is_archive ? edit_archive : edit_object)(arena, input, contents,
                                                                       edits, descriptor);
    if (descriptor >= 0 && close(descriptor) != 0 && succeeded)
        succeeded = FAIL_SYSTEM("cannot write %s", output);
    file_unmap(contents);
    return succeeded;
}

typedef struct {
    const char *input;
    const Edits *edits;
} Editing;

static bool write_edited(Arena *arena, const char *staged, const void *context) {
    const Editing *editing = context;
    return edit_write(arena, editing->input, editing->edits, staged);
}

bool edit_file(Arena *arena, const char *input, const Edits *edits, const char *output,
               bool keeps_dates) {
    if (!file_exists(input)) return FAIL_SYSTEM("cannot read %s", input);
    ToolOutput place = {.path = output ? output : input,
                        .is_in_place = !output || file_is_same(input, output),
                        .input = input,
                        .copies_permissions = true,
                        .keeps_dates = keeps_dates};
    return output_write(arena, &place, write_edited, &(Editing){input, edits});
}
