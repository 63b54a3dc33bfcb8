#include "compiler/mir/constant.h"

/* Past this width, folding could cost a megabyte for each operator in the source. */
enum { FOLDED_BITS_LIMIT = 1 << 14 };

static Constant *constant_new(MirModule *module, ConstantKind kind, const Type *type) {
    Constant *constant = ARENA_NEW(module->arena, Constant);
    constant->kind = kind;
    constant->type = type;
    return constant;
}

const Constant *constant_integer(MirModule *module, const Type *type, Integer value) {
    Constant *constant = constant_new(module, CONSTANT_INTEGER, type);
    const Type *range = type_is_address(type) ? module->types.size : type;
    constant->integer = integer_wrap(module->arena, value, range->bits, range->is_signed);
    return constant;
}

const Constant *constant_float(MirModule *module, const Type *type, Real value) {
    Constant *constant = constant_new(module, CONSTANT_FLOAT, type);
    constant->real = real_round(value, type->bits);
    return constant;
}

const Constant *constant_zero(MirModule *module, const Type *type) {
    if (type->kind == TYPE_FLOAT) return constant_float(module, type, 0);
    bool is_scalar = type->kind == TYPE_INTEGER || type_is_address(type);
    return constant_new(module, is_scalar ? CONSTANT_INTEGER : CONSTANT_ZERO, type);
}

const Constant *constant_bytes(MirModule *module, const Type *type, Bytes bytes) {
    Constant *constant = constant_new(module, CONSTANT_BYTES, type);
    constant->bytes = bytes;
    return constant;
}

const Constant *constant_string(MirModule *module, Bytes text) {
    Types *types = &module->types;
    return constant_bytes(module, type_array(types, types->character, text.size + 1), text);
}

static size_t weight_of(const Constant *constant) {
    if (constant->kind == CONSTANT_AGGREGATE) return constant->weight;
    return constant->kind == CONSTANT_BYTES ? 1 + (constant->bytes.size / 16) : 1;
}

const Constant *constant_aggregate(MirModule *module, const Type *type,
                                   const Constant *const *parts, size_t count) {
    while (count && constant_is_zero(parts[count - 1])) count--;
    if (!count) return constant_zero(module, type);
    Constant *constant = constant_new(module, CONSTANT_AGGREGATE, type);
    constant->parts = parts;
    constant->count = count;
    for (size_t i = 0; i < count; i++) constant->weight += weight_of(parts[i]);
    return constant->weight <= CONSTANT_PARTS_LIMIT ? constant : NULL;
}

const Constant *constant_address(MirModule *module, const Type *type, MirGlobal *global) {
    Constant *constant = constant_new(module, CONSTANT_GLOBAL, type);
    constant->global = global;
    return constant;
}

static Constant *part_address(MirModule *module, const Type *type, const Constant *base) {
    Constant *constant = constant_new(module, CONSTANT_PART, type);
    constant->base = base;
    constant->steps = base->kind == CONSTANT_PART ? base->steps + 1 : 1;
    return constant;
}

const Constant *constant_field_address(MirModule *module, const Type *type, const Constant *base,
                                       uint32_t index) {
    Constant *constant = part_address(module, type, base);
    constant->within = base->type->element;
    constant->index = index;
    constant->is_field = true;
    return constant->steps <= TYPE_DEPTH_LIMIT ? constant : NULL;
}

const Constant *constant_element_address(MirModule *module, const Type *type, const Constant *base,
                                         int64_t index) {
    Constant *constant = part_address(module, type, base);
    constant->within = type->element;
    constant->index = index;
    return constant->steps <= TYPE_DEPTH_LIMIT ? constant : NULL;
}

const Constant *constant_of_type(MirModule *module, const Type *type, const Type *meaning) {
    Constant *constant = constant_new(module, CONSTANT_TYPE, type);
    constant->meaning = meaning;
    return constant;
}

const Constant *constant_retyped(MirModule *module, const Type *type, const Constant *constant) {
    if (constant->type == type) return constant;
    Constant *copy = ARENA_NEW(module->arena, Constant);
    *copy = *constant;
    copy->type = type;
    return copy;
}

MirGlobal *constant_storage(MirModule *module, MirFile *file, const Constant *constant, Span span) {
    MirGlobal *global = pointer_map_get(&module->storage, constant);
    if (global) return global;
    global = mir_global_new(module, constant->type, span);
    global->file = file;
    global->is_constant = true;
    global->value = constant;
    mir_note_uses(module, global, constant);
    pointer_map_set(module->arena, &module->storage, constant, global);
    return global;
}

const Constant *constant_part(MirModule *module, const Constant *whole, uint64_t index) {
    const Type *type = whole->type;
    const Type *part = type->kind == TYPE_STRUCT ? type->fields[index].type : type->element;
    if (whole->kind == CONSTANT_BYTES && index < whole->bytes.size)
        return constant_integer(module, part, integer_of((unsigned char)whole->bytes.data[index]));
    if (whole->kind != CONSTANT_AGGREGATE) return constant_zero(module, part);
    if (index < whole->count) return constant_retyped(module, part, whole->parts[index]);
    return type->is_union ? NULL : constant_zero(module, part);
}

