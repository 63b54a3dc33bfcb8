// An incremental parser for C, and the meanings of names.
#include "compiler/bridge/session.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Lookup.h>

namespace {

// Incremental processing keeps the parser alive at the end of its input. While it is on, clang
// never forgets a local name of C, so it is on only between inputs.
class InputEnds final : public clang::PPCallbacks {
public:
    explicit InputEnds(clang::Preprocessor &owner) : preprocessor(owner) {}

    void FileChanged(clang::SourceLocation place, FileChangeReason /*reason*/,
                     clang::SrcMgr::CharacteristicKind /*kind*/,
                     clang::FileID /*previous*/) override {
        preprocessor.enableIncrementalProcessing(
            preprocessor.getSourceManager().isWrittenInMainFile(place));
    }

private:
    clang::Preprocessor &preprocessor;
};

std::vector<clang::Decl *> parse_rest(ClangSession *session) {
    std::vector<clang::Decl *> parsed;
    clang::Parser::DeclGroupPtrTy group;
    auto state = clang::Sema::ModuleImportState::NotACXX20Module;
    while (!session->parser->ParseTopLevelDecl(group, state))
        if (group && !llvm::isa<clang::EmptyDecl>(*group.get().begin()))
            llvm::append_range(parsed, group.get());
    return parsed;
}

// What the preprocessor takes from outside the headers' text.
class OutsideInputs : public clang::PPCallbacks {
public:
    explicit OutsideInputs(ClangSession &watched) : session(watched) {}

    void HasInclude(clang::SourceLocation, llvm::StringRef, bool, clang::OptionalFileEntryRef file,
                    clang::SrcMgr::CharacteristicKind) override {
        session.probed_files += file ? '1' : '0';
    }

    void EmbedDirective(clang::SourceLocation, llvm::StringRef, bool, clang::OptionalFileEntryRef,
                        const clang::LexEmbedParametersResult &) override {
        session.has_unseen_inputs = true;
    }

