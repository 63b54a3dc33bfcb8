/* A "-cc1" step whose module comes from us and not from clang's front end. clang still reads the
 * flags, says how C passes each type, and runs LLVM, so every flag means what it does for C.
 *
 * As with the tools in bridge.h, use it in a process that exists for the one job. */
#ifndef LANGC_COMPILER_BRIDGE_SESSION_H
#define LANGC_COMPILER_BRIDGE_SESSION_H

#ifdef __cplusplus
extern "C" {
#endif

#include "compiler/bridge/headers.h"

#include <llvm-c/Types.h>
#include <stdint.h>

typedef enum { CLANG_GENERATES, CLANG_CHECKS, CLANG_PREPROCESSES, CLANG_DOES_OTHER } ClangAction;
typedef enum { CLANG_DEBUG_NONE, CLANG_DEBUG_LINES, CLANG_DEBUG_FULL } ClangDebug;

/* How the flags came out. Sizes and alignments are in bytes. */
typedef struct {
    ClangAction action;
    const char *output;
    Strings include_folders;
    ClangDebug debug;
    const char *compilation_folder, *split_debug_file;
    bool is_optimised, is_freestanding, is_for_shared_library, hides_symbols;
    bool hides_warnings, warnings_are_errors;

    unsigned pointer_size, long_size;
    bool char_is_signed;
    unsigned int64_alignment, int128_alignment, float64_alignment, float128_alignment;
    unsigned vector_alignment_limit;
    unsigned va_list_size, va_list_alignment;
    bool va_list_is_array, has_float128, has_scalable_vectors;
} ClangFacts;

/* NULL after reporting. */
ClangSession *bridge_session_open(Arena *arena, Strings step, const char *caseless_folder,
                                  ClangFacts *facts);
/* A path with -fdebug-prefix-map applied. */
const char *bridge_remap_path(Arena *arena, const ClangSession *session, const char *path);
/* What -MD asks for, if anything. */
bool bridge_write_dependencies(ClangSession *session, Strings files);

/* One module at a time. The caller owns it once it has ended. */
LLVMModuleRef bridge_module_begin(ClangSession *session, const char *name);
/* Lets the module use what the headers define. Only with `has_all` does it get their external
 * definitions. */
void bridge_module_add_headers(ClangSession *session, bool has_all);
LLVMValueRef bridge_c_address(ClangSession *session, void *declaration);
void bridge_module_end(ClangSession *session);
/* Optimises the module, and writes what the step asks for to `path`. Errors go to its context's
 * handler. */
bool bridge_module_emit(ClangSession *session, LLVMModuleRef module, const char *path);

/* Gives a definition the attributes that the flags give a C function. */
void bridge_set_function_attributes(ClangSession *session, LLVMValueRef function);
void bridge_set_dso_local(LLVMValueRef global, bool is_local);
/* Unlike LLVMSetInitializer, with a value of any type. */
void bridge_replace_initializer(LLVMValueRef global, LLVMValueRef value);
/* What is wrong with the constraints of inline assembly, or NULL. */
const char *bridge_check_constraints(Arena *arena, LLVMTypeRef type, const char *constraints);
/* The "srcloc" of the inline assembly that a diagnostic is about, or 0. */
uint64_t bridge_diagnostic_source(LLVMDiagnosticInfoRef diagnostic);

/* C's types. */

CType bridge_type_void(ClangSession *session);
CType bridge_type_pointer(ClangSession *session);
CType bridge_type_va_list(ClangSession *session);
/* One bit is _Bool. */
CType bridge_type_integer(ClangSession *session, unsigned bits, bool is_signed);
CType bridge_type_float(ClangSession *session, unsigned bits);
CType bridge_type_array(ClangSession *session, CType element, uint64_t length);
CType bridge_type_vector(ClangSession *session, CType element, unsigned length);
CType bridge_type_struct(ClangSession *session, const CType *fields, size_t count, bool is_union,
                         bool is_packed);

typedef enum {
    PASS_NOTHING,
    PASS_PIECES,   /* as the values that lie at those offsets */
    PASS_ADDRESS,  /* of a copy; for a result, of where it goes */
    PASS_ON_STACK, /* byval */
} PassingKind;

typedef struct {
    LLVMTypeRef type;
    uint64_t offset;
} Piece;

typedef struct {
    PassingKind kind;
    VECTOR(Piece) pieces;
    LLVMTypeRef whole;     /* what a function returns for those pieces */
    LLVMTypeRef padding;   /* an unused argument before it, or NULL */
    const char *extension; /* the attribute that says how it fills a register, or NULL */
    bool is_in_register;
    unsigned alignment; /* of the copy, or of the pieces on the stack if that is not the usual */
} Passing;

/* How C passes `types`: a result, then arguments, of which `fixed` come before the `...`, or all if
 * it is negative. Returns the calling convention. Needs a module. */
unsigned bridge_arrange_call(Arena *arena, ClangSession *session, const CType *types, size_t count,
                             int fixed, bool is_stdcall, Passing *passings);
/* Adds `static type name(va_list *list) { return va_arg(*list, type); }` to the module. */
LLVMValueRef bridge_add_va_arg(ClangSession *session, const char *name, CType type);

#ifdef __cplusplus
}
#endif

#endif
