/* Debug information, described as C's so that a debugger's expressions work. Without -g, each of
 * these does nothing. */
#ifndef LANGC_COMPILER_CODEGEN_DEBUG_H
#define LANGC_COMPILER_CODEGEN_DEBUG_H

#include "compiler/codegen/generator.h"

void debug_open(Generator *generator, const SourceFile *source);
void debug_finish(Generator *generator);
void debug_variable(Generator *generator, const MirGlobal *global, LLVMValueRef variable);
void debug_function_begin(Generator *generator, const MirGlobal *global, LLVMValueRef function);

/* Only with -g. Before each instruction: follows scopes, and sets the builder's location. */
void debug_instruction(Generator *generator, const MirInstruction *instruction);

static inline bool debug_wants_names(const Generator *generator) {
    return generator->facts.debug == CLANG_DEBUG_FULL;
}

void debug_name(Generator *generator, const MirInstruction *instruction, LLVMValueRef value);

#endif
