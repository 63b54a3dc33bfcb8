// What the bridge's own files share.
#ifndef LANGC_COMPILER_BRIDGE_INTERNAL_HPP
#define LANGC_COMPILER_BRIDGE_INTERNAL_HPP

#include "compiler/bridge/bridge.h"

extern "C" {
#include "support/file.h"
#include "support/report.h"
}

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <memory>

namespace clang {
class CompilerInstance;
}

namespace bridge {

inline llvm::ArrayRef<const char *> view(Strings list) {
    return {list.items, list.count};
}

inline llvm::StringRef view(Bytes bytes) {
    return {bytes.data, bytes.size};
}

inline const char *keep(Arena *arena, llvm::StringRef text) {
    return text_slice(arena, text.data(), text.size());
}

// Whether a tool in this process may have changed one of LLVM's global options.
extern bool has_set_llvm_options;

// A compiler with the options of a "-cc1" step, or null after reporting.
std::unique_ptr<clang::CompilerInstance> make_compiler(
    Strings step, const ClangInputs &inputs,
    llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files = llvm::vfs::getRealFileSystem());

} // namespace bridge

#endif
