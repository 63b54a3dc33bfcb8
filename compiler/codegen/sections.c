#include "compiler/codegen/sections.h"

#include <llvm-c/Core.h>
#include <llvm-c/Object.h>

static Bytes find_section(LLVMBinaryRef binary, const char *name) {
    Bytes contents = {0};
    LLVMSectionIteratorRef section = LLVMObjectFileCopySectionIterator(binary);
    if (!section) return contents;
    for (; !LLVMObjectFileIsSectionIteratorAtEnd(binary, section); LLVMMoveToNextSection(section)) {
        const char *candidate = LLVMGetSectionName(section);
        if (candidate && text_equal(candidate, name))
            contents = (Bytes){LLVMGetSectionContents(section), LLVMGetSectionSize(section)};
    }
    LLVMDisposeSectionIterator(section);
    return contents;
}

Bytes object_section(Bytes object, const char *name) {
    LLVMMemoryBufferRef buffer =
        LLVMCreateMemoryBufferWithMemoryRange(object.data, object.size, "", 0);
    char *problem = NULL;
    LLVMBinaryRef binary = LLVMCreateBinary(buffer, NULL, &problem);
    Bytes contents = binary ? find_section(binary, name) : (Bytes){0};
    LLVMDisposeMessage(problem);
    LLVMDisposeBinary(binary);
    LLVMDisposeMemoryBuffer(buffer);
    return contents;
}
