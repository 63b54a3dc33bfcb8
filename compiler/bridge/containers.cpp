// Looking into modules and archives without loading them.
#include "compiler/bridge/internal.hpp"

#include <llvm/AsmParser/LLLexer.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Object/Archive.h>
#include <llvm/Support/SourceMgr.h>

namespace {

// Syntax errors are left for the parser, which says where they are.
std::string triple_in_text(llvm::StringRef text) {
    llvm::SourceMgr sources;
    sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text), {});
    llvm::SMDiagnostic ignored;
    llvm::LLVMContext context;
    llvm::LLLexer lexer(text, sources, ignored, context);
    for (auto token = lexer.Lex(); token != llvm::lltok::Eof && token != llvm::lltok::Error;
         token = lexer.Lex())
        if (token == llvm::lltok::kw_triple && lexer.Lex() == llvm::lltok::equal &&
            lexer.Lex() == llvm::lltok::StringConstant)
            return lexer.getStrVal();
    return "";
}

} // namespace

const char *bridge_module_triple(Arena *arena, Bytes module) {
    const llvm::StringRef bytes = bridge::view(module);
    if (llvm::identify_magic(bytes) != llvm::file_magic::bitcode)
        return bridge::keep(arena, triple_in_text(bytes));
    auto modules = llvm::expectedToOptional(llvm::getBitcodeModuleList({bytes, ""}));
    if (!modules || modules->empty()) return nullptr;
    const auto triple = llvm::expectedToOptional(llvm::getBitcodeTargetTriple({bytes, ""}));
    return triple ? bridge::keep(arena, *triple) : nullptr;
}

void bridge_visit_archive(const char *path, Bytes archive,
                          bool (*visit)(void *context, const char *member, Bytes contents),
                          void *context) {
    const auto opened =
        llvm::expectedToOptional(llvm::object::Archive::create({bridge::view(archive), path}));
    if (!opened) return;
    llvm::Error damage = llvm::Error::success();
    for (const llvm::object::Archive::Child &member : (*opened)->children(damage)) {
        const auto name = llvm::expectedToOptional(member.getName());
        const auto contents = llvm::expectedToOptional(member.getBuffer());
        if (!name || !contents ||
            !visit(context, name->str().c_str(), {contents->data(), contents->size()}))
            break;
    }
    llvm::consumeError(std::move(damage));
}
