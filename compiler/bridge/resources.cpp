// Preprocessing resource scripts, and making objects of .res files.
#include "compiler/bridge/resources.h"

#include "compiler/bridge/guard.hpp"
#include "compiler/bridge/internal.hpp"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/FrontendTool/Utils.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/WindowsResource.h>
#include <llvm/Support/BuryPointer.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace {

namespace vfs = llvm::vfs;

class DecodedFile final : public vfs::File {
public:
    DecodedFile(const vfs::Status &original, llvm::StringRef decoded)
        : facts(vfs::Status::copyWithNewSize(original, decoded.size())), text(decoded) {
        facts.ExposesExternalVFSPath = true; // so that a dependency file has the name on disk
    }

    llvm::ErrorOr<vfs::Status> status() override {
        return facts;
    }

    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine &name,
                                                                 int64_t /*size*/,
                                                                 bool /*terminated*/,
                                                                 bool /*is_volatile*/) override {
        return llvm::MemoryBuffer::getMemBufferCopy(text, name);
    }

    std::error_code close() override {
        return {};
    }

private:
    vfs::Status facts;
    std::string text;
};

class DecodedFiles final : public vfs::ProxyFileSystem {
public:
    DecodedFiles(llvm::IntrusiveRefCntPtr<FileSystem> files, Arena *memory, SourceDecoder *decoder)
        : ProxyFileSystem(std::move(files)), arena(memory), decode(decoder) {}

    llvm::ErrorOr<vfs::Status> status(const llvm::Twine &path) override {
        auto result = ProxyFileSystem::status(on_disk(path));
        if (!result || !result->isRegularFile()) return result;
        auto file = openFileForRead(path);
        return file ? (*file)->status() : result;
    }

    llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine &path) override {
        const std::string real = on_disk(path);
        auto file = ProxyFileSystem::openFileForRead(real);
        if (!file) return file;
        auto original = (*file)->status();
        if (!original || !original->isRegularFile()) return file;
        auto contents = (*file)->getBuffer(real);
        if (!contents) return contents.getError();
        const Bytes text = decode(arena, real.c_str(),
                                  {(*contents)->getBufferStart(), (*contents)->getBufferSize()});
        return std::make_unique<DecodedFile>(*original, bridge::view(text));
    }

private:
    std::string on_disk(const llvm::Twine &path) {
        std::string name = path.str();
        if (llvm::is_contained(name, '\\') && !getUnderlyingFS().exists(name))
            std::replace(name.begin(), name.end(), '\\', '/');
        return name;
    }

    Arena *arena;
    SourceDecoder *decode;
};

llvm::Error make_object(Arena *arena, llvm::MemoryBufferRef resources, uint16_t machine,
                        Bytes *object) {
    if (llvm::identify_magic(resources.getBuffer()) != llvm::file_magic::windows_resource)
        return llvm::createStringError("it is not a .res file");
    auto file = llvm::object::WindowsResource::createWindowsResource(resources);
    if (!file) return file.takeError();
    llvm::object::WindowsResourceParser parser(/*MinGW=*/true);
    std::vector<std::string> duplicates;
    if (llvm::Error error = parser.parse(file->get(), duplicates)) return error;
    if (!duplicates.empty()) return llvm::createStringError(duplicates.front());
    auto made = llvm::object::writeWindowsResourceCOFF(
        static_cast<llvm::COFF::MachineTypes>(machine), parser, /*TimeDateStamp=*/0);
    if (!made) return made.takeError();
    *object = {bridge::keep(arena, (*made)->getBuffer()), (*made)->getBufferSize()};
    return llvm::Error::success();
}

} // namespace

bool bridge_preprocess_resources(Arena *arena, Strings step, const char *caseless_folder,
                                 SourceDecoder *decode) {
    auto compiler = bridge::make_compiler(step, {{}, caseless_folder, nullptr, nullptr});
    if (!compiler) return false;
    compiler->setVirtualFileSystem(llvm::makeIntrusiveRefCnt<DecodedFiles>(
        compiler->getVirtualFileSystemPtr(), arena, decode));
    const bool succeeded = clang::ExecuteCompilerInvocation(compiler.get());
    llvm::outs().flush();
    llvm::BuryPointer(std::move(compiler));
    return succeeded;
}

Bytes bridge_decode_utf16(Arena *arena, Bytes text) {
    const llvm::ArrayRef<char> bytes(text.data, text.size);
    std::string decoded;
    if (!llvm::hasUTF16ByteOrderMark(bytes) || !llvm::convertUTF16ToUTF8String(bytes, decoded))
        return {};
    return {bridge::keep(arena, decoded), decoded.size()};
}

Bytes bridge_no_resources() {
    static char file[llvm::object::WIN_RES_MAGIC_SIZE + llvm::object::WIN_RES_NULL_ENTRY_SIZE];
    llvm::copy(llvm::COFF::WinResMagic, file);
    return {file, sizeof file};
}

bool bridge_resources_to_object(Arena *arena, const char *name, Bytes resources, uint16_t machine,
                                Bytes *object) {
    return bridge::guarded("convert", name, [&] {
        return make_object(arena, {bridge::view(resources), name}, machine, object);
    });
}
