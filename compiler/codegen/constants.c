#include "compiler/codegen/constants.h"

#include "compiler/codegen/globals.h"
#include "compiler/codegen/memory.h"

#include <string.h>

typedef VECTOR(LLVMValueRef) Values;

LLVMValueRef host_pointer(const Generator *generator, const void *address) {
    return LLVMConstIntToPtr(size_constant(generator, (uintptr_t)address), generator->pointer);
}

LLVMValueRef constant_text(Generator *generator, const char *text) {
    LLVMValueRef bytes = LLVMConstStringInContext2(generator->context, text, strlen(text), false);
    LLVMValueRef global = LLVMAddGlobal(generator->module, LLVMTypeOf(bytes), "");
    LLVMSetInitializer(global, bytes);
    LLVMSetGlobalConstant(global, true);
    LLVMSetLinkage(global, LLVMPrivateLinkage);
    LLVMSetUnnamedAddress(global, LLVMGlobalUnnamedAddr);
    return global;
}

static LLVMValueRef integer_as(LLVMTypeRef type, Integer value) {
    if (integer_is_word(value)) return LLVMConstInt(type, value.word, false);
    uint64_t words[NATIVE_INTEGER_BITS / 64];
    integer_to_bytes(value, words, sizeof words);
    return LLVMConstIntOfArbitraryPrecision(type, COUNT_OF(words), words);
}

static LLVMValueRef part_address(Generator *generator, const Constant *part) {
    uint64_t offset = part->is_field ? part->within->fields[part->index].offset[generator->view]
                                     : (uint64_t)part->index * size_of(generator, part->within);
    LLVMValueRef index =
        size_constant(generator, generator->facts.pointer_size == 4 ? (uint32_t)offset : offset);
    LLVMValueRef base = constant_value(generator, part->base);
    return offset ? LLVMConstGEP2(generator->byte, base, &index, 1) : base;
}

static LLVMValueRef vector_as(Generator *generator, const Constant *vector,
                              LLVMValueRef (*lane_of)(Generator *, const Constant *)) {
    LLVMValueRef lanes[VECTOR_LENGTH_LIMIT];
    lanes[0] = lane_of(generator, vector->parts[0]);
    for (size_t i = 1; i < vector->type->length; i++)
        lanes[i] = i < vector->count ? lane_of(generator, vector->parts[i])
                                     : LLVMConstNull(LLVMTypeOf(lanes[0]));
    return LLVMConstVector(lanes, (unsigned)vector->type->length);
}

LLVMValueRef constant_value(Generator *generator, const Constant *constant) {
    const Type *type = constant->type;
    uint64_t words[2] = {0};
    switch (constant->kind) {
    case CONSTANT_INTEGER:
        if (type->kind == TYPE_INTEGER)
            return integer_as(value_type(generator, type), constant->integer);
        return LLVMConstIntToPtr(integer_as(generator->size, constant->integer),
                                 value_type(generator, type));
    case CONSTANT_FLOAT:
        real_to_bytes(constant->real, type->bits, words);
        return LLVMConstFPFromBits(value_type(generator, type), words);
    case CONSTANT_GLOBAL: return global_address(generator, constant->global);
    case CONSTANT_PART: return part_address(generator, constant);
    case CONSTANT_TYPE: return host_pointer(generator, constant->meaning);
    case CONSTANT_AGGREGATE: return vector_as(generator, constant, constant_value);
    default: return LLVMConstNull(value_type(generator, type));
    }
}

static void add_zeros(Generator *generator, Values *values, uint64_t size) {
    if (size)
        VECTOR_PUSH(&generator->state.arena, values,
                    LLVMConstNull(LLVMArrayType2(generator->byte, size)));
}

/* `values` fill `size` bytes, and zeros the rest of the type. */
static LLVMValueRef join(Generator *generator, Values *values, uint64_t size, const Type *type) {
    add_zeros(generator, values, size_of(generator, type) - size);
    return values->count == 1 ? values->items[0]
                              : LLVMConstStructInContext(generator->context, values->items,
                                                         (unsigned)values->count, true);
}

static LLVMValueRef padded(Generator *generator, LLVMValueRef start, uint64_t size,
                           const Type *type) {
    Values values = {0};
    if (size == size_of(generator, type)) return start;
    VECTOR_PUSH(&generator->state.arena, &values, start);
    return join(generator, &values, size, type);
}

static LLVMValueRef struct_image(Generator *generator, const Constant *constant) {
    Values values = {0};
    uint64_t size = 0;
    for (size_t i = 0; i < constant->count; i++) {
        const Field *field = &constant->type->fields[i];
        add_zeros(generator, &values, field->offset[generator->view] - size);
        VECTOR_PUSH(&generator->state.arena, &values,
                    constant_image(generator, constant->parts[i]));
        size = field->offset[generator->view] + size_of(generator, field->type);
    }
    return join(generator, &values, size, constant->type);
}

static LLVMValueRef array_image(Generator *generator, const Constant *constant) {
    LLVMValueRef *parts =
        (LLVMValueRef *)arena_allocate(&generator->state.arena, constant->count * sizeof *parts);
    bool are_alike = true;
    for (size_t i = 0; i < constant->count; i++) {
        parts[i] = constant_image(generator, constant->parts[i]);
        are_alike &= LLVMTypeOf(parts[i]) == LLVMTypeOf(parts[0]);
    }
    LLVMValueRef start = are_alike ? LLVMConstArray2(LLVMTypeOf(parts[0]), parts, constant->count)
                                   : LLVMConstStructInContext(generator->context, parts,
                                                              (unsigned)constant->count, true);
    return padded(generator, start, constant->count * size_of(generator, constant->type->element),
                  constant->type);
}

static LLVMValueRef wide_image(Generator *generator, const Constant *constant) {
    Integer value = constant->integer;
    size_t size = value.size < 0 ? size_of(generator, constant->type)
                                 : (size_t)value.size * sizeof value.word;
    char *bytes = arena_allocate(&generator->state.arena, size);
    integer_to_bytes(value, bytes, size);
    return padded(generator, LLVMConstDataArray(generator->int32, bytes, size), size,
                  constant->type);
}

LLVMValueRef constant_image(Generator *generator, const Constant *constant) {
    const Type *type = constant->type;
    if (constant->kind == CONSTANT_ZERO)
        return LLVMConstNull(LLVMArrayType2(generator->byte, size_of(generator, type)));
    if (constant->kind == CONSTANT_BYTES) {
        bool has_end = constant->bytes.size < type->length;
        return padded(generator,
                      LLVMConstStringInContext2(generator->context, constant->bytes.data,
                                                constant->bytes.size, !has_end),
                      constant->bytes.size + has_end, type);
    }
    if (constant->kind == CONSTANT_AGGREGATE)
        return (type->kind == TYPE_STRUCT ? struct_image : array_image)(generator, constant);
    if (type_is_wide(type)) return wide_image(generator, constant);
    return type->kind == TYPE_INTEGER ? integer_as(memory_type(generator, type), constant->integer)
                                      : constant_value(generator, constant);
}
