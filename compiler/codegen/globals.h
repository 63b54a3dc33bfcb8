/* Functions and variables as symbols.
 *
 * Every object has the code of all that its file imports. Each public definition is therefore in a
 * group named for it and for its file: the linker keeps one of the copies, and still refuses two
 * files that define the same name. */
#ifndef LANGC_COMPILER_CODEGEN_GLOBALS_H
#define LANGC_COMPILER_CODEGEN_GLOBALS_H

#include "compiler/codegen/generator.h"

/* Whether it is a public definition that goes in another of the objects for this file. */
bool is_elsewhere(const Generator *generator, const MirGlobal *global);
/* Declares it when first asked, and leaves its definition to globals_define_pending. */
LLVMValueRef global_address(Generator *generator, const MirGlobal *global);
void globals_define_pending(Generator *generator);
/* Whether nothing could tell the module's local definitions from another module's copies of them:
 * none is a variable, or has an address that may be compared. */
bool globals_can_be_copied(Generator *generator);

/* Lets each object define it, and the linker choose any. */
void make_mergeable(Generator *generator, LLVMValueRef global, LLVMLinkage linkage, bool is_hidden);
/* A variable of ours that starts as `value`. */
LLVMValueRef add_variable(Generator *generator, const char *name, LLVMValueRef value);

#endif
