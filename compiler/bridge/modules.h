/* What LLVM-C cannot ask of a module, or do to it. */
#ifndef LANGC_COMPILER_BRIDGE_MODULES_H
#define LANGC_COMPILER_BRIDGE_MODULES_H

#include <llvm-c/Types.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

bool bridge_address_is_taken(LLVMBasicBlockRef block);
bool bridge_is_dso_local(LLVMValueRef global);
/* An alias is replaced, and one of LLVM's own lists is erased. */
void bridge_make_declaration(LLVMValueRef global);
void bridge_erase_if_unused(LLVMValueRef global);

#ifdef __cplusplus
}
#endif

#endif
