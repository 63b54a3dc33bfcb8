// Surviving the parts of LLVM that trust their input.
#ifndef LANGC_COMPILER_BRIDGE_GUARD_HPP
#define LANGC_COMPILER_BRIDGE_GUARD_HPP

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

namespace bridge {

// Does work on a file. Its error, fatal error or crash is reported as "cannot VERB NAME: ...".
bool guarded(const char *verb, const char *name, llvm::function_ref<llvm::Error()> work);

} // namespace bridge

#endif