    void MacroExpands(const clang::Token &name, const clang::MacroDefinition &macro,
                      clang::SourceRange, const clang::MacroArgs *) override {
        if (macro.getMacroInfo()->isBuiltinMacro())
            session.has_unseen_inputs |= llvm::is_contained(
                {"__DATE__", "__TIME__", "__TIMESTAMP__", "__BASE_FILE__", "__has_embed"},
                name.getIdentifierInfo()->getName());
    }

private:
    ClangSession &session;
};

void start_parser(ClangSession *session) {
    clang::CompilerInstance &compiler = *session->compiler;
    // Only with a file for its main one does clang look in the working folder.
    clang::SourceManager &sources = compiler.getSourceManager();
    const llvm::StringRef input = compiler.getFrontendOpts().Inputs[0].getFile();
    const clang::FileEntryRef main =
        compiler.getFileManager().getVirtualFileRef(input == "-" ? "<stdin>" : input, 0, 0);
    sources.overrideFileContents(main, llvm::MemoryBuffer::getMemBuffer(""));
    sources.setMainFileID(sources.createFileID(main, {}, clang::SrcMgr::C_User));
    compiler.getDependencyOutputOpts().OutputFile.clear(); // the session has a writer of its own
    compiler.createPreprocessor(clang::TU_Complete);
    clang::Preprocessor &preprocessor = compiler.getPreprocessor();
    if (session->dependencies) session->dependencies->attachToPreprocessor(preprocessor);
    preprocessor.addPPCallbacks(std::make_unique<InputEnds>(preprocessor));
    preprocessor.addPPCallbacks(std::make_unique<OutsideInputs>(*session));
    preprocessor.getBuiltinInfo().initializeBuiltins(preprocessor.getIdentifierTable(),
                                                     compiler.getLangOpts());
    compiler.getDiagnostics().setIgnoreAllWarnings(true);
    compiler.getDiagnosticClient().BeginSourceFile(compiler.getLangOpts(), &preprocessor);
    compiler.createASTContext();
    session->ast = &compiler.getASTContext();
    compiler.setASTConsumer(std::make_unique<clang::ASTConsumer>());
    compiler.createSema(clang::TU_Complete, nullptr);
    session->parser = std::make_unique<clang::Parser>(preprocessor, compiler.getSema(), false);
    preprocessor.EnterMainSourceFile();
    session->parser->Initialize();
    session->declarations = parse_rest(session);
}

std::vector<clang::Decl *> parse(ClangSession *session, const std::string &text) {
    clang::SourceManager &sources = session->compiler->getSourceManager();
    const clang::SourceLocation start = sources.getLocForStartOfFile(sources.getMainFileID());
    // The semicolon keeps the parser from looking ahead to the end while it is still in a function.
    const clang::FileID file =
        sources.createFileID(llvm::MemoryBuffer::getMemBufferCopy(text + "\n;\n", "<import>"),
                             clang::SrcMgr::C_User, 0, 0, start);
    session->compiler->getPreprocessor().EnterSourceFile(file, nullptr, start);
    session->parser->ConsumeToken(); // the end of what came before
    return parse_rest(session);
}

// The one declaration in `before` NAME `after`, with a name of its own, or null if it has any
// error.
template <typename Kind>
Kind *try_parse(ClangSession *session, const std::string &before, const std::string &after) {
    clang::DiagnosticsEngine &diagnostics = session->compiler->getDiagnostics();
    const clang::DiagnosticErrorTrap errors(diagnostics);
    diagnostics.setSuppressAllDiagnostics(true);
    const auto parsed =
        parse(session, before + " __langc_" + std::to_string(session->probes++) + after);
    diagnostics.setSuppressAllDiagnostics(false);
    return parsed.size() == 1 && !errors.hasErrorOccurred() ? llvm::dyn_cast<Kind>(parsed[0])
                                                            : nullptr;
}

CMeaning meaning(CMeaningKind kind, clang::QualType type, clang::Decl *declaration = nullptr) {
    return {kind, type.getAsOpaquePtr(), {}, nullptr, declaration, false};
}

CMeaning number(Arena *arena, clang::QualType type, const llvm::APInt &bits) {
    CMeaning result = meaning(C_NUMBER, type);
    const llvm::APInt wide = bits.zextOrTrunc(128);
    result.bytes = {bridge::keep(arena, {reinterpret_cast<const char *>(wide.getRawData()), 16}),
                    16};
    return result;
}

CMeaning constant_meaning(Arena *arena, const clang::ASTContext &ast, const clang::Expr *value,
                          clang::QualType type) {
    if (const auto *string = llvm::dyn_cast<clang::StringLiteral>(value->IgnoreParens())) {
        CMeaning result = meaning(C_STRING, string->getType());
        result.bytes = {bridge::keep(arena, string->getBytes()), string->getByteLength()};
        return result;
    }
    clang::Expr::EvalResult result;
    if (!value->EvaluateAsRValue(result, ast) || result.HasSideEffects) return {};
    if (result.Val.isInt()) return number(arena, type, result.Val.getInt());
    if (result.Val.isLValue() && !result.Val.getLValueBase())
        return number(
            arena, type,
            llvm::APInt(64, static_cast<uint64_t>(result.Val.getLValueOffset().getQuantity())));
    if (!result.Val.isFloat()) return {};
    bool is_inexact = false;
    result.Val.getFloat().convert(llvm::APFloat::IEEEquad(), llvm::APFloat::rmNearestTiesToEven,
                                  &is_inexact);
    return number(arena, type, result.Val.getFloat().bitcastToAPInt());
}

CMeaning getter_meaning(ClangSession *session, const std::string &name, bool is_place) {
    const std::string result = (is_place ? "&(" : "(") + name + ")";
    auto *getter =
        try_parse<clang::FunctionDecl>(session, "static __inline__ __typeof__(" + result + ")",
                                       "(void) { return " + result + "; }");
    if (!getter) return meaning(C_OTHER_MACRO, {});
    session->declarations.push_back(getter);
    return meaning(is_place ? C_PLACE_MACRO : C_VALUE_MACRO, getter->getType(), getter);
}

CMeaning meaning_of(Arena *arena, ClangSession *session, clang::NamedDecl *declaration) {
    const clang::ASTContext &ast = *session->ast;
    if (const auto *type = llvm::dyn_cast<clang::TypeDecl>(declaration))
        return meaning(C_TYPE, ast.getCanonicalTypeDeclType(type));
    if (const auto *enumerator = llvm::dyn_cast<clang::EnumConstantDecl>(declaration))
        return number(arena, enumerator->getType(), enumerator->getInitVal());
    auto *value = llvm::dyn_cast<clang::ValueDecl>(declaration->getMostRecentDecl());
    if (!value) return {};
    const auto *variable = llvm::dyn_cast<clang::VarDecl>(value);
    if (variable && variable->getTLSKind())
        return getter_meaning(session, variable->getName().str(), true);
    if (variable && variable->getType().isConstQualified() && variable->getType()->isScalarType() &&
        variable->getAnyInitializer())
        if (const CMeaning known =
                constant_meaning(arena, ast, variable->getAnyInitializer(), variable->getType());
            known.kind == C_NUMBER)
            return known;
    const auto *function = llvm::dyn_cast<clang::FunctionDecl>(value);
    // glibc's `extern inline` ones are in the library too, under the same name.
    const bool is_library_copy = function && function->hasAttr<clang::GNUInlineAttr>() &&
                                 !function->hasAttr<clang::AlwaysInlineAttr>();
    const bool is_defined = variable ? variable->hasDefinition() != clang::VarDecl::DeclarationOnly
                                     : value->hasBody() && !is_library_copy;
    CMeaning result = meaning(is_defined ? C_DEFINED : C_EXTERNAL, value->getType(), value);
    result.never_returns = function && function->isNoReturn();
    const auto *label = value->getAttr<clang::AsmLabelAttr>();
    const bool is_renamed = label && *ast.getTargetInfo().getUserLabelPrefix();
    result.symbol = text_format(arena, "%s%s", is_renamed ? "\1" : "",
                                (label ? label->getLabel() : value->getName()).str().c_str());
    return result;
}

CMeaning macro_meaning(Arena *arena, ClangSession *session, const std::string &name) {
    const auto *probe = try_parse<clang::FunctionDecl>(session, "static __inline__ void",
                                                       "(void) { (" + name + "); }");
    const auto *body =
        probe ? llvm::dyn_cast_or_null<clang::CompoundStmt>(probe->getBody()) : nullptr;
    auto *value = body && body->size() == 1
                      ? llvm::dyn_cast<clang::Expr>(const_cast<clang::Stmt *>(body->body_front()))
                      : nullptr;
    if (!value) {
        auto *alias = try_parse<clang::TypedefDecl>(session, "typedef " + name, ";");
        return alias ? meaning_of(arena, session, alias) : meaning(C_OTHER_MACRO, {});
    }
    clang::Expr *bare = value->IgnoreImpCasts();
    if (auto *use = llvm::dyn_cast<clang::DeclRefExpr>(bare->IgnoreParenImpCasts()))
        return meaning_of(arena, session, use->getDecl());
    if (const CMeaning known = constant_meaning(arena, *session->ast, bare, bare->getType());
        known.kind)
        return known;
    return getter_meaning(session, name, bare->isLValue());
}

} // namespace

