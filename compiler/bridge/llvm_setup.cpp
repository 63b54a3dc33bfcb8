// Which parts of LLVM are in langc.
//
// Debian's static libraries refer to parts that no langc target uses. Defining those symbols here
// keeps the parts out of the executable, and with them their start-up work and their shared
// libraries (z3, libxml2).
#include "compiler/bridge/internal.hpp"

#include <llvm/Config/llvm-config.h>
#include <llvm/Plugins/PassPlugin.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SMTAPI.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/WindowsManifest/WindowsManifestMerger.h>

#include <cstdlib>

const char *bridge_llvm_version(void) {
    return LLVM_VERSION_STRING;
}

void bridge_start_llvm() {
    llvm::InitializeAllTargets();
    llvm::InitializeAllTargetMCs();
    llvm::InitializeAllAsmPrinters();
    llvm::InitializeAllAsmParsers();
    llvm::remove_fatal_error_handler();
    llvm::install_fatal_error_handler([](void *, const char *reason, bool) {
        report_error("%s", reason);
        std::_Exit(EXIT_FAILURE);
    });
}

// Back ends. The definitions are weak: those that cmake/Llvm.cmake links take their place.
#define LLVM_TARGET(name) \
    extern "C" __attribute__((weak)) void LLVMInitialize##name##TargetInfo() {} \
    extern "C" __attribute__((weak)) void LLVMInitialize##name##Target() {} \
    extern "C" __attribute__((weak)) void LLVMInitialize##name##TargetMC() {}
#include <llvm/Config/Targets.def>
#define LLVM_ASM_PRINTER(name) \
    extern "C" __attribute__((weak)) void LLVMInitialize##name##AsmPrinter() {}
#include <llvm/Config/AsmPrinters.def>
#define LLVM_ASM_PARSER(name) \
    extern "C" __attribute__((weak)) void LLVMInitialize##name##AsmParser() {}
#include <llvm/Config/AsmParsers.def>

// Polly, which does nothing unless asked through -mllvm.
llvm::PassPluginLibraryInfo getPollyPluginInfo() { // NOLINT(misc-use-internal-linkage)
    return {LLVM_PLUGIN_API_VERSION, "none", "", [](llvm::PassBuilder &) {}};
}

// The static analyser's optional cross-check.
llvm::SMTSolverRef llvm::CreateZ3Solver() {
    llvm::reportFatalUsageError("langc does not include the Z3 solver");
}
void llvm::SMTSolver::dump() const {}

// Merging manifests, which only lld-link's own command line can ask for.
namespace llvm::windows_manifest {
class WindowsManifestMerger::WindowsManifestMergerImpl {};
bool isAvailable() {
    return false;
}
WindowsManifestMerger::WindowsManifestMerger() = default;
WindowsManifestMerger::~WindowsManifestMerger() = default;
Error WindowsManifestMerger::merge(MemoryBufferRef /*manifest*/) {
    return createStringError("langc does not merge manifests");
}
std::unique_ptr<MemoryBuffer> WindowsManifestMerger::getMergedManifest() {
    return nullptr;
}
} // namespace llvm::windows_manifest
