// The flags of a step, and LLVM's back end as clang runs it.
#include "compiler/bridge/session.hpp"

#include <clang/AST/GlobalDecl.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/CodeGen/BackendUtil.h>
#include <clang/CodeGen/CodeGenABITypes.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>

namespace {

std::optional<clang::BackendAction> backend_action(const clang::CompilerInstance &compiler) {
    switch (compiler.getFrontendOpts().ProgramAction) {
    case clang::frontend::EmitObj: return clang::Backend_EmitObj;
    case clang::frontend::EmitAssembly: return clang::Backend_EmitAssembly;
    case clang::frontend::EmitBC: return clang::Backend_EmitBC;
    case clang::frontend::EmitLLVM: return clang::Backend_EmitLL;
    default: return std::nullopt;
    }
}

ClangAction action_of(const clang::CompilerInstance &compiler) {
    switch (compiler.getFrontendOpts().ProgramAction) {
    case clang::frontend::ParseSyntaxOnly:
    case clang::frontend::RunPreprocessorOnly: return CLANG_CHECKS;
    case clang::frontend::PrintPreprocessedInput: return CLANG_PREPROCESSES;
    default: return backend_action(compiler) ? CLANG_GENERATES : CLANG_DOES_OTHER;
    }
}

bool wants_gcov(const clang::CodeGenOptions &code) {
    return !code.CoverageNotesFile.empty() || !code.CoverageDataFile.empty();
}

void name_gcov_files(const clang::CodeGenOptions &code, llvm::Module &module) {
    llvm::LLVMContext &context = module.getContext();
    for (llvm::DICompileUnit *unit : module.debug_compile_units())
        module.getOrInsertNamedMetadata("llvm.gcov")
            ->addOperand(llvm::MDNode::get(
                context, {llvm::MDString::get(context, code.CoverageNotesFile),
                          llvm::MDString::get(context, code.CoverageDataFile), unit}));
}

void read_flags(Arena *arena, const clang::CompilerInstance &compiler, ClangFacts *facts) {
    const clang::CodeGenOptions &code = compiler.getCodeGenOpts();
    const clang::LangOptions &language = compiler.getLangOpts();
    facts->action = action_of(compiler);
    facts->output = bridge::keep(arena, compiler.getFrontendOpts().OutputFile);
    for (const auto &entry : compiler.getHeaderSearchOpts().UserEntries)
        if (entry.Group == clang::frontend::Angled || entry.Group == clang::frontend::Quoted)
            strings_add(arena, &facts->include_folders, bridge::keep(arena, entry.Path));
    if (code.getDebugInfo() > llvm::codegenoptions::LocTrackingOnly || wants_gcov(code))
        facts->debug = code.hasReducedDebugInfo() ? CLANG_DEBUG_FULL : CLANG_DEBUG_LINES;
    facts->compilation_folder = bridge::keep(arena, code.DebugCompilationDir);
    facts->split_debug_file = bridge::keep(arena, code.SplitDwarfFile);
    facts->is_optimised = code.OptimizationLevel > 0;
    facts->is_freestanding = language.Freestanding;
    facts->is_for_shared_library = language.PICLevel && !language.PIE;
    facts->hides_symbols = language.getValueVisibilityMode() == clang::HiddenVisibility;
    facts->hides_warnings = compiler.getDiagnostics().getIgnoreAllWarnings();
    facts->warnings_are_errors = compiler.getDiagnostics().getWarningsAsErrors();
}

void read_target(ClangSession *session, ClangFacts *facts) {
    const clang::TargetInfo &target = session->compiler->getTarget();
    const clang::ASTContext &ast = *session->ast;
    facts->pointer_size = static_cast<unsigned>(target.getPointerWidth(clang::LangAS::Default) / 8);
    facts->long_size = target.getLongWidth() / 8;
    facts->char_is_signed = ast.getLangOpts().CharIsSigned;
    facts->int64_alignment = target.getLongLongAlign() / 8;
    facts->int128_alignment =
        target.hasInt128Type() ? target.getInt128Align() / 8 : facts->int64_alignment;
    facts->float64_alignment = target.getDoubleAlign() / 8;
    const auto quad = clang::QualType::getFromOpaquePtr(bridge_type_float(session, 128));
    facts->float128_alignment = ast.getTypeAlign(quad) / 8;
    facts->has_float128 = target.hasFloat128Type() || quad == ast.LongDoubleTy;
    facts->vector_alignment_limit = target.getMaxVectorAlign() / 8;
    facts->has_scalable_vectors = target.hasFeature("sve") || target.hasFeature("v");
    const clang::QualType list = ast.getBuiltinVaListType();
    facts->va_list_size = static_cast<unsigned>(ast.getTypeSize(list) / 8);
    facts->va_list_alignment = ast.getTypeAlign(list) / 8;
    facts->va_list_is_array = list->isArrayType();
}

void apply_llvm_flags(const std::vector<std::string> &flags) {
    std::vector<const char *> words = {"langc (-mllvm)"};
    for (const std::string &flag : flags) words.push_back(flag.c_str());
    if (!flags.empty())
        llvm::cl::ParseCommandLineOptions(static_cast<int>(words.size()), words.data());
}

} // namespace

