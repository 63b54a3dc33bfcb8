/* What the files of code generation share. */
#ifndef LANGC_COMPILER_CODEGEN_GENERATOR_H
#define LANGC_COMPILER_CODEGEN_GENERATOR_H

#include "compiler/bridge/session.h"
#include "compiler/codegen/codegen.h"

#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>

typedef struct DebugInfo DebugInfo;

#define FUNCTION_INDEX ((LLVMAttributeIndex)LLVMAttributeFunctionIndex)

/* What lasts for one LLVM module. */
typedef struct {
    Arena arena;
    PointerMap addresses;              /* of each MirGlobal */
    VECTOR(const MirGlobal *) pending; /* used, and still to be defined */
    VECTOR(LLVMValueRef) kept;         /* even if nothing refers to them */
    PointerMap va_arg_functions;
    Map failure_functions;
    VECTOR(LLVMValueRef) early_constructors;
    LLVMValueRef constructor;
} ModuleState;

struct Generator {
    Arena *arena;
    ClangSession *session;
    ClangFacts facts;
    const Target *target;
    View view;
    ProgramSettings settings;
    bool is_freestanding;
    void (*host_fail)(const char *message);
    LLVMTargetMachineRef host_machine;
    LLVMMemoryBufferRef host_object;
    PointerMap c_types, signatures;

    MirModule *mir;
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMBuilderRef prologue; /* at the end of the current function's first block, for its allocas */
    LLVMTypeRef pointer, size, byte, int32, nothing;
    ModuleState state;
    Arena function_arena;
    DebugInfo *debug; /* NULL without -g */
};

static inline uint64_t size_of(const Generator *generator, const Type *type) {
    return type->size[generator->view];
}

static inline unsigned alignment_of(const Generator *generator, const Type *type) {
    return type->alignment[generator->view];
}

static inline LLVMValueRef size_constant(const Generator *generator, uint64_t size) {
    return LLVMConstInt(generator->size, size, false);
}

static inline ObjectFormat format_of(const Generator *generator) {
    return generator->target->platform->format;
}

LLVMAttributeRef attribute_named(const Generator *generator, const char *name, uint64_t value);
/* `names` are separated by spaces. */
void add_function_attributes(Generator *generator, LLVMValueRef function, const char *names);
/* Those that the flags give every definition. */
void add_default_attributes(Generator *generator, LLVMValueRef function);

/* A function that is not in the MIR. The builder is at its start until helper_end. */
typedef struct {
    LLVMValueRef function;
    LLVMBasicBlockRef resumed;
    LLVMMetadataRef location;
} Helper;

Helper helper_begin(Generator *generator, const char *name, LLVMTypeRef *parameters,
                    unsigned count);
LLVMValueRef helper_end(Generator *generator, Helper helper);
LLVMValueRef call_helper(Generator *generator, LLVMValueRef function, LLVMValueRef *arguments);
/* Calls a function of the C library that takes and gives only pointers and ints. */
LLVMValueRef call_library(Generator *generator, const char *name, LLVMTypeRef result,
                          LLVMValueRef *arguments, unsigned count, unsigned fixed);
LLVMValueRef call_intrinsic_named(Generator *generator, const char *name, LLVMTypeRef overload,
                                  LLVMValueRef argument);
LLVMBasicBlockRef append_block(Generator *generator);

#endif
