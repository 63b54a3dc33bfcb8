#include "compiler/codegen/generator.h"

#include <string.h>

LLVMAttributeRef attribute_named(const Generator *generator, const char *name, uint64_t value) {
    return LLVMCreateEnumAttribute(
        generator->context, LLVMGetEnumAttributeKindForName(name, strcspn(name, " ")), value);
}

void add_function_attributes(Generator *generator, LLVMValueRef function, const char *names) {
    for (const char *name = names; name; name = strchr(name, ' ')) {
        name += *name == ' ';
        LLVMAddAttributeAtIndex(function, FUNCTION_INDEX, attribute_named(generator, name, 0));
    }
}

void add_default_attributes(Generator *generator, LLVMValueRef function) {
    bridge_set_function_attributes(generator->session, function);
}

Helper helper_begin(Generator *generator, const char *name, LLVMTypeRef *parameters,
                    unsigned count) {
    Helper helper = {
        LLVMAddFunction(generator->module, name,
                        LLVMFunctionType(generator->nothing, parameters, count, false)),
        LLVMGetInsertBlock(generator->builder), LLVMGetCurrentDebugLocation2(generator->builder)};
    LLVMSetLinkage(helper.function, LLVMInternalLinkage);
    add_default_attributes(generator, helper.function);
    LLVMPositionBuilderAtEnd(
        generator->builder, LLVMAppendBasicBlockInContext(generator->context, helper.function, ""));
    LLVMSetCurrentDebugLocation2(generator->builder, NULL);

    return helper;
}

LLVMValueRef helper_end(Generator *generator, Helper helper) {
    if (!LLVMGetBasicBlockTerminator(LLVMGetInsertBlock(generator->builder)))
        LLVMBuildRetVoid(generator->builder);
    if (helper.resumed) LLVMPositionBuilderAtEnd(generator->builder, helper.resumed);
    LLVMSetCurrentDebugLocation2(generator->builder, helper.location);
    return helper.function;
}

LLVMValueRef call_helper(Generator *generator, LLVMValueRef function, LLVMValueRef *arguments) {
    return LLVMBuildCall2(generator->builder, LLVMGlobalGetValueType(function), function, arguments,
                          LLVMCountParams(function), "");
}

LLVMValueRef call_library(Generator *generator, const char *name, LLVMTypeRef result,
                          LLVMValueRef *arguments, unsigned count, unsigned fixed) {
    LLVMTypeRef *parameters =
        (LLVMTypeRef *)arena_allocate(&generator->state.arena, fixed * sizeof *parameters);
    for (unsigned i = 0; i < fixed; i++) parameters[i] = LLVMTypeOf(arguments[i]);
    LLVMTypeRef type = LLVMFunctionType(result, parameters, fixed, fixed < count);
    LLVMValueRef function = LLVMGetOrInsertFunction(generator->module, name, strlen(name), type);
    LLVMValueRef call = LLVMBuildCall2(generator->builder, type, function, arguments, count, "");
    for (unsigned i = 0; i < count; i++)
        if (LLVMTypeOf(arguments[i]) == generator->int32)
            LLVMAddCallSiteAttribute(call, i + 1, attribute_named(generator, "signext", 0));
    return call;
}

LLVMValueRef call_intrinsic_named(Generator *generator, const char *name, LLVMTypeRef overload,
                                  LLVMValueRef argument) {
    return call_helper(generator,
                       LLVMGetIntrinsicDeclaration(generator->module,
                                                   LLVMLookupIntrinsicID(name, strlen(name)),
                                                   &overload, overload != NULL),
                       &argument);
}

LLVMBasicBlockRef append_block(Generator *generator) {
    return LLVMAppendBasicBlockInContext(
        generator->context, LLVMGetBasicBlockParent(LLVMGetInsertBlock(generator->builder)), "");
}
