#include "compiler/bridge/precompiled.h"

#include "compiler/bridge/internal.hpp"

#include <clang/Basic/Stack.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/FrontendTool/Utils.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/BuryPointer.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace {

// These exist only in memory.
constexpr const char *text_path = "/langc-preamble/text.h";
constexpr const char *precompiled_path = "/langc-preamble/text.pch";

class WatchedFiles final : public llvm::vfs::ProxyFileSystem {
public:
    WatchedFiles(llvm::IntrusiveRefCntPtr<FileSystem> files, PrecompileWatch watcher)
        : ProxyFileSystem(std::move(files)), watch(watcher) {}

    llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override {
        watch.on_lookup(watch.context, path.str().c_str());
        return ProxyFileSystem::status(path);
    }

    llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
    openFileForRead(const llvm::Twine &path) override {
        watch.on_lookup(watch.context, path.str().c_str());
        return ProxyFileSystem::openFileForRead(path);
    }

private:
    PrecompileWatch watch;
};

class Silence final : public clang::DiagnosticConsumer {
public:
    void HandleDiagnostic(clang::DiagnosticsEngine::Level /*level*/,
                          const clang::Diagnostic & /*diagnostic*/) override {
        NumErrors++;
    }
};

bool try_with(clang::CompilerInstance &compiler, const char *text, Bytes precompiled) {
    auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
    memory->addFile(text_path, 0, llvm::MemoryBuffer::getMemBuffer(text));
    if (precompiled.data)
        memory->addFile(precompiled_path, 0,
                        llvm::MemoryBuffer::getMemBuffer(bridge::view(precompiled), "", false));
    auto files =
        llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(compiler.getVirtualFileSystemPtr());
    files->pushOverlay(memory);
    compiler.setVirtualFileSystem(files);
    compiler.getDiagnosticOpts().ShowCarets = false; // with them goes the count of errors
    compiler.getDiagnostics().setClient(new Silence);
    clang::noteBottomOfStack();
    return clang::ExecuteCompilerInvocation(&compiler);
}

} // namespace

bool bridge_precompile(Strings step, const ClangInputs *inputs, const char *text,
                       PrecompileWatch watch) {
    const auto compiler = bridge::make_compiler(
        step, *inputs,
        llvm::makeIntrusiveRefCnt<WatchedFiles>(llvm::vfs::getRealFileSystem(), watch));
    if (!compiler) return false;
    clang::FrontendOptions &frontend = compiler->getFrontendOpts();
    frontend.ProgramAction = clang::frontend::GeneratePCH;
    frontend.Inputs = {{text_path, frontend.Inputs[0].getKind().getHeader()}};
    frontend.DisableFree = false;
    const bool succeeded = try_with(*compiler, text, {});
    if (compiler->hasPreprocessor())
        for (const auto &name : compiler->getPreprocessor().getIdentifierTable())
            watch.on_name(watch.context, {name.getKeyData(), name.getKeyLength()});
    return succeeded;
}

bool bridge_compile_after(Strings step, const ClangInputs *inputs, const char *text,
                          Bytes precompiled, size_t skipped) {
    auto compiler = bridge::make_compiler(step, *inputs);
    if (!compiler) return false;
    clang::PreprocessorOptions &options = compiler->getPreprocessorOpts();
    options.ImplicitPCHInclude = precompiled_path;
    options.PrecompiledPreambleBytes = {skipped, true};
    options.DisablePCHOrModuleValidation = clang::DisableValidationForModuleKind::PCH;
    const bool succeeded = try_with(*compiler, text, precompiled);
    llvm::BuryPointer(std::move(compiler));
    return succeeded;
}
