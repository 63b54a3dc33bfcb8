// What the files that work on a session share.
#ifndef LANGC_COMPILER_BRIDGE_SESSION_HPP
#define LANGC_COMPILER_BRIDGE_SESSION_HPP

#include "compiler/bridge/internal.hpp"
#include "compiler/bridge/session.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/Builtins.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/Utils.h>
#include <clang/Parse/Parser.h>
#include <llvm/IR/LLVMContext.h>

struct ClangSession {
    std::unique_ptr<clang::CompilerInstance> compiler;
    clang::IdentifierTable identifiers;
    clang::SelectorTable selectors;
    clang::Builtin::Context builtins;
    llvm::IntrusiveRefCntPtr<clang::ASTContext> ast;
    clang::CodeGenOptions generator_options;
    llvm::LLVMContext context;
    std::unique_ptr<clang::CodeGenerator> generator;
    std::unique_ptr<clang::DependencyFileGenerator> dependencies; // null without -MD

    // Once a header has been read.
    std::unique_ptr<clang::Parser> parser;
    std::vector<clang::Decl *> declarations;
    unsigned probes = 0;
    std::string probed_files; // for each __has_include, whether there was one
    bool has_unseen_inputs = false;
};

#endif
