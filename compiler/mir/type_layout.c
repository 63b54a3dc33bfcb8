#include "compiler/mir/type_layout.h"

typedef struct {
    uint64_t size;
    uint32_t alignment;
} Extent;

static uint64_t round_up(uint64_t size, uint64_t step) {
    return (size + step - 1) / step * step;
}

static uint32_t power_of_two_from(uint64_t size) {
    uint32_t power = 1;
    while (power < size) power *= 2;
    return power;
}

static Extent extent_of_number(const Machine *machine, const Type *type) {
    if (type_is_wide(type)) return (Extent){round_up(type->bits, 64) / 8, machine->int64_alignment};
    uint32_t size = power_of_two_from((type->bits + 7) / 8);
    bool is_float = type->kind == TYPE_FLOAT;
    if (size == 8)
        return (Extent){8, is_float ? machine->float64_alignment : machine->int64_alignment};
    if (size == 16)
        return (Extent){16, is_float ? machine->float128_alignment : machine->int128_alignment};
    return (Extent){size, size};
}

static Extent extent_of_struct(const Type *type, Field *fields, View view) {
    Extent extent = {0, 1};
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Type *part = fields[i].type;
        uint32_t alignment = type->is_packed ? 1 : part->alignment[view];
        uint64_t offset = type->is_union ? 0 : round_up(extent.size, alignment);
        fields[i].offset[view] = offset;
        if (offset + part->size[view] > extent.size) extent.size = offset + part->size[view];
        if (alignment > extent.alignment) extent.alignment = alignment;
    }
    return (Extent){round_up(extent.size, extent.alignment), extent.alignment};
}

static Extent extent_of(const Machine *machine, const Type *type, Field *fields, View view) {
    if (type_is_number(type)) return extent_of_number(machine, type);
    if (type_is_address(type)) return (Extent){machine->pointer_size, machine->pointer_size};
    if (type->kind == TYPE_STRUCT) return extent_of_struct(type, fields, view);
    if (type->kind == TYPE_VOID || type->kind == TYPE_FUNCTION) return (Extent){0, 1};
    Extent extent = {0, type->element->alignment[view]};
    if (!type->is_complete) return extent;
    if (__builtin_mul_overflow(type->element->size[view], type->length, &extent.size))
        extent.size = UINT64_MAX;
    if (type->kind == TYPE_ARRAY) return extent;
    uint32_t size = power_of_two_from(extent.size);
    uint32_t limit = machine->vector_alignment_limit;
    return (Extent){size, limit && limit < size ? limit : size};
}

bool type_lay_out(const Machine machines[VIEW_COUNT], Type *type, Field *fields) {
    /* Low enough that no sum of a struct's parts overflows. */
    uint64_t limit = machines[VIEW_TARGET].pointer_size == 4 ? INT32_MAX : UINT64_C(1) << 40;
    for (View view = 0; view < VIEW_COUNT; view++) {
        Extent extent = extent_of(&machines[view], type, fields, view);
        type->size[view] = extent.size;
        type->alignment[view] = extent.alignment;
    }
    return type->size[VIEW_TARGET] <= limit && (!type->is_complete || type->length <= limit);
}
