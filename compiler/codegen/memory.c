#include "compiler/codegen/memory.h"

/* What one load and one store move, with no loop. */
enum { SMALL_SIZE = 32 };

static LLVMTypeRef lanes_like(LLVMTypeRef lane, const Type *type) {
    if (type->kind != TYPE_VECTOR) return lane;
    return (type->is_scalable ? LLVMScalableVectorType : LLVMVectorType)(lane,
                                                                         (unsigned)type->length);
}

LLVMTypeRef value_type(const Generator *generator, const Type *type) {
    LLVMContextRef context = generator->context;
    switch (type->kind) {
    case TYPE_INTEGER: return LLVMIntTypeInContext(context, type->bits);
    case TYPE_FLOAT:
        if (type->bits == 16) return LLVMHalfTypeInContext(context);
        if (type->bits == 32) return LLVMFloatTypeInContext(context);
        return type->bits == 64 ? LLVMDoubleTypeInContext(context)
                                : LLVMFP128TypeInContext(context);
    case TYPE_VECTOR: return lanes_like(value_type(generator, type->element), type);
    case TYPE_VOID: return generator->nothing;
    default:
        return type->address_space ? LLVMPointerTypeInContext(context, type->address_space)
                                   : generator->pointer;
    }
}

LLVMTypeRef memory_type(const Generator *generator, const Type *type) {
    const Type *lane = type_lane(type);
    if (type_lives_in_memory(type))
        return LLVMArrayType2(generator->byte, size_of(generator, type));
    if (lane->kind != TYPE_INTEGER) return value_type(generator, type);
    return lanes_like(
        LLVMIntTypeInContext(generator->context, (unsigned)size_of(generator, lane) * 8), type);
}

static bool is_padded(const Generator *generator, const Type *type) {
    const Type *lane = type_lane(type);
    return lane->kind == TYPE_INTEGER && lane->bits != size_of(generator, lane) * 8;
}

LLVMValueRef to_memory(Generator *generator, LLVMValueRef value, const Type *type) {
    if (!is_padded(generator, type)) return value;
    return LLVMBuildIntCast2(generator->builder, value, memory_type(generator, type),
                             type_lane(type)->is_signed, "");
}

LLVMValueRef from_memory(Generator *generator, LLVMValueRef value, const Type *type) {
    return is_padded(generator, type)
               ? LLVMBuildTrunc(generator->builder, value, value_type(generator, type), "")
               : value;
}

Memory allocate(Generator *generator, LLVMTypeRef type, unsigned alignment) {
    LLVMValueRef address = LLVMBuildAlloca(generator->prologue, type, "");
    LLVMSetAlignment(address, alignment);
    return (Memory){address, alignment, false};
}

Memory allocate_for(Generator *generator, const Type *type) {
    return allocate(generator, memory_type(generator, type), alignment_of(generator, type));
}

Memory memory_at(Generator *generator, Memory base, uint64_t offset) {
    if (!offset) return base;
    LLVMValueRef index = size_constant(generator, offset);
    base.address =
        LLVMBuildInBoundsGEP2(generator->builder, generator->byte, base.address, &index, 1, "");
    while (offset % base.alignment) base.alignment /= 2;
    return base;
}

static LLVMValueRef accessing(LLVMValueRef instruction, Memory memory) {
    LLVMSetAlignment(instruction, memory.alignment);
    if (memory.is_volatile) LLVMSetVolatile(instruction, true);
    return instruction;
}

LLVMValueRef load_raw(Generator *generator, Memory memory, LLVMTypeRef type) {
    return accessing(LLVMBuildLoad2(generator->builder, type, memory.address, ""), memory);
}

void store_raw(Generator *generator, Memory memory, LLVMValueRef value) {
    accessing(LLVMBuildStore(generator->builder, value, memory.address), memory);
}

LLVMValueRef load_value(Generator *generator, Memory memory, const Type *type) {
    return from_memory(generator, load_raw(generator, memory, memory_type(generator, type)), type);
}

