// Edits as ObjCopy's configuration.
#include "compiler/bridge/object_edits.h"

#include "compiler/bridge/guard.hpp"
#include "compiler/bridge/internal.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ObjCopy/ConfigManager.h>
#include <llvm/ObjCopy/ELF/ELFObjcopy.h>
#include <llvm/ObjCopy/ObjCopy.h>
#include <llvm/Object/Binary.h>
#include <llvm/Support/CRC.h>

namespace {

using namespace llvm::objcopy;
using llvm::Error;

Error add_pattern(NameMatcher &matcher, const char *pattern, bool is_wildcard) {
    return matcher.addMatcher(
        NameOrPattern::create(pattern, is_wildcard ? MatchStyle::Wildcard : MatchStyle::Literal,
                              [](Error error) { return error; }));
}

NewSectionInfo new_section(const Edit &edit) {
    return {edit.name, llvm::MemoryBuffer::getMemBuffer(bridge::view(edit.contents), "", false)};
}

void set_value(ConfigManager &config, const Edit &edit) {
    CommonConfig &common = config.Common;
    const auto flags = static_cast<SectionFlag>(edit.number);
    switch (edit.kind) {
    case EDIT_DISCARD_LOCALS: common.DiscardMode = DiscardType::All; break;
    case EDIT_DISCARD_LABELS: common.DiscardMode = DiscardType::Locals; break;
    case EDIT_COMPRESS_DEBUG:
        common.CompressionType = text_equal(edit.name, "zstd") ? llvm::DebugCompressionType::Zstd
                                                               : llvm::DebugCompressionType::Zlib;
        break;
    case EDIT_PREFIX_SYMBOLS: common.SymbolsPrefix = edit.name; break;
    case EDIT_PREFIX_LOADED_SECTIONS: common.AllocSectionsPrefix = edit.name; break;
    case EDIT_RENAME_SYMBOL: common.SymbolsToRename[edit.name] = edit.new_name; break;
    case EDIT_RENAME_SECTION:
        common.SectionsToRename[edit.name] = {edit.name, edit.new_name,
                                              flags ? std::optional(flags) : std::nullopt};
        break;
    case EDIT_SECTION_FLAGS: common.SetSectionFlags[edit.name] = {edit.name, flags}; break;
    case EDIT_SECTION_ALIGNMENT: common.SetSectionAlignment[edit.name] = edit.number; break;
    case EDIT_ADD_SECTION: common.AddSection.push_back(new_section(edit)); break;
    case EDIT_UPDATE_SECTION: common.UpdateSection.push_back(new_section(edit)); break;
    case EDIT_DEBUG_LINK:
        common.AddGnuDebugLink = edit.name;
        common.GnuDebugLinkCRC32 =
            llvm::crc32(llvm::arrayRefFromStringRef(bridge::view(edit.contents)));
        break;
    case EDIT_GAP_FILL: common.GapFill = static_cast<uint8_t>(edit.number); break;
    case EDIT_PAD_TO: common.PadTo = edit.number; break;
    case EDIT_SET_ENTRY: config.ELF.EntryExpr = [edit](uint64_t) { return edit.number; }; break;
    case EDIT_MOVE_ADDRESSES:
        common.ChangeSectionAddress.push_back({{}, {edit.number, AdjustKind::Add}});
        llvm::cantFail(add_pattern(common.ChangeSectionAddress.back().SectionPattern, "*", true));
        break;
    default: break;
    }
}

Error configure(ConfigManager &config, const Edits &edits, bool is_elf) {
    CommonConfig &common = config.Common;
    // Both in the order of EditKind. LLVM's StripAll also takes every ELF section that is not
    // loaded.
    bool *const switches[] = {is_elf ? &common.StripAllGNU : &common.StripAll,
                              &common.StripDebug,
                              &common.StripUnneeded,
                              &common.StripSections,
                              &common.StripDWO,
                              &common.ExtractDWO,
                              &common.OnlyKeepDebug,
                              &common.Weaken,
                              &common.DecompressDebugSections,
                              &config.ELF.KeepFileSymbols,
                              &config.ELF.LocalizeHidden};
    NameMatcher *const matchers[] = {&common.OnlySection,         &common.ToRemove,
                                     &common.KeepSection,         &common.SymbolsToKeep,
                                     &common.SymbolsToRemove,     &common.UnneededSymbolsToRemove,
                                     &common.SymbolsToLocalize,   &common.SymbolsToGlobalize,
                                     &common.SymbolsToKeepGlobal, &common.SymbolsToWeaken};
    static_assert(COUNT_OF(switches) == EDIT_ONLY_SECTION);
    static_assert(COUNT_OF(matchers) == EDIT_DISCARD_LOCALS - EDIT_ONLY_SECTION);
    FOR_EACH (edit, edits.list) {
        if (edit->kind < EDIT_ONLY_SECTION) *switches[edit->kind] = true;
        else if (edit->kind >= EDIT_DISCARD_LOCALS) set_value(config, *edit);
        else if (Error error = add_pattern(*matchers[edit->kind - EDIT_ONLY_SECTION], edit->name,
                                           edits.has_wildcards || edit->kind < EDIT_KEEP_SYMBOL))
            return error;
    }
    return Error::success();
}

Error edit_object(llvm::MemoryBuffer &input, const Edits &edits, llvm::raw_ostream &output) {
    // In the order of FileForm.
    static const FileFormat formats[] = {FileFormat::Unspecified, FileFormat::ELF,
                                         FileFormat::Binary, FileFormat::IHex, FileFormat::SREC};
    ConfigManager config;
    config.Common.InputFilename = config.Common.OutputFilename = input.getBufferIdentifier();
    config.Common.InputFormat = formats[edits.input];
    config.Common.OutputFormat = formats[edits.output];
    config.Common.ErrorCallback = [](Error warning) {
        report_warning("%s", llvm::toString(std::move(warning)).c_str());
        return Error::success();
    };
    if (edits.output == FORM_ELF)
        config.Common.OutputArch.emplace(edits.elf.machine, edits.elf.is_wide,
                                         !edits.elf.is_big_endian);
    if (Error error = configure(config, edits, input.getBuffer().starts_with(llvm::ELF::ElfMagic)))
        return error;
    if (edits.input == FORM_RAW)
        return elf::executeObjcopyOnRawBinary(config.Common, config.ELF, input, output);
    if (edits.input == FORM_INTEL_HEX)
        return elf::executeObjcopyOnIHex(config.Common, config.ELF, input, output);
    auto binary = llvm::object::createBinary(input);
    return binary ? executeObjcopyOnBinary(config, **binary, output) : binary.takeError();
}

} // namespace

bool bridge_edit_object(const char *name, Bytes contents, const Edits *edits, int descriptor) {
    return bridge::guarded("change", name, [&] {
        llvm::raw_fd_ostream output(descriptor, /*shouldClose=*/false);
        const auto input = llvm::MemoryBuffer::getMemBuffer(bridge::view(contents), name, false);
        Error error = edit_object(*input, *edits, output);
        output.flush();
        const std::error_code failure = output.error();
        output.clear_error();
        return llvm::joinErrors(std::move(error), llvm::errorCodeToError(failure));
    });
}
