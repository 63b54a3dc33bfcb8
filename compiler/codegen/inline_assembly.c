#include "compiler/codegen/inline_assembly.h"

#include "compiler/codegen/memory.h"
#include "compiler/context/diagnostics.h"

#include <stdlib.h>
#include <string.h>

static LLVMTypeRef *types_new(Generator *generator, size_t count) {
    return (LLVMTypeRef *)arena_allocate(&generator->function_arena, count * sizeof(LLVMTypeRef));
}

static LLVMTypeRef result_type(Generator *generator, const Type *result) {
    if (!result) return generator->nothing;
    if (result->kind != TYPE_REFERENCE) return value_type(generator, result);
    const Type *outputs = result->element;
    LLVMTypeRef *parts = types_new(generator, outputs->field_count);
    for (uint32_t i = 0; i < outputs->field_count; i++)
        parts[i] = value_type(generator, outputs->fields[i].type);
    return LLVMStructTypeInContext(generator->context, parts, outputs->field_count, false);
}

/* LLVM would crash on these, or stop with no position. */
static const char *find_problem(Generator *generator, const MirCall *call, LLVMTypeRef type) {
    Arena *arena = &generator->function_arena;
    if (strpbrk(call->constraints, "*!"))
        return "`*` and `!` are not supported; pass a pointer in a register";
    const char *problem = bridge_check_constraints(arena, type, call->constraints);
    if (problem) return problem;
    Strings constraints = strings_split(arena, call->constraints, ",");
    size_t count = 0;
    FOR_EACH (constraint, constraints) {
        if (**constraint == '=' && !strchr(*constraint, '{') && strpbrk(*constraint, "moVinsEFpX"))
            return "an output is a register; to write memory, pass a pointer and clobber "
                   "`~{memory}`";
        count += **constraint != '~';
    }
    for (const char *mark = strchr(call->text, '$'); mark; mark = strchr(mark, '$')) {
        const char *number = mark + 1 + (mark[1] == '{');
        bool is_number = *number >= '0' && *number <= '9';
        if (mark[1] != '$' && (!is_number || strtoul(number, NULL, 10) >= count ||
                               (mark[1] == '{' && !strchr(mark, '}'))))
            return "a `$` must name an operand, as `$0` or `${0:modifier}`; `$$` is a dollar sign";
        mark += 2;
    }
    return NULL;
}

/* As in C, any assembly for x86 may change the flags. */
static const char *with_clobbers(Generator *generator, const char *constraints) {
    const Architecture *architecture = generator->target->architecture;
    if (architecture != &arch_x86_64 && architecture != &arch_i686) return constraints;
    return text_format(&generator->function_arena, "%s%s~{dirflag},~{fpsr},~{flags}", constraints,
                       *constraints ? "," : "");
}

static LLVMValueRef call_assembly(Generator *generator, const MirInstruction *instruction,
                                  LLVMTypeRef type, LLVMValueRef *operands) {
    const MirCall *call = instruction->call;
    const char *constraints = with_clobbers(generator, call->constraints);
    LLVMValueRef code =
        LLVMGetInlineAsm(type, call->text, strlen(call->text), constraints, strlen(constraints),
                         true, false, LLVMInlineAsmDialectATT, false);
    LLVMValueRef result = LLVMBuildCall2(generator->builder, type, code, operands, call->count, "");
    Span span = instruction->span;
    LLVMMetadataRef source =
        LLVMValueAsMetadata(LLVMConstInt(LLVMInt64TypeInContext(generator->context),
                                         ((uint64_t)span.start << 32) | span.end, false));
    LLVMSetMetadata(result,
                    LLVMGetMDKindIDInContext(generator->context, "srcloc", sizeof "srcloc" - 1),
                    LLVMMetadataAsValue(generator->context,
                                        LLVMMDNodeInContext2(generator->context, &source, 1)));
    return result;
}

LLVMValueRef generate_assembly(Generator *generator, const MirInstruction *instruction,
                               LLVMValueRef *operands) {
    const MirCall *call = instruction->call;
    LLVMTypeRef *parameters = types_new(generator, call->count);
    for (uint32_t i = 0; i < call->count; i++) parameters[i] = LLVMTypeOf(operands[i]);
    LLVMTypeRef type =
        LLVMFunctionType(result_type(generator, instruction->type), parameters, call->count, false);
    const char *problem = find_problem(generator, call, type);
    if (problem) error_at(generator->mir->context, instruction->span, "in this `asm`, %s", problem);
    if (problem && !instruction->type) return NULL;
    LLVMValueRef result = problem ? LLVMGetPoison(LLVMGetReturnType(type))
                                  : call_assembly(generator, instruction, type, operands);
    if (!instruction->type || instruction->type->kind != TYPE_REFERENCE) return result;
    const Type *outputs = instruction->type->element;
    Memory memory = allocate_for(generator, outputs);
    for (uint32_t i = 0; i < outputs->field_count; i++)
        store_raw(generator,
                  memory_at(generator, memory, outputs->fields[i].offset[generator->view]),
                  LLVMBuildExtractValue(generator->builder, result, i, ""));
    return memory.address;
}
