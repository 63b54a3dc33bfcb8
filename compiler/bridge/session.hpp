// What session.cpp and c_abi.cpp share.
#ifndef LANGC_COMPILER_BRIDGE_SESSION_HPP
#define LANGC_COMPILER_BRIDGE_SESSION_HPP

#include "compiler/bridge/internal.hpp"
#include "compiler/bridge/session.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/Builtins.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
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
};

#endif
