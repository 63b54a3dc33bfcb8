#include "compiler/bridge/modules.h"

#include <llvm/IR/Module.h>
#include <llvm/Transforms/IPO/FunctionImport.h>

bool bridge_address_is_taken(LLVMBasicBlockRef block) {
    return llvm::unwrap(block)->hasAddressTaken();
}

bool bridge_is_dso_local(LLVMValueRef global) {
    return llvm::unwrap<llvm::GlobalValue>(global)->isDSOLocal();
}

void bridge_make_declaration(LLVMValueRef global) {
    auto *value = llvm::unwrap<llvm::GlobalValue>(global);
    const llvm::Module &module = *value->getParent();
    const std::string name = value->getName().str();
    const bool is_dso_local = value->isDSOLocal();
    const auto visibility = value->getVisibility();
    if (value->hasAppendingLinkage() || !llvm::convertToDeclaration(*value))
        value->eraseFromParent();
    if (llvm::GlobalValue *declaration = module.getNamedValue(name)) {
        declaration->setVisibility(visibility);
        declaration->setDSOLocal(is_dso_local);
    }
}

void bridge_erase_if_unused(LLVMValueRef global) {
    auto *value = llvm::unwrap<llvm::GlobalValue>(global);
    value->removeDeadConstantUsers();
    if (value->use_empty()) value->eraseFromParent();
}