void store_value(Generator *generator, Memory memory, LLVMValueRef value, const Type *type) {
    if (!type_lives_in_memory(type))
        store_raw(generator, memory, to_memory(generator, value, type));
    else
        copy_memory(generator, memory, (Memory){value, alignment_of(generator, type), false},
                    size_of(generator, type), false);
}

static LLVMValueRef index_into(Generator *generator, Memory base, LLVMTypeRef unit,
                               LLVMValueRef index) {
    return LLVMBuildInBoundsGEP2(generator->builder, unit, base.address, &index, 1, "");
}

/* A loop over the largest units that both sides are aligned for, backwards if `to` is the higher.
 * With no `from`, it clears. The stores are volatile, or LLVM could make a call of the loop. */
static void move_in_loop(Generator *generator, Memory to, const Memory *from, uint64_t size,
                         bool may_overlap) {
    LLVMBuilderRef builder = generator->builder;
    unsigned unit_size = generator->facts.pointer_size;
    while (size % unit_size || to.alignment % unit_size || (from && from->alignment % unit_size))
        unit_size /= 2;
    LLVMTypeRef unit = LLVMIntTypeInContext(generator->context, unit_size * 8);
    LLVMValueRef last = size_constant(generator, (size / unit_size) - 1);
    LLVMValueRef is_backwards =
        may_overlap && from && LLVMTypeOf(to.address) == LLVMTypeOf(from->address)
            ? LLVMBuildICmp(builder, LLVMIntUGT, to.address, from->address, "")
            : NULL;
    LLVMBasicBlockRef sources[] = {LLVMGetInsertBlock(builder), append_block(generator)};
    LLVMBuildBr(builder, sources[1]);
    LLVMPositionBuilderAtEnd(builder, sources[1]);
    LLVMValueRef count = LLVMBuildPhi(builder, generator->size, "");
    LLVMValueRef index = is_backwards
                             ? LLVMBuildSelect(builder, is_backwards,
                                               LLVMBuildSub(builder, last, count, ""), count, "")
                             : count;
    LLVMValueRef value = from ? load_raw(generator,
                                         (Memory){index_into(generator, *from, unit, index),
                                                  unit_size, from->is_volatile},
                                         unit)
                              : LLVMConstNull(unit);
    store_raw(generator, (Memory){index_into(generator, to, unit, index), unit_size, true}, value);
    LLVMValueRef counts[] = {size_constant(generator, 0),
                             LLVMBuildAdd(builder, count, size_constant(generator, 1), "")};
    LLVMAddIncoming(count, counts, sources, 2);
    LLVMBasicBlockRef after = append_block(generator);
    LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntEQ, count, last, ""), after, sources[1]);
    LLVMPositionBuilderAtEnd(builder, after);
}

static bool can_call_library(const Generator *generator, Memory memory) {
    return !generator->is_freestanding && !memory.is_volatile &&
           LLVMTypeOf(memory.address) == generator->pointer;
}

static LLVMTypeRef small_type(const Generator *generator, uint64_t size) {
    return LLVMIntTypeInContext(generator->context, (unsigned)size * 8);
}

void copy_memory(Generator *generator, Memory to, Memory from, uint64_t size, bool may_overlap) {
    if (!size) return;
    if (can_call_library(generator, to) && can_call_library(generator, from))
        (may_overlap ? LLVMBuildMemMove
                     : LLVMBuildMemCpy)(generator->builder, to.address, to.alignment, from.address,
                                        from.alignment, size_constant(generator, size));
    else if (size <= SMALL_SIZE)
        store_raw(generator, to, load_raw(generator, from, small_type(generator, size)));
    else move_in_loop(generator, to, &from, size, may_overlap);
}

void clear_memory(Generator *generator, Memory memory, uint64_t size) {
    if (!size) return;
    if (can_call_library(generator, memory))
        LLVMBuildMemSet(generator->builder, memory.address, LLVMConstNull(generator->byte),
                        size_constant(generator, size), memory.alignment);
    else if (size <= SMALL_SIZE)
        store_raw(generator, memory, LLVMConstNull(small_type(generator, size)));
    else move_in_loop(generator, memory, NULL, size, false);
}
