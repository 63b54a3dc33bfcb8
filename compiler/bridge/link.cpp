// lld's three drivers.
#include "compiler/bridge/internal.hpp"

#include <lld/Common/Driver.h>

LLD_HAS_DRIVER(elf)
LLD_HAS_DRIVER(mingw)
LLD_HAS_DRIVER(wasm)

bool bridge_link(LinkerFlavour flavour, Strings command) {
    // In the order of LinkerFlavour. Unlike lldMain, these return without freeing anything.
    static const lld::Driver drivers[] = {lld::elf::link, lld::mingw::link, lld::wasm::link};
    bridge::start_tool();
    llvm::errs().enable_colors(report_in_colour());
    const bool succeeded = drivers[flavour](bridge::view(command), llvm::outs(), llvm::errs(),
                                            /*exitEarly=*/false, /*disableOutput=*/false);
    llvm::outs().flush();
    return succeeded;
}
