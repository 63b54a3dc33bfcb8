// Looking into modules and archives without loading them.
#include "compiler/bridge/internal.hpp"

#include <llvm/AsmParser/LLLexer.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/IRObjectFile.h>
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

void visit_own_symbols(llvm::MemoryBufferRef buffer,
                       llvm::function_ref<void(llvm::StringRef, bool)> report) {
    using llvm::object::SymbolRef;
    if (llvm::identify_magic(buffer.getBuffer()) == llvm::file_magic::bitcode) {
        if (const auto file = llvm::expectedToOptional(llvm::object::readIRSymtab(buffer)))
            for (const auto &symbol : file->TheReader.symbols())
                report(symbol.getName(), !symbol.isUndefined());
        return;
    }
    const auto object =
        llvm::expectedToOptional(llvm::object::ObjectFile::createObjectFile(buffer));
    if (!object) return;
    const auto visit = [&](const SymbolRef &symbol) {
        const uint32_t flags = llvm::expectedToOptional(symbol.getFlags()).value_or(0);
        if (flags & SymbolRef::SF_Global)
            report(llvm::expectedToOptional(symbol.getName()).value_or(""),
                   !(flags & SymbolRef::SF_Undefined));
    };
    const auto *elf = llvm::dyn_cast<llvm::object::ELFObjectFileBase>(object->get());
    if (elf && !elf->isRelocatableObject()) llvm::for_each(elf->getDynamicSymbolIterators(), visit);
    else llvm::for_each((*object)->symbols(), visit);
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

void bridge_visit_symbols(const char *path, Bytes contents, bool opens_members,
                          void (*visit)(void *context, Bytes name, bool is_defined),
                          void *context) {
    const llvm::MemoryBufferRef buffer(bridge::view(contents), path);
    const auto report = [&](llvm::StringRef name, bool is_defined) {
        visit(context, {name.data(), name.size()}, is_defined);
    };
    if (llvm::identify_magic(buffer.getBuffer()) != llvm::file_magic::archive) {
        visit_own_symbols(buffer, report);
        return;
    }
    const auto archive = llvm::expectedToOptional(llvm::object::Archive::create(buffer));
    if (!archive) return;
    if (!opens_members && (*archive)->hasSymbolTable()) {
        for (const auto &symbol : (*archive)->symbols()) report(symbol.getName(), true);
        return;
    }
    llvm::Error damage = llvm::Error::success();
    for (const llvm::object::Archive::Child &member : (*archive)->children(damage))
        if (const auto own = llvm::expectedToOptional(member.getMemoryBufferRef()))
            visit_own_symbols(*own, report);
    llvm::consumeError(std::move(damage));
}
