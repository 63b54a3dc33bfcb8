#include "compiler/lang/units/host_value.h"

#include "compiler/lang/units/api.h"

#include <string.h>

MirGlobal *host_global_at(const MirModule *module, const void *address) {
    FOR_EACH (global, module->globals) {
        uintptr_t offset = (uintptr_t)address - (uintptr_t)(*global)->host_address;
        if ((*global)->host_address && (!offset || offset < (*global)->type->size[VIEW_HOST]))
            return *global;
    }
    return NULL;
}

/* The address `offset` bytes into what `base` leads to, by the fields and elements on the way. */
static const Constant *address_within(Lowering *lower, const Constant *base, uint64_t offset) {
    while (offset && base) {
        const Type *whole = base->type->element;
        uint32_t field = 0;
        while (field + 1 < whole->field_count &&
               whole->fields[field + 1].offset[VIEW_HOST] <= offset)
            field++;
        if (whole->kind == TYPE_ARRAY) {
            uint64_t size = whole->element->size[VIEW_HOST];
            base = constant_element_address(lower->module,
                                            type_pointer(lower->types, whole->element, 0), base,
                                            (int64_t)(offset / size));
            offset %= size;
        } else if (whole->field_count && offset - whole->fields[field].offset[VIEW_HOST] <
                                             whole->fields[field].type->size[VIEW_HOST]) {
            base = constant_field_address(lower->module,
                                          type_pointer(lower->types, whole->fields[field].type, 0),
                                          base, field);
            offset -= whole->fields[field].offset[VIEW_HOST];
        } else {
            return NULL;
        }
    }
    return base;
}

static const Constant *read_pointer(Lowering *lower, const Type *type, const char *address) {
    MirModule *module = lower->module;
    if (!address) return constant_zero(module, type);
    if (type == lower->type_handle)
        return constant_of_type(module, type, api_type((v_type_ptr)address));
    MirGlobal *global = host_global_at(module, address);
    if (!(global && global->is_constant) &&
        type == type_pointer(lower->types, lower->types->character, QUALIFIER_CONST)) {
        const Constant *string =
            constant_string(module, text_bytes(text_copy(module->arena, address)));
        return constant_address(module, type,
                                constant_storage(module, lower->site.file->mir, string, (Span){0}));
    }

    const Constant *within =
        global ? address_within(
                     lower,
                     constant_address(module, type_pointer(lower->types, global->type, 0), global),
                     (uint64_t)(address - (const char *)global->host_address))
               : NULL;
    if (!within)
        api_fail("this constant has a `%s` into the compiler's own memory; only strings, functions "
                 "and globals carry over",
                 describe(lower, type));
    return constant_retyped(module, type, within);
}

static bool is_all_zero(const char *memory, uint64_t size) {
    return !size || (!*memory && memcmp(memory, memory + 1, size - 1) == 0);
}

static const Constant *read_parts(Lowering *lower, const Type *type, const char *memory) {
    uint64_t count = type->kind != TYPE_STRUCT ? type->length
                     : type->is_union          ? 1
                                               : type->field_count;
    if (type->is_union) {
        if (type->field_count > 1 &&
            lower->types->machines[VIEW_TARGET].target->architecture->big_endian)
            api_fail("the members of a `%s` overlap otherwise on this target, whose byte order is "
                     "not the host's",
                     describe(lower, type));
        uint64_t first = type->fields[0].type->size[VIEW_HOST];
        if (!is_all_zero(memory + first, type->size[VIEW_HOST] - first))
            api_fail("a constant union holds its first member, but this `%s` has more in it",
                     describe(lower, type));
    }
    const Constant *whole = NULL;
    if (count <= CONSTANT_PARTS_LIMIT) {
        const Constant **parts =
            (const Constant **)arena_allocate(lower->module->arena, count * sizeof *parts);
        for (uint64_t i = 0; i < count; i++)
            parts[i] = type->kind == TYPE_STRUCT
                           ? host_value_read(lower, type->fields[i].type,
                                             memory + type->fields[i].offset[VIEW_HOST])
                           : host_value_read(lower, type->element,
                                             memory + (i * type->element->size[VIEW_HOST]));
        whole = constant_aggregate(lower->module, type, parts, count);
    }
    if (!whole) api_fail("a constant has at most 16,777,216 parts that are not zero");
    return whole;
}

const Constant *host_value_read(Lowering *lower, const Type *type, const void *memory) {
    MirModule *module = lower->module;
    if (is_all_zero(memory, type->size[VIEW_HOST])) return constant_zero(module, type);
    if (type->kind == TYPE_INTEGER)
        return constant_integer(
            module, type, integer_from_bytes(module->arena, memory, type->bits, type->is_signed));
    if (type->kind == TYPE_FLOAT)
        return constant_float(module, type, real_from_bytes(memory, type->bits));
    if (type->kind == TYPE_POINTER) {
        const char *address;
        memcpy((void *)&address, memory, sizeof address);
        return read_pointer(lower, type, address);
    }
    if (type->kind != TYPE_ARRAY || type->element->kind != TYPE_INTEGER || type->element->bits != 8)
        return read_parts(lower, type, memory);
    size_t size = type->length;
    while (!((const char *)memory)[size - 1]) size--;
    char *copy = memcpy(arena_allocate(module->arena, size + 1), memory, size);
    return constant_bytes(module, type, (Bytes){copy, size});
}
