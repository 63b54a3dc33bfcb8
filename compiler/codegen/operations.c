#include "compiler/codegen/operations.h"

#include "compiler/codegen/memory.h"

LLVMValueRef generate_binary(Generator *generator, MirOperation operation, const Type *type,
                             LLVMValueRef left, LLVMValueRef right) {
    /* For unsigned, signed and floating operands. */
    static const LLVMOpcode opcodes[][3] = {
        [MIR_ADD] = {LLVMAdd, LLVMAdd, LLVMFAdd},
        [MIR_SUBTRACT] = {LLVMSub, LLVMSub, LLVMFSub},
        [MIR_MULTIPLY] = {LLVMMul, LLVMMul, LLVMFMul},
        [MIR_DIVIDE] = {LLVMUDiv, LLVMSDiv, LLVMFDiv},
        [MIR_REMAINDER] = {LLVMURem, LLVMSRem},
        [MIR_AND] = {LLVMAnd, LLVMAnd},
        [MIR_OR] = {LLVMOr, LLVMOr},
        [MIR_XOR] = {LLVMXor, LLVMXor},
        [MIR_SHIFT_LEFT] = {LLVMShl, LLVMShl},
        [MIR_SHIFT_RIGHT] = {LLVMLShr, LLVMAShr},
    };
    static const struct {
        LLVMIntPredicate integer[2];
        LLVMRealPredicate real;
    } predicates[] = {
        {{LLVMIntEQ, LLVMIntEQ}, LLVMRealOEQ},   {{LLVMIntNE, LLVMIntNE}, LLVMRealUNE},
        {{LLVMIntULT, LLVMIntSLT}, LLVMRealOLT}, {{LLVMIntULE, LLVMIntSLE}, LLVMRealOLE},
        {{LLVMIntUGT, LLVMIntSGT}, LLVMRealOGT}, {{LLVMIntUGE, LLVMIntSGE}, LLVMRealOGE},
    };
    LLVMBuilderRef builder = generator->builder;
    const Type *lane = type_lane(type);
    bool is_float = lane->kind == TYPE_FLOAT;
    if (operation < MIR_EQUAL)
        return LLVMBuildBinOp(builder, opcodes[operation][is_float ? 2 : lane->is_signed], left,
                              right, "");
    if (is_float)
        return LLVMBuildFCmp(builder, predicates[operation - MIR_EQUAL].real, left, right, "");
    return LLVMBuildICmp(builder, predicates[operation - MIR_EQUAL].integer[lane->is_signed], left,
                         right, "");
}

static LLVMValueRef splat(Generator *generator, LLVMValueRef lane, const Type *type) {
    LLVMValueRef empty = LLVMGetPoison(value_type(generator, type));
    LLVMValueRef first = LLVMBuildInsertElement(generator->builder, empty, lane,
                                                LLVMConstNull(generator->int32), "");
    LLVMTypeRef mask = (type->is_scalable ? LLVMScalableVectorType : LLVMVectorType)(
        generator->int32, (unsigned)type->length);
    return LLVMBuildShuffleVector(generator->builder, first, empty, LLVMConstNull(mask), "");
}

static LLVMValueRef convert_address(Generator *generator, LLVMValueRef value, const Type *from,
                                    const Type *to) {
    LLVMBuilderRef builder = generator->builder;
    LLVMTypeRef type = value_type(generator, to);
    if (LLVMTypeOf(value) == type) return value;
    if (!type_is_address(to)) return LLVMBuildPtrToInt(builder, value, type, "");
    /* Few back ends have a cast between address spaces. */
    value = type_is_address(from)
                ? LLVMBuildPtrToInt(builder, value, generator->size, "")
                : LLVMBuildIntCast2(builder, value, generator->size, from->is_signed, "");
    return LLVMBuildIntToPtr(builder, value, type, "");
}

LLVMValueRef generate_conversion(Generator *generator, LLVMValueRef value, const Type *from,
                                 const Type *to) {
    if (type_is_address(from) || type_is_address(to))
        return convert_address(generator, value, from, to);
    if (to->kind == TYPE_VECTOR && from->kind != TYPE_VECTOR) return splat(generator, value, to);
    LLVMBuilderRef builder = generator->builder;
    LLVMTypeRef type = value_type(generator, to);
    from = type_lane(from);
    to = type_lane(to);
    if (from->kind == TYPE_FLOAT && to->kind == TYPE_FLOAT)
        return LLVMBuildFPCast(builder, value, type, "");
    if (from->kind == TYPE_FLOAT)
        return LLVMBuildCast(builder, to->is_signed ? LLVMFPToSI : LLVMFPToUI, value, type, "");
    if (to->kind == TYPE_FLOAT)
        return LLVMBuildCast(builder, from->is_signed ? LLVMSIToFP : LLVMUIToFP, value, type, "");
    return LLVMBuildIntCast2(builder, value, type, from->is_signed, "");
}
