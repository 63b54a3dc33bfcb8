/* Inline assembly, with LLVM's operand syntax and constraints. */
#ifndef LANGC_COMPILER_LANG_LOWER_ASSEMBLY_H
#define LANGC_COMPILER_LANG_LOWER_ASSEMBLY_H

#include "compiler/lang/lower/lowering.h"

/* asm([type,] text [, constraints, operands...]) */
Value lower_assembly(Lowering *lower, const Node *call);
/* Reports anything in a naked function's body that would need a stack frame. */
void check_naked_body(Lowering *lower, const MirGlobal *function);

#endif
