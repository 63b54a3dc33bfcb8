#include "compiler/lang/lower/value.h"

#include "compiler/lang/lower/intrinsic.h"

Value value_of_number(Lowering *lower, const Type *type, uint64_t number, Span span) {
    return value_of_constant(constant_integer(lower->module, type, integer_of(number)), span);
}

Value place_of_global(Lowering *lower, MirGlobal *global, const Type *type, unsigned qualifiers) {
    const Type *reference = type_reference(lower->types, type, qualifiers);
    return place_at(
        value_of_constant(constant_address(lower->module, reference, global), global->span));
}

Value value_of_result(MirValue id, const Type *result, Span span) {
    Value value = value_of_id(id, result, span);
    return result->kind == TYPE_REFERENCE ? place_at(value) : value;
}

Value as_operand(Lowering *lower, Value value) {
    switch ((ValueKind)value.kind) {
    case VALUE_TYPE:
        return value_of_constant(constant_of_type(lower->module, lower->type_handle, value.type),
                                 value.span);
    case VALUE_NAMESPACE: return LOWER_ERROR(lower, value.span, "a namespace is not a value");
    case VALUE_INTRINSIC:
        return LOWER_ERROR(lower, value.span, "this needs arguments: `%s`", value.intrinsic->usage);
    case VALUE_GENERIC:
        error_at(lower->context, value.span, "this is generic, and needs its arguments");
        return LOWER_HELP(lower, "`name(types...)` gives one instance of it");
    case VALUE_EXTENSION:
        return LOWER_ERROR(lower, value.span, "this is an extension, and needs its arguments");
    case VALUE_UNDEF:
        return LOWER_ERROR(lower, value.span, "`undef` can only be what a variable starts as");
    case VALUE_PLAIN:
        if (value.type->kind != TYPE_VOID) break;
        return LOWER_ERROR(lower, value.span, "this gives no value: its type is `void`");
    default: break;
    }
    return value;
}

bool require_size(Lowering *lower, const Type *type, Span span) {
    const Machine *machine = &lower->types->machines[VIEW_TARGET];
    if (type->is_complete || (type->is_scalable && machine->has_scalable_vectors)) return true;
    if (type->is_scalable) {
        error_at(lower->context, span, "this processor has no scalable vectors");
        help(lower->context, "use `vec`, or build for AArch64 with -march=armv8-a+sve");
        return false;
    }
    error_at(lower->context, span, "`%s` %s", describe(lower, type),
             type->kind == TYPE_STRUCT  ? "is incomplete: it has no body at this point"
             : type->kind == TYPE_ARRAY ? "is incomplete: it has no length"
                                        : "has no size");
    if (type->kind != TYPE_VOID)
        help(lower->context, "only a pointer or reference to it can be used");
    return false;
}

static Value static_place(Lowering *lower, Value value) {
    MirGlobal *storage =
        constant_storage(lower->module, lower->site.file->mir, value.constant, value.span);
    Value place = place_of_global(lower, storage, value.type, QUALIFIER_CONST);
    place.span = value.span;
    return place;
}

MirValue id_of(Lowering *lower, Value value) {
    if (is_known(value) && type_lives_in_memory(value.type)) value = static_place(lower, value);
    return value.constant ? mir_constant(builder_of(lower), value.span, value.constant) : value.id;
}

Value emit(Lowering *lower, Span span, MirOperation operation, const Type *type, MirValue a,
           uint32_t b) {
    return value_of_id(mir_emit(builder_of(lower), span, operation, type, a, b), type, span);
}

const Type *reference_like(Lowering *lower, Value place, const Type *element) {
    return type_address(lower->types, TYPE_REFERENCE, element, place.type->qualifiers,
                        place.type->address_space);
}

static uint8_t alignment_flag(Value place) {
    return place.flags & VALUE_IS_UNALIGNED ? MIR_UNALIGNED : 0;
}

Value place_new(Lowering *lower, const Type *type, Span span) {
    MirValue id = mir_local(builder_of(lower), span, type);
    return place_at(value_of_id(id, mir_type_of(builder_of(lower), id), span));
}

static Value copy_to_local(Lowering *lower, Value value) {
    Value copy = place_new(lower, type_of(value), value.span);
    store(lower, copy, value);
    return value_of_id(copy.id, type_of(value), value.span);
}

Value load(Lowering *lower, Value value) {
    if (value.kind != VALUE_PLACE) return as_operand(lower, value);
    const Type *type = value.type->element;
    if (type->kind == TYPE_FUNCTION) return address_of(lower, value);
    if (!require_size(lower, type, value.span)) return NO_VALUE;
    const Constant *known = value.constant ? constant_at(lower->module, value.constant) : NULL;
    if (known) return value_of_constant(known, value.span);
    if (type_lives_in_memory(type)) return copy_to_local(lower, value);
    MirInstruction read = {MIR_LOAD, alignment_flag(value), id_of(lower, value), value.span,
                           .type = type};
    return value_of_id(mir_add(builder_of(lower), read), type, value.span);
}