bool bridge_parse_c(ClangSession *session, const char *text) {
    if (!session->parser) start_parser(session);
    llvm::append_range(session->declarations, parse(session, text));
    return !session->compiler->getDiagnostics().hasErrorOccurred();
}

bool bridge_visit_headers(ClangSession *session, void (*visit)(void *context, Bytes contents),
                          void *context) {
    const clang::SourceManager &sources = session->compiler->getSourceManager();
    for (unsigned i = 1; i < sources.local_sloc_entry_size(); i++) {
        const clang::SrcMgr::SLocEntry &entry = sources.getLocalSLocEntry(i);
        if (!entry.isFile() || !entry.getFile().getContentCache().OrigEntry) continue;
        const llvm::StringRef text =
            entry.getFile().getContentCache().getBufferDataIfLoaded().value_or("");
        if (text.contains(".incbin")) return false;
        visit(context, {text.data(), text.size()});
    }
    visit(context, {session->probed_files.data(), session->probed_files.size()});
    return !session->has_unseen_inputs;
}

void bridge_visit_c_names(ClangSession *session, void (*visit)(void *context, const char *name),
                          void *context) {
    for (const auto &entry : session->ast->Idents)
        if (entry.second->hasMacroDefinition() || entry.second->getFETokenInfo())
            visit(context, entry.getKeyData());
}

CMeaning bridge_c_meaning(Arena *arena, ClangSession *session, const char *name, bool is_tag) {
    clang::Preprocessor &preprocessor = session->compiler->getPreprocessor();
    const clang::IdentifierInfo *word = preprocessor.getIdentifierInfo(name);
    const clang::MacroInfo *macro = is_tag ? nullptr : preprocessor.getMacroInfo(word);
    if (macro && macro->isObjectLike())
        return macro->tokens_empty() ? meaning(C_OTHER_MACRO, {})
                                     : macro_meaning(arena, session, name);
    for (const auto kind : {clang::Sema::LookupOrdinaryName, clang::Sema::LookupTagName}) {
        clang::Sema &sema = session->compiler->getSema();
        clang::NamedDecl *found = is_tag && kind != clang::Sema::LookupTagName
                                      ? nullptr
                                      : sema.LookupSingleName(sema.TUScope, word, {}, kind);
        if (found && !found->isImplicit()) return meaning_of(arena, session, found);
    }
    return meaning(macro ? C_FUNCTION_MACRO : C_NOTHING, {});
}
