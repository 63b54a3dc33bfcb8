// One "-cc1as" step, on LLVM's MC layer. clang keeps its own assembler out of its libraries.
#include "compiler/bridge/internal.hpp"

#include <clang/Options/Options.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <cstring>

using namespace clang::options;
using llvm::opt::InputArgList;

namespace {

llvm::MCTargetOptions machine_settings(const InputArgList &flags) {
    llvm::MCTargetOptions settings;
    settings.ABIName = flags.getLastArgValue(OPT_target_abi);
    settings.Crel = flags.hasArg(OPT_crel);
    settings.EmitSFrameUnwind = flags.hasArg(OPT_gsframe);
    settings.ImplicitMapSyms = flags.hasArg(OPT_mmapsyms_implicit);
    settings.MCFatalWarnings = flags.hasArg(OPT_massembler_fatal_warnings);
    settings.MCNoExecStack = flags.hasArg(OPT_mno_exec_stack);
    settings.MCNoTypeCheck = flags.hasArg(OPT_mno_type_check);
    settings.MCNoWarn = flags.hasArg(OPT_massembler_no_warn);
    settings.MCRelaxAll = flags.hasArg(OPT_mrelax_all);
    settings.MCSaveTempLabels = flags.hasArg(OPT_msave_temp_labels);
    settings.MCUseDwarfDirectory = llvm::MCTargetOptions::EnableDwarfDirectory;
    settings.X86RelaxRelocations = !flags.hasArg(OPT_mrelax_relocations_no);
    settings.X86Sse2Avx = flags.hasArg(OPT_msse2avx);
    const llvm::StringRef compression = flags.getLastArgValue(OPT_compress_debug_sections_EQ);
    if (compression == "zlib") settings.CompressDebugSections = llvm::DebugCompressionType::Zlib;
    if (compression == "zstd") settings.CompressDebugSections = llvm::DebugCompressionType::Zstd;
    return settings;
}

void describe_source(const InputArgList &flags, llvm::MemoryBufferRef source,
                     llvm::MCContext &context) {
    uint16_t version = 0;
    llvm::to_integer(flags.getLastArgValue(OPT_dwarf_version_EQ, "5"), version);
    context.setDwarfVersion(version);
    if (flags.hasFlag(OPT_gdwarf64, OPT_gdwarf32, false))
        context.setDwarfFormat(llvm::dwarf::DWARF64);
    context.setDwarfDebugFlags(flags.getLastArgValue(OPT_dwarf_debug_flags));
    context.setDwarfDebugProducer(flags.getLastArgValue(OPT_dwarf_debug_producer));
    context.setMainFileName(flags.getLastArgValue(OPT_main_file_name));
    if (const auto *folder =
            flags.getLastArg(OPT_fdebug_compilation_dir_EQ, OPT_ffile_compilation_dir_EQ))
        context.setCompilationDir(folder->getValue());
    for (const std::string &mapping : flags.getAllArgValues(OPT_fdebug_prefix_map_EQ)) {
        const auto [from, to] = llvm::StringRef(mapping).split('=');
        context.addDebugPrefixMapEntry(from.str(), to.str());
    }
    if (flags.hasArg(OPT_debug_info_kind_EQ)) {
        context.setGenDwarfForAssembly(true);
        context.setGenDwarfRootFile(source.getBufferIdentifier(), source.getBuffer());
    }
}

bool define_symbols(const InputArgList &flags, llvm::MCContext &context,
                    llvm::MCStreamer &streamer) {
    for (const std::string &definition : flags.getAllArgValues(OPT_defsym)) {
        const auto [name, digits] = llvm::StringRef(definition).split('=');
        int64_t value = 0;
        if (digits.getAsInteger(0, value))
            return FAIL("--defsym %s has no number", definition.c_str());
        context.setSymbolValue(streamer, name, static_cast<uint64_t>(value));
    }
    return true;
}

// Reading a flag claims it, so what is left would have had no effect.
bool all_claimed(const InputArgList &flags) {
    for (const llvm::opt::Arg *flag : flags)
        if (!flag->isClaimed())
            return FAIL("the assembler does not support %s", flag->getAsString(flags).c_str());
    return true;
}

struct Objects {
    llvm::SmallString<0> main, split_debug;
};

bool translate(const InputArgList &flags, llvm::MemoryBufferRef source, Objects &objects) {
    const llvm::Triple triple(flags.getLastArgValue(OPT_triple));
    std::string problem;
    const llvm::Target *target = llvm::TargetRegistry::lookupTarget(triple, problem);
    if (!target) return FAIL("%s", problem.c_str());

    llvm::SourceMgr sources;
    sources.setVirtualFileSystem(llvm::vfs::getRealFileSystem());
    sources.setIncludeDirs(flags.getAllArgValues(OPT_I));
    sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(source), {});