ClangSession *bridge_session_open(Arena *arena, Strings step, const char *caseless_folder,
                                  ClangFacts *facts) {
    auto session = std::make_unique<ClangSession>();
    session->compiler = bridge::make_compiler(step, {{}, caseless_folder, nullptr, nullptr});
    if (!session->compiler || !session->compiler->createTarget()) return nullptr;
    clang::CompilerInstance &compiler = *session->compiler;
    compiler.createFileManager();
    compiler.createSourceManager();
    session->ast = llvm::makeIntrusiveRefCnt<clang::ASTContext>(
        compiler.getLangOpts(), compiler.getSourceManager(), session->identifiers,
        session->selectors, session->builtins, clang::TU_Complete);
    session->ast->InitBuiltinTypes(compiler.getTarget());
    session->context.setDiscardValueNames(true);
    compiler.getCodeGenOpts().TimePasses = false; // its timers belong to clang's front end
    if (!compiler.getDependencyOutputOpts().OutputFile.empty()) {
        session->dependencies =
            std::make_unique<clang::DependencyFileGenerator>(compiler.getDependencyOutputOpts());
        session->dependencies->maybeAddDependency(step.items[step.count - 1], false, false, false,
                                                  false);
    }
    apply_llvm_flags(compiler.getFrontendOpts().LLVMArgs);
    read_flags(arena, compiler, facts);
    read_target(session.get(), facts);
    return session.release();
}

const char *bridge_remap_path(Arena *arena, const ClangSession *session, const char *path) {
    llvm::SmallString<256> result(path);
    for (const auto &[from, to] : llvm::reverse(session->compiler->getCodeGenOpts().DebugPrefixMap))
        if (llvm::sys::path::replace_path_prefix(result, from, to)) break;
    return bridge::keep(arena, result);
}

bool bridge_write_dependencies(ClangSession *session, Strings files) {
    if (!session->dependencies) return true;
    for (const char *file : bridge::view(files))
        session->dependencies->maybeAddDependency(file, false, false, false, false);
    session->dependencies->finishedMainFile(session->compiler->getDiagnostics());
    return !session->compiler->getDiagnostics().hasErrorOccurred();
}

LLVMModuleRef bridge_module_begin(ClangSession *session, const char *name) {
    clang::CompilerInstance &compiler = *session->compiler;
    session->generator_options = compiler.getCodeGenOpts();
    session->generator_options.setDebugInfo(
        llvm::codegenoptions::NoDebugInfo); // that is ours to make
    /* With these, clang would make an empty compile unit of its own for gcov. */
    session->generator_options.CoverageNotesFile.clear();
    session->generator_options.CoverageDataFile.clear();
    session->generator_options.MainFileName = name;
    session->generator = clang::CreateLLVMCodeGen(
        compiler.getDiagnostics(), name, compiler.getVirtualFileSystemPtr(),
        compiler.getHeaderSearchOpts(), compiler.getPreprocessorOpts(), session->generator_options,
        session->context);
    session->generator->Initialize(*session->ast);
    return llvm::wrap(session->generator->GetModule());
}

void bridge_module_add_headers(ClangSession *session, bool has_all) {
    for (clang::Decl *declaration : session->declarations) {
        auto *variable = llvm::dyn_cast<clang::VarDecl>(declaration);
        if (!variable && !declaration->hasBody()) continue;
        if (!has_all && session->ast->DeclMustBeEmitted(declaration) &&
            llvm::cast<clang::NamedDecl>(declaration)->isExternallyVisible())
            continue;
        session->generator->HandleTopLevelDecl(clang::DeclGroupRef(declaration));
        if (variable && variable == variable->getActingDefinition())
            session->generator->CompleteTentativeDefinition(variable);
    }
}

