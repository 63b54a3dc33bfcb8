// Reading command lines as clang does, and asking its driver for compile steps.
#include "compiler/bridge/internal.hpp"

#include <clang/Basic/DiagnosticOptions.h>
#include <clang/Driver/Compilation.h>
#include <clang/Driver/Driver.h>
#include <clang/Driver/Job.h>
#include <clang/Frontend/CompilerInvocation.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Options/Options.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace options = clang::options;

struct ClangFlagReader {
    llvm::opt::InputArgList words;
};

namespace {

class RecordingFiles final : public llvm::vfs::ProxyFileSystem {
public:
    RecordingFiles(Arena *owner, Strings *list)
        : ProxyFileSystem(llvm::vfs::getRealFileSystem()), arena(owner), opened(list) {}

    llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
    openFileForRead(const llvm::Twine &path) override {
        strings_add(arena, opened, bridge::keep(arena, path.str()));
        return ProxyFileSystem::openFileForRead(path);
    }

private:
    Arena *arena;
    Strings *opened;
};

ClangFlagKind kind_of(const llvm::opt::Option &option) {
    if (option.matches(options::OPT_INPUT)) return CLANG_FLAG_INPUT;
    if (option.matches(options::OPT_UNKNOWN)) return CLANG_FLAG_UNKNOWN;
    if (option.matches(options::OPT_Action_Group)) return CLANG_FLAG_ACTION;
    const bool links = option.matches(options::OPT_Link_Group) ||
                       option.hasFlag(options::LinkerInput) || option.hasFlag(options::LinkOption);
    return links ? CLANG_FLAG_LINK : CLANG_FLAG_OTHER;
}

void collect_steps(Arena *arena, const clang::driver::Compilation &compilation, ClangSteps *steps) {
    const llvm::SmallPtrSet<const clang::driver::Action *, 8> last(compilation.getActions().begin(),
                                                                   compilation.getActions().end());
    const llvm::StringSet<> temporaries(llvm::from_range, compilation.getTempFiles());
    for (const clang::driver::Command &job : compilation.getJobs()) {
        ClangStep step = {};
        strings_add(arena, &step.words, text_copy(arena, job.getExecutable()));
        for (const char *word : job.getArguments())
            strings_add(arena, &step.words, text_copy(arena, word));
        step.ends_source = last.contains(&job.getSource());
        for (const std::string &output : job.getOutputFilenames())
            step.makes_temporary |= temporaries.contains(output);
        VECTOR_PUSH(arena, steps, step);
    }
}

} // namespace

bool bridge_expand_response_files(Arena *arena, Strings words, Strings *expanded, Strings *files) {
    llvm::BumpPtrAllocator storage;
    llvm::SmallVector<const char *, 64> result(bridge::view(words));
    llvm::cl::ExpansionContext expansion(storage, llvm::cl::TokenizeGNUCommandLine);
    RecordingFiles recording(arena, files);
    if (files) expansion.setVFS(&recording);
    if (llvm::Error error = expansion.expandResponseFiles(result))
        return FAIL("%s", llvm::toString(std::move(error)).c_str());
    for (const char *word : result) strings_add(arena, expanded, text_copy(arena, word));
    return true;
}

ClangFlagReader *bridge_flag_reader(Strings words) {
    return new ClangFlagReader{{bridge::view(words).begin(), bridge::view(words).end()}};
}

ClangFlag bridge_read_flag(Arena *arena, const ClangFlagReader *reader, size_t index) {
    const llvm::opt::OptTable &table = clang::getDriverOptTable();
    const llvm::opt::Visibility visibility(options::ClangOption);
    auto next = static_cast<unsigned>(index);
    const std::unique_ptr<llvm::opt::Arg> parsed =
        table.ParseOneArg(reader->words, next, visibility);
    ClangFlag flag = {CLANG_FLAG_INCOMPLETE, nullptr, {}, next - index};
    if (!parsed) return flag;
    flag.kind = kind_of(parsed->getOption());
    for (const char *value : parsed->getValues())
        strings_add(arena, &flag.values, text_copy(arena, value));
    std::string nearest;
    if (flag.kind != CLANG_FLAG_UNKNOWN)
        flag.name = bridge::keep(arena, parsed->getOption().getPrefixedName());
    else if (table.findNearest(parsed->getSpelling(), nearest, visibility) <= 2)
        flag.name = bridge::keep(arena, nearest);
    return flag;
}

bool bridge_clang_steps(Arena *arena, Strings command, ClangSteps *steps) {
    const std::unique_ptr<clang::DiagnosticOptions> settings =
        clang::CreateAndPopulateDiagOpts(bridge::view(command));
    clang::DiagnosticsEngine diagnostics(clang::DiagnosticIDs::create(), *settings,
                                         new clang::TextDiagnosticPrinter(llvm::errs(), *settings));
    const auto files = llvm::vfs::getRealFileSystem();
    // Unknown warning options are the front end's to report.
    clang::ProcessWarningOptions(diagnostics, *settings, *files, /*ReportDiags=*/false);
    clang::driver::Driver driver(command.items[0], "", diagnostics, "langc", files);
    driver.setCheckInputsExist(false);
    const std::unique_ptr<clang::driver::Compilation> compilation(
        driver.BuildCompilation(bridge::view(command)));
    llvm::outs().flush();
    if (!compilation || compilation->containsError() || diagnostics.hasErrorOccurred())
        return false;
    collect_steps(arena, *compilation, steps);
    return true;
}
