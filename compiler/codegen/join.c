#include "compiler/codegen/join.h"

#include "support/file.h"
#include "support/report.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <llvm-c/Linker.h>

static void report_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *current_path) {
    const char *path = *(const char **)current_path;
    char *description = LLVMGetDiagInfoDescription(diagnostic);
    if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError)
        report_error("%s: %s", path, description);
    else report_warning("%s: %s", path, description);
    LLVMDisposeMessage(description);
}

static LLVMModuleRef read_module(LLVMContextRef context, const char *path) {
    LLVMMemoryBufferRef buffer = NULL;
    LLVMModuleRef module = NULL;
    char *problem = NULL;
    if (LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &problem))
        report_error("cannot read %s: %s", path, problem);
    else LLVMParseBitcodeInContext2(context, buffer, &module);
    return module;
}

static bool write_module(LLVMModuleRef module, const char *path, bool as_text) {
    if (as_text) return file_write_text(path, LLVMPrintModuleToString(module));
    LLVMMemoryBufferRef buffer = LLVMWriteBitcodeToMemoryBuffer(module);
    return file_write(path, (Bytes){LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer)});
}

bool modules_join(Strings paths, const char *output, bool as_text) {
    static const char *current_path;
    LLVMContextRef context = LLVMContextCreate();
    LLVMContextSetDiagnosticHandler(context, report_diagnostic, (void *)&current_path);
    /* A module of our own, so that no input's temporary path ends up in the result. */
    LLVMModuleRef joined = LLVMModuleCreateWithNameInContext("joined", context);
    FOR_EACH (path, paths) {
        current_path = *path;
        LLVMModuleRef module = read_module(context, *path);
        if (!module || LLVMLinkModules2(joined, module)) return false;
    }
    return write_module(joined, output, as_text) || FAIL_SYSTEM("cannot write %s", output);
}
