// Reading and writing archives, and making import libraries.
#include "compiler/bridge/archives.h"

#include "compiler/bridge/internal.hpp"

#include <llvm/Object/ArchiveWriter.h>
#include <llvm/ToolDrivers/llvm-dlltool/DlltoolDriver.h>

namespace {

llvm::Error add_member(Arena *arena, const llvm::object::Archive::Child &child,
                       ArchiveMembers *members) {
    auto name = child.getName();
    if (!name) return name.takeError();
    auto contents = child.getBuffer();
    if (!contents) return llvm::createFileError(*name, contents.takeError());
    const char *data =
        child.getParent()->isThin() ? bridge::keep(arena, *contents) : contents->data();
    VECTOR_PUSH(arena, members,
                ArchiveMember{bridge::keep(arena, *name), {data, contents->size()}});
    return llvm::Error::success();
}

llvm::Error add_members(Arena *arena, llvm::MemoryBufferRef file, ArchiveMembers *members) {
    auto archive = llvm::object::Archive::create(file);
    if (!archive) return archive.takeError();
    llvm::Error damage = llvm::Error::success();
    for (const llvm::object::Archive::Child &child : (*archive)->children(damage))
        if (llvm::Error error = add_member(arena, child, members))
            return llvm::joinErrors(std::move(error), std::move(damage));
    return damage;
}

} // namespace

bool bridge_read_archive(Arena *arena, const char *path, Bytes archive, ArchiveMembers *members) {
    llvm::Error error = add_members(arena, {bridge::view(archive), path}, members);
    return !error || FAIL("cannot read %s: %s", path, llvm::toString(std::move(error)).c_str());
}

bool bridge_make_archive(ArchiveMembers members, bool with_index, Bytes *archive) {
    bridge_start_llvm(); // bitcode's inline assembly can define symbols
    std::vector<llvm::NewArchiveMember> inputs;
    FOR_EACH (member, members)
        inputs.emplace_back(llvm::MemoryBufferRef(bridge::view(member->contents), member->name));
    auto made = llvm::writeArchiveToBuffer(
        inputs,
        with_index ? llvm::SymtabWritingMode::NormalSymtab : llvm::SymtabWritingMode::NoSymtab,
        llvm::object::Archive::K_GNU, /*Deterministic=*/true, /*Thin=*/false,
        [](llvm::Error warning) {
            report_warning("%s", llvm::toString(std::move(warning)).c_str());
        });
    if (!made) return FAIL("%s", llvm::toString(made.takeError()).c_str());
    const llvm::MemoryBuffer *buffer = made->release();
    *archive = {buffer->getBufferStart(), buffer->getBufferSize()};
    return true;
}

bool bridge_dlltool(Strings command) {
    const bool succeeded = llvm::dlltoolDriverMain(bridge::view(command)) == 0;
    llvm::outs().flush();
    return succeeded;
}
