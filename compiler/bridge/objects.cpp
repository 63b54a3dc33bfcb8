// The sections, symbols and imports of a file, as plain data.
#include "compiler/bridge/objects.h"

#include "compiler/bridge/guard.hpp"
#include "compiler/bridge/internal.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Object/COFF.h>
#include <llvm/Object/COFFImportFile.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/Wasm.h>

namespace {

namespace object = llvm::object;
using llvm::dyn_cast;
using llvm::Error;
using object::BasicSymbolRef;

#define TAKE(name, expression) \
    auto name##_or_error = (expression); \
    if (!name##_or_error) return name##_or_error.takeError(); \
    auto &name = *name##_or_error /* NOLINT(bugprone-macro-parentheses): a declaration */

void describe_elf_section(object::ELFSectionRef source, ObjectSection &section) {
    using namespace llvm::ELF;
    section.offset = source.getOffset();
    section.is_loaded = source.getFlags() & SHF_ALLOC;
    section.is_writable = source.getFlags() & SHF_WRITE;
    section.is_per_thread = source.getFlags() & SHF_TLS;
    section.is_excluded = source.getFlags() & SHF_EXCLUDE;
    section.is_table =
        !section.is_loaded &&
        llvm::is_contained({SHT_NULL, SHT_SYMTAB, SHT_STRTAB, SHT_REL, SHT_RELA, SHT_SYMTAB_SHNDX},
                           source.getType());
}

void describe_coff_section(const object::COFFObjectFile &file, object::SectionRef source,
                           ObjectSection &section) {
    using namespace llvm::COFF;
    const object::coff_section *header = file.getCOFFSection(source);
    section.offset = header->PointerToRawData;
    section.is_loaded = !section.is_debug &&
                        !(header->Characteristics & (IMAGE_SCN_LNK_REMOVE | IMAGE_SCN_LNK_INFO));
    section.is_writable = header->Characteristics & IMAGE_SCN_MEM_WRITE;
    section.is_zeros = header->Characteristics & IMAGE_SCN_CNT_UNINITIALIZED_DATA;
    section.is_excluded = header->Characteristics & IMAGE_SCN_LNK_REMOVE;
    section.has_relocations = header->NumberOfRelocations != 0;
    if (!file.isRelocatableObject() && header->VirtualSize) section.size = header->VirtualSize;
}

Error add_section(Arena *arena, const object::ObjectFile &file, object::SectionRef source,
                  ObjectFile *result) {
    TAKE(name, source.getName());
    ObjectSection section{};
    section.name = bridge::keep(arena, name);
    section.address = section.load_address = source.getAddress();
    section.size = source.getSize();
    section.alignment = source.getAlignment().value();
    section.is_zeros = source.isVirtual();
    section.is_code = source.isText();
    section.is_debug = source.isDebugSection();
    if (file.isELF()) describe_elf_section(source, section);
    if (const auto *coff = dyn_cast<object::COFFObjectFile>(&file))
        describe_coff_section(*coff, source, section);
    if (const auto *wasm = dyn_cast<object::WasmObjectFile>(&file)) {
        section.offset = wasm->getWasmSection(source).Offset;
        section.is_writable = source.isData();
        section.is_debug = name.starts_with(".debug");
        section.is_loaded = section.is_code || section.is_writable;
    }
    if (!section.is_zeros) {
        TAKE(contents, source.getContents());
        section.contents = {contents.data(), contents.size()};
    }
    VECTOR_PUSH(arena, &result->sections, section);
    return Error::success();
}

template <class Layout> Error read_elf(const object::ELFFile<Layout> &file, ObjectFile *result) {
    result->flags = file.getHeader().e_flags;
    TAKE(segments, file.program_headers());
    for (const auto &segment : segments) {
        // A file of debug information keeps the headers of segments whose contents are gone.
        if (segment.p_type != llvm::ELF::PT_LOAD || !segment.p_filesz) continue;
        if (segment.p_offset + segment.p_filesz > file.getBufSize())
            return llvm::createStringError("it is cut short");
        if (segment.p_paddr == segment.p_vaddr) continue;
        FOR_EACH (section, result->sections)
            if (section->is_loaded && section->address - segment.p_vaddr < segment.p_memsz)
                section->load_address = section->address - segment.p_vaddr + segment.p_paddr;
    }
    TAKE(headers, file.sections());
    for (const auto &header : headers)
        if ((header.sh_type == llvm::ELF::SHT_REL || header.sh_type == llvm::ELF::SHT_RELA) &&
            !(header.sh_flags & llvm::ELF::SHF_ALLOC) && header.sh_info < result->sections.count)
            result->sections.items[header.sh_info].has_relocations = true;
    return Error::success();
}

template <class Entries>
Error add_dlls(Arena *arena, llvm::StringRef file, const Entries &entries, Strings *names) {
    for (const auto &entry : entries) {
        llvm::StringRef name;
        if (Error error = entry.getName(name)) return error;
        if (name.begin() < file.begin() || name.end() >= file.end())
            return llvm::createStringError("the name of a DLL lies outside it");
        strings_add(arena, names, bridge::keep(arena, name));
    }
    return Error::success();
}

Error read_coff(Arena *arena, const object::COFFObjectFile &file, ObjectFile *result) {
    if (const auto *header = file.getPE32PlusHeader()) result->entry = header->AddressOfEntryPoint;
    if (result->entry) result->entry += file.getImageBase();
    if (Error error = add_dlls(arena, file.getData(), file.import_directories(), &result->imports))
        return error;
    return add_dlls(arena, file.getData(), file.delay_import_directories(),
                    &result->delayed_imports);
}

Error read_layout(Arena *arena, const object::ObjectFile &file, ObjectFile *result) {
    for (const object::SectionRef section : file.sections())
        if (Error error = add_section(arena, file, section, result)) return error;
    result->format = bridge::keep(arena, file.getFileFormatName());
    result->processor = bridge::keep(arena, file.makeTriple().getArchName());
    result->address_size = file.getBytesInAddress();
    result->entry = llvm::expectedToOptional(file.getStartAddress()).value_or(0);
    if (const auto *elf = dyn_cast<object::ELF64LEObjectFile>(&file))
        return read_elf(elf->getELFFile(), result);
    if (const auto *elf = dyn_cast<object::ELF32LEObjectFile>(&file))
        return read_elf(elf->getELFFile(), result);
    if (const auto *elf = dyn_cast<object::ELF64BEObjectFile>(&file))
        return read_elf(elf->getELFFile(), result);
    if (const auto *elf = dyn_cast<object::ELF32BEObjectFile>(&file))
        return read_elf(elf->getELFFile(), result);
    if (const auto *coff = dyn_cast<object::COFFObjectFile>(&file))
        return read_coff(arena, *coff, result);
    if (const auto *wasm = dyn_cast<object::WasmObjectFile>(&file))
        for (const llvm::wasm::WasmImport &import : wasm->imports())
            strings_add(arena, &result->imports, bridge::keep(arena, import.Module));
    return Error::success();
}

SymbolPlace place_of(const object::SymbolicFile &file, uint32_t flags) {
    if (flags & BasicSymbolRef::SF_Undefined) return PLACE_UNDEFINED;
    if (flags & BasicSymbolRef::SF_Common) return PLACE_COMMON;
    if (flags & BasicSymbolRef::SF_Absolute) return PLACE_ABSOLUTE;
    if (const auto *stub = dyn_cast<object::COFFImportFile>(&file)) {
        const int type = stub->getCOFFImportHeader()->getType();
        if (type == llvm::COFF::IMPORT_CONST) return PLACE_CONSTANT;
        return type == llvm::COFF::IMPORT_CODE ? PLACE_CODE : PLACE_DATA;
    }
    return flags & BasicSymbolRef::SF_Executable ? PLACE_CODE : PLACE_DATA;
}

Error locate(const object::ObjectFile &file, object::SymbolRef source,
             const ObjectSections &sections, ObjectSymbol &symbol) {
    TAKE(address, source.getAddress());
    symbol.value = address;
    if (symbol.place == PLACE_COMMON) symbol.value = symbol.size = source.getCommonSize();
    if (const auto *wasm = dyn_cast<object::WasmObjectFile>(&file)) {
        if (symbol.place != PLACE_UNDEFINED) symbol.size = wasm->getSymbolSize(source);
        return Error::success();
    }
    if (file.isELF()) {
        const object::ELFSymbolRef elf = source;
        symbol.size = elf.getSize();
        symbol.is_variable = elf.getELFType() == llvm::ELF::STT_OBJECT;
        symbol.is_indirect = elf.getELFType() == llvm::ELF::STT_GNU_IFUNC;
        symbol.is_unique = elf.getBinding() == llvm::ELF::STB_GNU_UNIQUE;
    }
    if (symbol.place < PLACE_CODE) return Error::success();
    TAKE(section, source.getSection());
    const bool has_section = section != file.section_end() && section->getIndex() < sections.count;
    symbol.place = has_section ? PLACE_SECTION : PLACE_ABSOLUTE;
    if (has_section) symbol.section = &sections.items[section->getIndex()];
    else symbol.is_internal |= !symbol.is_global; // names a section of another COFF object
    return Error::success();
}

Error add_symbol(Arena *arena, const object::SymbolicFile &file, BasicSymbolRef source,
                 ObjectFile *result) {
    TAKE(flags, source.getFlags());
    ObjectSymbol symbol{};
    symbol.place = place_of(file, flags);
    symbol.is_global = flags & BasicSymbolRef::SF_Global;
    symbol.is_weak = flags & BasicSymbolRef::SF_Weak;
    symbol.is_internal = flags & BasicSymbolRef::SF_FormatSpecific;
    if (const auto *native = dyn_cast<object::ObjectFile>(&file)) {
        TAKE(name, object::SymbolRef(source).getName());
        symbol.name = bridge::keep(arena, name);
        if (Error error = locate(*native, source, result->sections, symbol)) return error;
    } else {
        std::string name;
        llvm::raw_string_ostream stream(name);
        if (Error error = source.printName(stream)) return error;
        symbol.name = bridge::keep(arena, name);
    }
    VECTOR_PUSH(arena, &result->symbols, symbol);
    return Error::success();
}

Error read_dynamic_symbols(Arena *arena, const object::ELFObjectFileBase &file,
                           ObjectFile *result) {
    for (const object::ELFSymbolRef symbol : file.getDynamicSymbolIterators())
        if (Error error = add_symbol(arena, file, symbol, result)) return error;
    TAKE(versions, file.readDynsymVersions());
    for (size_t i = 0; i < versions.size() && i < result->symbols.count; i++) {
        if (versions[i].Name.empty()) continue;
        result->symbols.items[i].version = bridge::keep(arena, versions[i].Name);
        result->symbols.items[i].is_default_version = versions[i].IsVerDef;
    }
    return Error::success();
}

Error read_object(Arena *arena, llvm::MemoryBufferRef contents, SymbolTable table,
                  llvm::LLVMContext *context, ObjectFile *result) {
    TAKE(file,
         object::SymbolicFile::createSymbolicFile(contents, llvm::file_magic::unknown, context));
    result->address_size = file->is64Bit() ? 8 : 4;
    result->has_symbols = !file->symbols().empty();
    if (const auto *stub = dyn_cast<object::COFFImportFile>(file.get()))
        result->format = bridge::keep(arena, stub->getFileFormatName());
    if (const auto *native = dyn_cast<object::ObjectFile>(file.get()))
        if (Error error = read_layout(arena, *native, result)) return error;
    const auto *elf = dyn_cast<object::ELFObjectFileBase>(file.get());
    if (table == SYMBOLS_DYNAMIC && elf) return read_dynamic_symbols(arena, *elf, result);
    if (table != SYMBOLS_ORDINARY) return Error::success();
    for (const BasicSymbolRef symbol : file->symbols())
        if (Error error = add_symbol(arena, *file, symbol, result)) return error;
    return Error::success();
}

} // namespace

bool bridge_read_object(Arena *arena, const char *name, Bytes contents, SymbolTable table,
                        ObjectFile *object) {
    *object = {};
    const bool is_bitcode =
        llvm::identify_magic(bridge::view(contents)) == llvm::file_magic::bitcode;
    if (is_bitcode) bridge_start_llvm(); // its inline assembly can define symbols
    return bridge::guarded("read", name, [&] {
        const auto context = is_bitcode ? std::make_unique<llvm::LLVMContext>() : nullptr;
        return read_object(arena, {bridge::view(contents), name}, table, context.get(), object);
    });
}

bool bridge_is_object(Bytes contents) {
    const llvm::file_magic magic = llvm::identify_magic(bridge::view(contents));
    return magic == llvm::file_magic::bitcode ||
           object::SymbolicFile::isSymbolicFile(magic, nullptr);
}

const char *bridge_demangle(Arena *arena, const char *name) {
    // The demangler recurses as deeply as a name is long.
    constexpr size_t longest = 8192;
    return strlen(name) > longest ? name : bridge::keep(arena, llvm::demangle(name));
}