    const llvm::MCTargetOptions settings = machine_settings(flags);
    const std::unique_ptr<llvm::MCRegisterInfo> registers(target->createMCRegInfo(triple));
    const std::unique_ptr<llvm::MCInstrInfo> instructions(target->createMCInstrInfo());
    const std::unique_ptr<llvm::MCAsmInfo> syntax(
        target->createMCAsmInfo(*registers, triple, settings));
    const std::unique_ptr<llvm::MCSubtargetInfo> processor(
        target->createMCSubtargetInfo(triple, flags.getLastArgValue(OPT_target_cpu),
                                      llvm::join(flags.getAllArgValues(OPT_target_feature), ",")));
    if (!processor) return FAIL("the assembler does not know this processor or feature");

    llvm::MCContext context(triple, syntax.get(), registers.get(), processor.get(), &sources,
                            &settings);
    const std::unique_ptr<llvm::MCObjectFileInfo> sections(target->createMCObjectFileInfo(
        context, flags.getLastArgValue(OPT_mrelocation_model, "pic") == "pic"));
    context.setObjectFileInfo(sections.get());
    describe_source(flags, source, context);

    llvm::raw_svector_ostream main_stream(objects.main);
    llvm::raw_svector_ostream debug_stream(objects.split_debug);
    std::unique_ptr<llvm::MCAsmBackend> backend(
        target->createMCAsmBackend(*processor, *registers, settings));
    auto writer = flags.hasArg(OPT_split_dwarf_output)
                      ? backend->createDwoObjectWriter(main_stream, debug_stream)
                      : backend->createObjectWriter(main_stream);
    const std::unique_ptr<llvm::MCStreamer> streamer(target->createMCObjectStreamer(
        triple, context, std::move(backend), std::move(writer),
        std::unique_ptr<llvm::MCCodeEmitter>(target->createMCCodeEmitter(*instructions, context)),
        *processor));

    const std::unique_ptr<llvm::MCAsmParser> parser(
        llvm::createMCAsmParser(sources, context, *streamer, *syntax));
    const std::unique_ptr<llvm::MCTargetAsmParser> instruction_parser(
        target->createMCAsmParser(*processor, *parser, *instructions, settings));
    parser->setTargetParser(*instruction_parser);
    flags.ClaimAllArgs(OPT_object_file_name_EQ); // only CodeView records it
    const bool starts_in_no_section = flags.hasArg(OPT_n);
    return define_symbols(flags, context, *streamer) && all_claimed(flags) &&
           !parser->Run(starts_in_no_section);
}

bool save(const char *path, llvm::StringRef object) {
    const Bytes bytes = {object.data(), object.size()};
    return (text_equal(path, "-") ? file_write_descriptor(1, bytes) : file_write(path, bytes)) ||
           FAIL_SYSTEM("cannot write %s", path);
}

} // namespace

bool bridge_assemble(Arena *arena, Strings step) {
    bridge_start_llvm();
    unsigned missing_index = 0;
    unsigned missing_count = 0;
    const InputArgList flags =
        clang::getDriverOptTable().ParseArgs(bridge::view(step).drop_front(2), missing_index,
                                             missing_count, llvm::opt::Visibility(CC1AsOption));
    if (flags.getLastArgValue(OPT_filetype) != "obj")
        return FAIL("the assembler only makes objects");

    llvm::opt::ArgStringList llvm_flags = {step.items[0]};
    flags.AddAllArgValues(llvm_flags, OPT_mllvm);
    bridge::has_set_llvm_options |= llvm_flags.size() > 1;
    if (!llvm::cl::ParseCommandLineOptions(static_cast<int>(llvm_flags.size()), llvm_flags.data(),
                                           "", &llvm::errs()))
        return false;

    const char *input = bridge::keep(arena, flags.getLastArgValue(OPT_INPUT));
    const char *output = bridge::keep(arena, flags.getLastArgValue(OPT_o));
    const char *debug_output = bridge::keep(arena, flags.getLastArgValue(OPT_split_dwarf_output));
    Bytes source;
    if (!file_read(arena, input, &source)) return FAIL_SYSTEM("cannot read %s", input);
    Objects objects;
    return translate(flags, {bridge::view(bytes_without_mark(source)), input}, objects) &&
           save(output, objects.main) &&
           (!*debug_output || save(debug_output, objects.split_debug));
}