LLVMValueRef bridge_c_address(ClangSession *session, void *declaration) {
    auto *value = static_cast<clang::Decl *>(declaration);
    auto *function = llvm::dyn_cast<clang::FunctionDecl>(value);
    const clang::GlobalDecl global = function
                                         ? clang::GlobalDecl(function)
                                         : clang::GlobalDecl(llvm::cast<clang::VarDecl>(value));
    return llvm::wrap(session->generator->GetAddrOfGlobal(global, false));
}

void bridge_module_end(ClangSession *session) {
    session->generator->HandleTranslationUnit(*session->ast);
    llvm::BuryPointer(session->generator->ReleaseModule().release());
    session->generator.reset();
}

bool bridge_module_emit(ClangSession *session, LLVMModuleRef module, const char *path) {
    clang::CompilerInstance &compiler = *session->compiler;
    compiler.getFrontendOpts().OutputFile = path;
    auto output = compiler.createDefaultOutputFile();
    if (!output) return false;
    if (wants_gcov(compiler.getCodeGenOpts()))
        name_gcov_files(compiler.getCodeGenOpts(), *llvm::unwrap(module));
    clang::emitBackendOutput(compiler, compiler.getCodeGenOpts(),
                             compiler.getTarget().getDataLayoutString(), llvm::unwrap(module),
                             backend_action(compiler).value_or(clang::Backend_EmitNothing),
                             compiler.getVirtualFileSystemPtr(), std::move(output));
    compiler.clearOutputFiles(/*EraseFiles=*/false);
    llvm::outs().flush();
    return !compiler.getDiagnostics().hasErrorOccurred();
}

void bridge_set_function_attributes(ClangSession *session, LLVMValueRef function) {
    const clang::LangOptions &language = session->compiler->getLangOpts();
    llvm::AttrBuilder attributes(session->context);
    clang::CodeGen::addDefaultFunctionDefinitionAttributes(session->generator->CGM(), attributes);
    attributes.addAttribute(llvm::Attribute::NoUnwind);
    attributes.addUWTableAttr(
        static_cast<llvm::UWTableKind>(session->generator_options.UnwindTables));
    if (language.getStackProtector() == clang::LangOptions::SSPOn)
        attributes.addAttribute(llvm::Attribute::StackProtect);
    if (language.getStackProtector() == clang::LangOptions::SSPStrong)
        attributes.addAttribute(llvm::Attribute::StackProtectStrong);
    if (language.getStackProtector() == clang::LangOptions::SSPReq)
        attributes.addAttribute(llvm::Attribute::StackProtectReq);
    if (session->generator_options.StackClashProtector)
        attributes.addAttribute("probe-stack", "inline-asm");
    if (language.Sanitize.has(clang::SanitizerKind::Address))
        attributes.addAttribute(llvm::Attribute::SanitizeAddress);
    llvm::unwrap<llvm::Function>(function)->addFnAttrs(attributes);
}

void bridge_set_dso_local(LLVMValueRef global, bool is_local) {
    llvm::unwrap<llvm::GlobalValue>(global)->setDSOLocal(is_local);
}

void bridge_replace_initializer(LLVMValueRef global, LLVMValueRef value) {
    llvm::unwrap<llvm::GlobalVariable>(global)->replaceInitializer(
        llvm::unwrap<llvm::Constant>(value));
}

const char *bridge_check_constraints(Arena *arena, LLVMTypeRef type, const char *constraints) {
    llvm::Error error =
        llvm::InlineAsm::verify(llvm::unwrap<llvm::FunctionType>(type), constraints);
    return error ? bridge::keep(arena, llvm::toString(std::move(error))) : nullptr;
}

uint64_t bridge_diagnostic_source(LLVMDiagnosticInfoRef diagnostic) {
    const llvm::DiagnosticInfo *info = llvm::unwrap(diagnostic);
    if (const auto *assembler = llvm::dyn_cast<llvm::DiagnosticInfoSrcMgr>(info))
        return assembler->getLocCookie();
    const auto *operands = llvm::dyn_cast<llvm::DiagnosticInfoInlineAsm>(info);
    return operands ? operands->getLocCookie() : 0;
}
