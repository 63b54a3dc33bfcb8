/* From MIR to machine code, through LLVM. */
#ifndef LANGC_COMPILER_CODEGEN_CODEGEN_H
#define LANGC_COMPILER_CODEGEN_CODEGEN_H

#include "compiler/mir/mir.h"

typedef struct Generator Generator;

typedef enum { REQUEST_CODE, REQUEST_CHECK, REQUEST_PREPROCESSING, REQUEST_OTHER } RequestKind;

/* What a "-cc1" step asks for, as far as others than code generation need to know. */
typedef struct {
    RequestKind kind;
    const char *output;
    Strings include_folders;
    bool hides_warnings, warnings_are_errors, is_optimised, has_debug_information;
    Machine machine;
    struct ClangSession *session; /* for reading C headers */
} Request;

/* For the program. `caseless_folder` is as in ClangInputs. NULL after reporting. */
Generator *codegen_open(Arena *arena, Strings step, const Target *target,
                        const char *caseless_folder, Request *request);

typedef struct {
    bool is_freestanding; /* -nostdlib, which the step does not show */
    bool is_for_jit;
    const char *output;
    PointerMap apart;    /* the files whose public definitions have objects of their own */
    const MirFile *part; /* one of those; NULL for the rest of the program */
} ProgramSettings;

/* Says what the next three are about. */
void codegen_choose(Generator *generator, MirModule *module, ProgramSettings settings);
/* Whether it is there even if nothing uses it. */
bool codegen_is_wanted(const Generator *generator, const MirGlobal *global);
/* Whether, if it is used, its definition is read: to be in the object, or to be inlined. */
bool codegen_has_body(const Generator *generator, const MirGlobal *global);
/* A part is declined, and nothing written, if the program would behave differently for it. */
typedef enum { CODE_FAILED, CODE_WRITTEN, CODE_DECLINED } CodeResult;
CodeResult codegen_program(Generator *generator);

/* What -MD asks for, if anything. */
bool codegen_write_dependencies(Generator *generator, Strings files);

/* For compile-time units. One that fails a check calls `fail`, which does not return. */
Generator *codegen_open_host(Arena *arena, void (*fail)(const char *message));
/* An object that defines `globals` under the names that codegen_host_symbol gives. All else that
 * they use has a host_address. It lasts until the next call. */
bool codegen_host_object(Generator *generator, MirModule *module, MirGlobal *const *globals,
                         size_t count, Bytes *object);
const char *codegen_host_symbol(Arena *arena, const MirGlobal *global);

#endif
