/* LLVM's readers of ELF, COFF, WebAssembly and bitcode files. Damage is reported as an error, even
 * where LLVM would crash on it. */
#ifndef LANGC_COMPILER_BRIDGE_OBJECTS_H
#define LANGC_COMPILER_BRIDGE_OBJECTS_H

#ifdef __cplusplus
extern "C" {
#endif

#include "support/text.h"
#include "support/vector.h"

#include <stdint.h>

typedef struct {
    const char *name;
    uint64_t address, load_address, size, offset, alignment;
    Bytes contents; /* points into the file */
    bool is_zeros;  /* has no contents in the file */
    bool is_loaded; /* takes memory when the program runs */
    bool is_table;  /* symbols, names or relocations that only a linker reads */
    bool is_code, is_writable, is_debug, is_per_thread, has_relocations;
    bool is_excluded; /* from a link's output */
} ObjectSection;

typedef enum {
    PLACE_SECTION,
    PLACE_UNDEFINED,
    PLACE_COMMON,
    PLACE_ABSOLUTE,
    PLACE_CODE, /* these three are for formats whose symbols have no section */
    PLACE_DATA,
    PLACE_CONSTANT,
} SymbolPlace;

typedef struct {
    const char *name;
    const char *version; /* of a dynamic symbol, or NULL */
    uint64_t value, size;
    const ObjectSection *section; /* with PLACE_SECTION */
    SymbolPlace place;
    bool is_global, is_weak, is_unique, is_indirect, is_variable, is_default_version;
    bool is_internal; /* names a file or a section, or marks where code and data alternate */
} ObjectSymbol;

typedef VECTOR(ObjectSection) ObjectSections;
typedef VECTOR(ObjectSymbol) ObjectSymbols;

typedef enum { SYMBOLS_NONE, SYMBOLS_ORDINARY, SYMBOLS_DYNAMIC } SymbolTable;

typedef struct {
    const char *format;    /* LLVM's name, like "elf64-x86-64"; NULL for bitcode */
    const char *processor; /* as in a triple, like "thumbv7em" */
    unsigned address_size;
    uint32_t flags; /* of an ELF header */
    uint64_t entry;
    bool has_symbols; /* an ordinary table, whichever was asked for */
    ObjectSections sections;
    ObjectSymbols symbols;
    Strings imports;         /* a PE file's DLLs, or the module of each WebAssembly import */
    Strings delayed_imports; /* DLLs that are loaded on first use */
} ObjectFile;

/* `name` is for messages. */
bool bridge_read_object(Arena *arena, const char *name, Bytes contents, SymbolTable table,
                        ObjectFile *object);
/* Whether the bytes start like a file that bridge_read_object reads. */
bool bridge_is_object(Bytes contents);
/* The name as it was in C++, Rust or D source; itself if it is not mangled, or is over 8 KB. */
const char *bridge_demangle(Arena *arena, const char *name);

#ifdef __cplusplus
}
#endif

#endif
