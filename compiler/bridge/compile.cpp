// One "-cc1" step: clang's front end and LLVM's back end.
#include "compiler/bridge/internal.hpp"

#include <clang/Basic/Stack.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/CompilerInvocation.h>
#include <clang/Frontend/TextDiagnosticBuffer.h>
#include <clang/FrontendTool/Utils.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/BuryPointer.h>
#include <llvm/Support/TimeProfiler.h>
#include <llvm/Support/Timer.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <llvm/Target/RegisterTargetPassConfigCallback.h>

namespace {

// Makes clang use the name on disk, so that a dependency file names something that exists.
class RenamedFile final : public llvm::vfs::File {
public:
    explicit RenamedFile(std::unique_ptr<File> opened) : file(std::move(opened)) {}

    llvm::ErrorOr<llvm::vfs::Status> status() override {
        auto result = file->status();
        if (result) result->ExposesExternalVFSPath = true;
        return result;
    }

    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
    getBuffer(const llvm::Twine &name, int64_t size, bool terminated, bool is_volatile) override {
        return file->getBuffer(name, size, terminated, is_volatile);
    }

    std::error_code close() override {
        return file->close();
    }

private:
    std::unique_ptr<File> file;
};

class CaselessFolder final : public llvm::vfs::ProxyFileSystem {
public:
    CaselessFolder(llvm::IntrusiveRefCntPtr<FileSystem> files, const char *folder)
        : ProxyFileSystem(std::move(files)), prefix(std::string(folder) + "/") {}

    llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override {
        const std::string real = on_disk(path.str());
        auto result = ProxyFileSystem::status(real);
        if (result) result->ExposesExternalVFSPath = real != path.str();
        return result;
    }

    llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
    openFileForRead(const llvm::Twine &path) override {
        const std::string real = on_disk(path.str());
        auto file = ProxyFileSystem::openFileForRead(real);
        if (!file || real == path.str()) return file;
        return std::make_unique<RenamedFile>(std::move(*file));
    }

private:
    // Component by component, because a few names (GL/) are not in lower case.
    std::string on_disk(const std::string &path) {
        llvm::StringRef rest = path;
        if (!rest.consume_front(prefix) || rest.lower() == rest) return path;
        std::string result = prefix;
        for (const llvm::StringRef name : llvm::split(rest, '/'))
            result += (getUnderlyingFS().exists(result + name) ? name.str() : name.lower()) + "/";
        result.pop_back();
        return result;
    }

    std::string prefix;
};

struct FindModule : llvm::PassInfoMixin<FindModule> {
    llvm::PreservedAnalyses run(llvm::Module &module,
                                llvm::ModuleAnalysisManager & /*analyses*/) const {
        *found = &module;
        return llvm::PreservedAnalyses::all();
    }

    llvm::Module **found;
};

bool execute(clang::CompilerInstance &compiler) {
    const clang::FrontendOptions &frontend = compiler.getFrontendOpts();
    const bool traced = !frontend.TimeTracePath.empty();
    if (traced)
        llvm::timeTraceProfilerInitialize(frontend.TimeTraceGranularity, "langc",
                                          frontend.TimeTraceVerbose);
    if (compiler.getCodeGenOpts().TimePasses) {
        compiler.createFrontendTimer();
        compiler.getFrontendTimer().startTimer();
    }
    const bool succeeded = clang::ExecuteCompilerInvocation(&compiler);
    if (compiler.getCodeGenOpts().TimePasses) {
        compiler.getFrontendTimer().stopTimer();
        llvm::TimerGroup::printAll(llvm::errs());
    }
    if (traced)
        if (llvm::Error error = llvm::timeTraceProfilerWrite(frontend.TimeTracePath, ""))
            return FAIL("%s", llvm::toString(std::move(error)).c_str());
    return succeeded;
}

} // namespace

std::unique_ptr<clang::CompilerInstance>
bridge::make_compiler(Strings step, const ClangInputs &inputs,
                      llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files) {
    bridge_start_llvm();
    // How to show diagnostics is among the options, so those about options wait in a buffer.
    clang::DiagnosticOptions early_settings;
    clang::TextDiagnosticBuffer early_messages;
    clang::DiagnosticsEngine early(clang::DiagnosticIDs::create(), early_settings, &early_messages,
                                   /*ShouldOwnClient=*/false);
    auto invocation = std::make_shared<clang::CompilerInvocation>();
    const bool understood = clang::CompilerInvocation::CreateFromArgs(
        *invocation, bridge::view(step).drop_front(2), early, step.items[0]);
    const clang::CodeGenOptions &generation = invocation->getCodeGenOpts();
    has_set_llvm_options |= !invocation->getFrontendOpts().LLVMArgs.empty() ||
                            generation.TimePasses || !generation.DebugPass.empty() ||
                            !generation.LimitFloatPrecision.empty();
    if (inputs.module.data)
        for (clang::FrontendInputFile &input : invocation->getFrontendOpts().Inputs)
            input = {llvm::MemoryBufferRef(bridge::view(inputs.module), step.items[step.count - 1]),
                     input.getKind()};

    auto compiler = std::make_unique<clang::CompilerInstance>(std::move(invocation));

    if (inputs.caseless_folder)
        files = llvm::makeIntrusiveRefCnt<CaselessFolder>(files, inputs.caseless_folder);
    compiler->createVirtualFileSystem(files, &early_messages);
    compiler->createDiagnostics();
    early_messages.FlushDiagnostics(compiler->getDiagnostics());

    return understood ? std::move(compiler) : nullptr;
}

bool bridge_compile(Strings step, const ClangInputs *inputs) {
    clang::noteBottomOfStack();
    std::unique_ptr<clang::CompilerInstance> compiler = bridge::make_compiler(step, *inputs);
    if (!compiler) return false;
    llvm::Module *module = nullptr;
    if (inputs->before_code)
        compiler->getCodeGenOpts().PassBuilderCallbacks.emplace_back(
            [&](llvm::PassBuilder &builder) {
                builder.registerOptimizerLastEPCallback(
                    [&](llvm::ModulePassManager &passes, auto, auto) {
                        passes.addPass(FindModule{{}, &module});
                    });
            });
    const llvm::RegisterTargetPassConfigCallback hook([&](auto &, auto &, auto *) {
        if (module && inputs->before_code(inputs->context, llvm::wrap(module)))
            compiler->getDiagnosticClient().clear();
    });
    const bool succeeded = execute(*compiler);
    llvm::outs().flush();
    llvm::BuryPointer(std::move(compiler));
    return succeeded;
}
