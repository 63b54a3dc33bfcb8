/* What debug.c and debug_types.c share. */
#ifndef LANGC_COMPILER_CODEGEN_DEBUG_TYPES_H
#define LANGC_COMPILER_CODEGEN_DEBUG_TYPES_H

#include "compiler/codegen/debug.h"

#include <llvm-c/DebugInfo.h>

typedef struct {
    LLVMMetadataRef scope;
    unsigned depth;
} DebugScope;

typedef struct {
    const Type *type;
    LLVMMetadataRef placeholder;
} Unfinished;

struct DebugInfo {
    LLVMDIBuilderRef builder;
    LLVMMetadataRef unit, main_file;
    PointerMap files, types;
    VECTOR(Unfinished) unfinished;

    LLVMMetadataRef file; /* of the current function */
    const SourceFile *source;
    unsigned line, column;
    DebugScope current;
    VECTOR(DebugScope) outer;
};

/* NULL for void. */
LLVMMetadataRef debug_type(Generator *generator, const Type *type);
/* Describes the named structs, which debug_type leaves for later as they may lead to each other. */
void debug_finish_types(Generator *generator);

#endif