/* What is at an address, if it is of that type or starts with an array of them. */
static const Constant *object_at(MirModule *module, const Constant *address) {
    if (address->kind == CONSTANT_GLOBAL)
        return address->global->is_constant ? address->global->value : NULL;
    const Constant *whole =
        address->kind == CONSTANT_PART ? object_at(module, address->base) : NULL;
    if (!whole || address->index < 0) return NULL;
    const Type *type = whole->type;
    bool has_part = address->is_field
                        ? type == address->within
                        : type->kind != TYPE_POINTER && type->element == address->within &&
                              (uint64_t)address->index < type->length;
    return has_part ? constant_part(module, whole, (uint64_t)address->index) : NULL;
}

const Constant *constant_at(MirModule *module, const Constant *address) {
    if (address->type->qualifiers & QUALIFIER_VOLATILE) return NULL;
    const Constant *object = object_at(module, address);
    return object && object->type == address->type->element ? object : NULL;
}

MirGlobal *constant_root(const Constant *address) {
    while (address->kind == CONSTANT_PART) address = address->base;
    return address->kind == CONSTANT_GLOBAL ? address->global : NULL;
}

bool constant_is_zero(const Constant *constant) {
    if (constant->kind == CONSTANT_FLOAT) return constant->real == 0 && 1 / constant->real > 0;
    return constant->kind == CONSTANT_ZERO ||
           (constant->kind == CONSTANT_INTEGER && !constant->integer.size);
}

static const Constant *compare(MirModule *module, MirOperation operation, bool is_less,
                               bool is_equal, bool is_greater) {
    const bool answers[] = {
        is_equal, !is_equal, is_less, is_less || is_equal, is_greater, is_greater || is_equal};
    return constant_integer(module, module->types.boolean,
                            integer_of(answers[operation - MIR_EQUAL]));
}

static const Constant *operate_on_floats(MirModule *module, MirOperation operation,
                                         const Type *type, Real left, Real right) {
    if (operation >= MIR_EQUAL)
        return compare(module, operation, (left < right), left == right, (left > right));
    Real result = operation == MIR_ADD        ? left + right
                  : operation == MIR_SUBTRACT ? left - right
                  : operation == MIR_MULTIPLY ? left * right
                                              : left / right;
    /* Processors disagree on the sign of a new NaN. */
    return constant_float(module, type, __builtin_isnan(result) ? __builtin_nan("") : result);
}

const Constant *constant_operate(MirModule *module, MirOperation operation, const Constant *left,
                                 const Constant *right) {
    const Type *type = left->type;
    if (left->kind == CONSTANT_FLOAT)
        return operate_on_floats(module, operation, type, left->real, right->real);
    if (left->kind == CONSTANT_TYPE && right->kind == CONSTANT_TYPE && operation <= MIR_NOT_EQUAL)
        return compare(module, operation, false, left->meaning == right->meaning, false);
    if (left->kind != CONSTANT_INTEGER || right->kind != CONSTANT_INTEGER) return NULL;
    if (operation >= MIR_EQUAL) {
        int order = integer_compare(left->integer, right->integer);
        return compare(module, operation, (order < 0), order == 0, (order > 0));
    }
    if (type->bits > FOLDED_BITS_LIMIT && operation == MIR_SHIFT_LEFT &&
        right->integer.word > FOLDED_BITS_LIMIT)
        return NULL;
    Integer result =
        integer_operate(module->arena, (IntegerOperation)operation, left->integer, right->integer);
    bool is_costly = type->bits > FOLDED_BITS_LIMIT && (integer_bits(result) > FOLDED_BITS_LIMIT ||
                                                        (result.size < 0 && !type->is_signed));
    return is_costly ? NULL : constant_integer(module, type, result);
}

static const Constant *convert_vector(MirModule *module, const Type *type,
                                      const Constant *constant) {
    if (constant_is_zero(constant)) return constant_zero(module, type);
    if (type->is_scalable || constant->type->kind == TYPE_VECTOR) return NULL;
    const Constant **parts =
        (const Constant **)arena_allocate(module->arena, type->length * sizeof *parts);
    for (size_t i = 0; i < type->length; i++) parts[i] = constant;
    return constant_aggregate(module, type, parts, type->length);
}

const Constant *constant_convert(MirModule *module, const Type *type, const Constant *constant) {
    if (type->kind == TYPE_VECTOR) return convert_vector(module, type, constant);
    if (type_is_address(constant->type) && constant->kind != CONSTANT_INTEGER)
        return type_is_address(type) && type->address_space == constant->type->address_space
                   ? constant_retyped(module, type, constant)
                   : NULL;
    bool is_float = constant->kind == CONSTANT_FLOAT;
    if (type->kind == TYPE_FLOAT)
        return constant_float(module, type,
                              is_float ? constant->real : real_from_integer(constant->integer));
    Integer value = is_float ? real_to_integer(module->arena, constant->real) : constant->integer;
    if (type->bits > FOLDED_BITS_LIMIT && !type->is_signed && value.size < 0) return NULL;
    return constant_integer(module, type, value);
}
