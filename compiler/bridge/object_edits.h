/* LLVM's ObjCopy library, which changes ELF, COFF and WebAssembly files. Damage is reported as an
 * error, even where LLVM would crash on it. */
#ifndef LANGC_COMPILER_BRIDGE_OBJECT_EDITS_H
#define LANGC_COMPILER_BRIDGE_OBJECT_EDITS_H

#ifdef __cplusplus
extern "C" {
#endif

#include "support/text.h"
#include "support/vector.h"

#include <stdint.h>

/* Each kind's comment says which fields of an Edit it reads. */
typedef enum {
    /* None. */
    EDIT_STRIP_ALL, /* symbols and debug information */
    EDIT_STRIP_DEBUG,
    EDIT_STRIP_UNNEEDED,
    EDIT_STRIP_SECTION_HEADERS,
    EDIT_STRIP_DWO,
    EDIT_EXTRACT_DWO,
    EDIT_ONLY_KEEP_DEBUG,
    EDIT_WEAKEN_ALL,
    EDIT_DECOMPRESS_DEBUG,
    EDIT_KEEP_FILE_SYMBOLS,
    EDIT_LOCALIZE_HIDDEN,
    /* `name`, which is a pattern for sections, and with Edits.has_wildcards for symbols. */
    EDIT_ONLY_SECTION,
    EDIT_REMOVE_SECTION,
    EDIT_KEEP_SECTION,
    EDIT_KEEP_SYMBOL,
    EDIT_STRIP_SYMBOL,
    EDIT_STRIP_UNNEEDED_SYMBOL,
    EDIT_LOCALIZE_SYMBOL,
    EDIT_GLOBALIZE_SYMBOL,
    EDIT_KEEP_GLOBAL_SYMBOL,
    EDIT_WEAKEN_SYMBOL,
    /* None. */
    EDIT_DISCARD_LOCALS,
    EDIT_DISCARD_LABELS,
    /* `name` */
    EDIT_COMPRESS_DEBUG, /* "zstd", or else zlib */
    EDIT_PREFIX_SYMBOLS,
    EDIT_PREFIX_LOADED_SECTIONS,
    /* `name`, `new_name` */
    EDIT_RENAME_SYMBOL,
    EDIT_RENAME_SECTION, /* and `number`, unless 0: the new flags */
    /* `name`, `number` */
    EDIT_SECTION_FLAGS,
    EDIT_SECTION_ALIGNMENT,
    /* `name`, `contents` */
    EDIT_ADD_SECTION,
    EDIT_UPDATE_SECTION,
    EDIT_DEBUG_LINK,
    /* `number` */
    EDIT_GAP_FILL,
    EDIT_PAD_TO,
    EDIT_SET_ENTRY,
    EDIT_MOVE_ADDRESSES,
} EditKind;

/* Bit N of a section's flags stands for word N. */
#define SECTION_FLAG_WORDS \
    "alloc load noload readonly debug code data rom merge strings contents share exclude large"

typedef struct {
    EditKind kind;
    const char *name, *new_name;
    uint64_t number;
    Bytes contents;
} Edit;

typedef enum { FORM_OBJECT, FORM_ELF, FORM_RAW, FORM_INTEL_HEX, FORM_S_RECORDS } FileForm;

typedef struct {
    VECTOR(Edit) list;
    bool has_wildcards;
    FileForm input, output; /* FORM_OBJECT is whichever format the input has */
    struct {
        uint16_t machine;
        bool is_wide, is_big_endian;
    } elf; /* for an output of FORM_ELF */
} Edits;

/* Writes the changed contents of one object, program or shared library to a descriptor. `name` is
 * for messages, and names the symbols around raw input. */
bool bridge_edit_object(const char *name, Bytes contents, const Edits *edits, int descriptor);

#ifdef __cplusplus
}
#endif

#endif
