// lld's three drivers.
#include "compiler/bridge/internal.hpp"

#include <lld/Common/Driver.h>

#include <cerrno>
#include <fcntl.h>

LLD_HAS_DRIVER(elf)
LLD_HAS_DRIVER(mingw)
LLD_HAS_DRIVER(wasm)

// lld sizes its output with ftruncate and fills it through a mapping, so a full disk would be a
// SIGBUS. cmake/Llvm.cmake sends the call here, where taking the space first makes it an error.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
extern "C" int __real_ftruncate(int descriptor, off_t size);
extern "C" int __wrap_ftruncate(int descriptor, off_t size) {
    if (fallocate(descriptor, 0, 0, size) != 0 && (errno == ENOSPC || errno == EDQUOT)) return -1;
    return __real_ftruncate(descriptor, size);
}
// NOLINTEND(bugprone-reserved-identifier)

bool bridge_link(LinkerFlavour flavour, Strings command) {
    // In the order of LinkerFlavour. Unlike lldMain, these return without freeing anything.
    static const lld::Driver drivers[] = {lld::elf::link, lld::mingw::link, lld::wasm::link};
    bridge_start_llvm();
    llvm::errs().enable_colors(report_in_colour());
    const bool succeeded = drivers[flavour](bridge::view(command), llvm::outs(), llvm::errs(),
                                            /*exitEarly=*/false, /*disableOutput=*/false);
    llvm::outs().flush();
    return succeeded;
}