Value decay(Lowering *lower, Value value) {
    value = as_operand(lower, value);
    if (!value.kind || type_of(value)->kind != TYPE_ARRAY) return load(lower, value);
    Value place = place_of(lower, value, QUALIFIER_CONST);
    return readdress(lower, place,
                     type_address(lower->types, TYPE_POINTER, type_of(place)->element,
                                  place.type->qualifiers, place.type->address_space));
}

void store(Lowering *lower, Value place, Value value) {
    if (!place.kind || !value.kind) return;
    MirInstruction write = {MIR_STORE, alignment_flag(place), .span = place.span};
    if (!type_lives_in_memory(type_of(place))) {
        write.b = id_of(lower, value.type->kind == TYPE_REFERENCE && type_of(place) == value.type
                                   ? value
                                   : load(lower, value));
    } else if (is_known(value) && constant_is_zero(value.constant)) {
        write.operation = MIR_CLEAR;
    } else {
        write.operation = MIR_COPY;
        write.b = id_of(lower, value);
        write.flags |= alignment_flag(value) | (value.kind == VALUE_PLAIN ? MIR_DISJOINT : 0);
    }
    write.a = id_of(lower, place);
    mir_add(builder_of(lower), write);
}

MirGlobal *file_variable_new(Lowering *lower, const char *name, const Type *type, Span span) {
    MirGlobal *global = mir_global_new(lower->module, type, span);
    global->name = name;
    global->file = lower->site.file->mir;
    global->linkage = LINKAGE_FILE;
    global->ordinal = ++lower->site.file->ordinals;
    return global;
}

Value own_copy(Lowering *lower, Value value) {
    value = load(lower, value);
    return is_known(value) ? copy_to_local(lower, value) : value;
}

Value place_of(Lowering *lower, Value value, unsigned qualifiers) {
    if (value.kind != VALUE_PLAIN) return value;
    if (value.constant && qualifiers == QUALIFIER_CONST) return static_place(lower, value);
    const Type *reference = type_reference(lower->types, value.type, qualifiers);
    Value place;
    if (!lower->body->scope) {
        /* A global may keep the address. */
        MirGlobal *storage = file_variable_new(lower, NULL, value.type, value.span);
        storage->value = value.constant;
        place = place_of_global(lower, storage, value.type, 0);
        if (value.constant) mir_note_uses(lower->module, storage, value.constant);
        else store(lower, place, value);
    } else if (value.id && type_lives_in_memory(value.type)) {
        place =
            place_at(value_of_id(value.id, mir_type_of(builder_of(lower), value.id), value.span));
    } else {
        place = place_new(lower, value.type, value.span);
        store(lower, place, value);
    }
    return readdress(lower, place, reference);
}

Value readdress(Lowering *lower, Value address, const Type *type) {
    if (!address.kind) return address;
    Value result = address;
    const Constant *known = address.constant && address.type != type
                                ? constant_convert(lower->module, type, address.constant)
                                : NULL;
    if (known) result = value_of_constant(known, address.span);
    else if (address.type != type)
        result = emit(lower, address.span, MIR_CONVERT, type, id_of(lower, address), 0);
    result.kind = type->kind == TYPE_REFERENCE ? VALUE_PLACE : VALUE_PLAIN;
    result.flags = result.kind == VALUE_PLACE ? address.flags & VALUE_IS_UNALIGNED : 0;
    return result;
}

Value reinterpret(Lowering *lower, Value value, const Type *type) {
    if (!value.kind) return value;
    Value place = place_new(lower, value.type, value.span);
    store(lower, place, value);
    place = readdress(lower, place, type_reference(lower->types, type, 0));
    place.flags = VALUE_IS_UNALIGNED;
    return load(lower, place);
}

Value address_of(Lowering *lower, Value value) {
    Value place = place_of(lower, value, QUALIFIER_CONST);
    if (!place.kind) return place;
    return readdress(lower, place,
                     type_address(lower->types, TYPE_POINTER, type_of(place),
                                  place.type->qualifiers, place.type->address_space));
}

Value dereference(Lowering *lower, Value pointer) {
    if (!pointer.kind) return pointer;
    if (pointer.type->element->kind != TYPE_VOID)
        return readdress(lower, pointer, reference_like(lower, pointer, pointer.type->element));
    error_at(lower->context, pointer.span, "`%s` does not say what it points to",
             describe(lower, pointer.type));
    return LOWER_HELP(lower, "cast it first, as in `(p : *int)`");
}
