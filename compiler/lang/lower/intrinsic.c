#include "compiler/lang/lower/intrinsic.h"

#include "compiler/lang/lower/access.h"
#include "compiler/lang/lower/arithmetic.h"
#include "compiler/lang/lower/assembly.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

static Value type_or_refusal(Lowering *lower, const Type *type, const Node *call) {
    return type ? value_of_type(type, call->span) : refuse_type(lower, call->span);
}

static Value lower_integer_type(Lowering *lower, const Node *call, bool is_signed) {
    uint64_t bits;
    if (!lower_count(lower, call->list, &bits)) return NO_VALUE;
    return type_or_refusal(lower, type_integer(lower->types, bits, is_signed), call);
}

static Value lower_int(Lowering *lower, const Node *call) {
    return lower_integer_type(lower, call, true);
}

static Value lower_uint(Lowering *lower, const Node *call) {
    return lower_integer_type(lower, call, false);
}

static Value lower_float(Lowering *lower, const Node *call) {
    uint64_t bits;
    if (!lower_count(lower, call->list, &bits)) return NO_VALUE;
    return type_or_refusal(lower, type_float(lower->types, bits), call);
}

static Value lower_vector_type(Lowering *lower, const Node *call, bool is_scalable) {
    const Type *element = lower_type(lower, call->list);
    uint64_t length;
    if (!element || !lower_count(lower, call->list->next, &length)) return NO_VALUE;
    return type_or_refusal(lower, type_vector(lower->types, element, length, is_scalable), call);
}

static Value lower_vec(Lowering *lower, const Node *call) {
    return lower_vector_type(lower, call, false);
}

static Value lower_svec(Lowering *lower, const Node *call) {
    return lower_vector_type(lower, call, true);
}

static Value require_kind(Lowering *lower, Value value, TypeKind kind) {
    if (!value.kind || value.type->kind == kind) return value;
    return LOWER_ERROR(lower, value.span, "expected %s, but this is `%s`",
                       kind == TYPE_POINTER ? "a pointer" : "an integer",
                       describe(lower, value.type));
}

static Value lower_pointer(Lowering *lower, const Node *node) {
    return require_kind(lower, decay(lower, lower_expression(lower, node, NULL)), TYPE_POINTER);
}

static Value lower_integer(Lowering *lower, const Node *node) {
    return require_kind(lower, load(lower, lower_operand(lower, node, lower->types->offset)),
                        TYPE_INTEGER);
}

static Value lower_alloca(Lowering *lower, const Node *call) {
    const Type *type = lower_type(lower, call->list);
    if (!type || !require_size(lower, type, call->list->span)) return NO_VALUE;
    if (!type_array(lower->types, type, 1)) return refuse_type(lower, call->list->span);
    if (!lower->body->scope)
        return LOWER_ERROR(lower, call->span,
                           "`v_alloca` gives storage only inside a function or unit");
    Value count = call->list->next ? lower_integer(lower, call->list->next)
                                   : value_of_number(lower, lower->types->size, 1, call->span);
    if (is_known(count) && (!integer_is_word(count.constant->integer) ||
                            !type_array(lower->types, type, count.constant->integer.word)))
        return LOWER_ERROR(lower, count.span, "there cannot be that many elements");
    count = convert_unchecked(lower, count, lower->types->size);
    if (!count.kind) return count;
    return emit(lower, call->span, MIR_ALLOCATE, type_pointer(lower->types, type, 0),
                id_of(lower, count), 0);
}

/* As LLVM's: the first index steps over whole objects, and each later one goes inside. */
static Value lower_getelementptr(Lowering *lower, const Node *call) {
    Value pointer = load(lower, lower_operand(lower, call->list, NULL));
    if (pointer.kind && pointer.type->kind == TYPE_ARRAY) pointer = decay(lower, pointer);
    pointer = require_kind(lower, pointer, TYPE_POINTER);
    Value first = lower_integer(lower, call->list->next);
    if (!pointer.kind || !first.kind) return NO_VALUE;
    Value place = dereference(lower, pointer_offset(lower, pointer, first, call->span));
    for (const Node *node = call->list->next->next; node && place.kind; node = node->next) {
        const Type *type = type_of(place);
        uint64_t field;
        if (type->kind == TYPE_ARRAY || type->kind == TYPE_VECTOR) {
            Value index = lower_integer(lower, node);
            place = index.kind ? element_of(lower, place, index, call->span) : index;
        } else if (!lower_count(lower, node, &field)) {
            return NO_VALUE;
        } else if (type->kind != TYPE_STRUCT || field >= type->field_count) {
            return LOWER_ERROR(lower, node->span, "`%s` has no such part", describe(lower, type));
        } else {
            if (!require_accessible(lower, type, &type->fields[field], node->span)) return NO_VALUE;
            place = field_of(lower, place, (uint32_t)field, call->span);
        }
    }
    return address_of(lower, place);
}

static Value lower_load(Lowering *lower, const Node *call) {
    return load(lower, dereference(lower, lower_pointer(lower, call->list)));
}

static Value lower_store(Lowering *lower, const Node *call) {
    /* A literal or aggregate has to wait for the pointer's type. */
    bool waits = (call->list->flags & NODE_IS_LITERAL) || call->list->kind == NODE_AGGREGATE;
    Value value = waits ? NO_VALUE : lower_operand(lower, call->list, NULL);
    if (value.kind && type_of(value)->kind != TYPE_ARRAY) value = load(lower, value);
    Value place = dereference(lower, lower_pointer(lower, call->list->next));
    if (!place.kind) return place;
    if (is_read_only(place) || type_of(place)->kind == TYPE_FUNCTION)
        return LOWER_ERROR(lower, place.span, "what this points to is immutable");
    const Type *type = type_of(place);
    store(lower, place,
          waits ? lower_as(lower, call->list, type) : convert_argument(lower, value, type));
    return value_of_id(0, lower->types->nothing, call->span);
}

static Value lower_cast(Lowering *lower, const Node *call) {
    Node cast = {NODE_CAST, .span = call->span, .first = call->list, .second = call->list->next};
    return lower_expression(lower, &cast, NULL);
}

static Value lower_va_start(Lowering *lower, const Node *call) {
    if (!lower->body->is_variadic)
        return LOWER_ERROR(lower, call->span,
                           "`v_va_start` needs a function whose parameters end with `...`");
    Value list = place_new(lower, lower->types->va_list, call->span);
    emit(lower, call->span, MIR_VA_START, NULL, list.id, 0);
    return value_of_id(list.id, lower->types->va_list, call->span);
}

static Value lower_va_arg(Lowering *lower, const Node *call) {
    Value list =
        lower_as(lower, call->list, type_reference(lower->types, lower->types->va_list, 0));
    const Type *type = lower_type(lower, call->list->next);
    if (!list.kind || !type || !require_size(lower, type, call->list->next->span)) return NO_VALUE;
    if (type->is_scalable || type->kind == TYPE_ARRAY || type->kind == TYPE_REFERENCE ||
        type == lower->types->va_list)
        return LOWER_ERROR(lower, call->list->next->span, "no variadic argument is `%s`",
                           describe(lower, type));
    const Type *passed = promoted_type(lower, type);
    MirValue id = emit(lower, call->span, MIR_VA_ARG, mir_result_type(lower->module, passed),
                       id_of(lower, list), 0)
                      .id;
    return convert_unchecked(lower, value_of_id(id, passed, call->span), type);
}

static const Intrinsic intrinsics[] = {
    {"int", "int(bits)", 1, 1, lower_int},
    {"uint", "uint(bits)", 1, 1, lower_uint},
    {"float", "float(bits)", 1, 1, lower_float},
    {"vec", "vec(type, length)", 2, 2, lower_vec},
    {"svec", "svec(type, length)", 2, 2, lower_svec},
    {"asm", "asm([type,] text [, constraints, operands...])", 1, PARAMETER_LIMIT, lower_assembly},
    {"v_alloca", "v_alloca(type [, count])", 1, 2, lower_alloca},
    {"v_getelementptr", "v_getelementptr(pointer, indices...)", 2, TYPE_DEPTH_LIMIT,
     lower_getelementptr},
    {"v_load", "v_load(pointer)", 1, 1, lower_load},
    {"v_store", "v_store(value, pointer)", 2, 2, lower_store},
    {"v_cast", "v_cast(value, type)", 2, 2, lower_cast},
    {"v_va_start", "v_va_start()", 0, 0, lower_va_start},
    {"v_va_arg", "v_va_arg(list, type)", 2, 2, lower_va_arg},
};

Value call_intrinsic(Lowering *lower, const Intrinsic *intrinsic, const Node *call) {
    size_t count = nodes_count(call->list);
    if (count >= intrinsic->fewest && count <= intrinsic->most)
        return intrinsic->lower(lower, call);
    return LOWER_ERROR(lower, call->span, "this has %zu argument%s, but is written `%s`", count,
                       count == 1 ? "" : "s", intrinsic->usage);
}

static void define(Lowering *lower, const char *name, Value value) {
    symbol_define(lower, NULL, name_of_text(&lower->names, name), (Span){0}, value);
}

static void define_c_integer(Lowering *lower, const char *name, unsigned size, unsigned host_size,
                             bool is_signed) {
    Value type = value_of_type(type_integer(lower->types, size * 8, is_signed), (Span){0});
    type.flags = size != host_size ? VALUE_FOLLOWS_TARGET : 0;
    define(lower, name, type);
}

void define_builtins(Lowering *lower) {
    Types *types = lower->types;
    const Machine *target = &types->machines[VIEW_TARGET];
    const Machine *host = &types->machines[VIEW_HOST];
    Span nowhere = {0};
    for (size_t i = 1; i < COUNT_OF(intrinsics); i++)
        define(lower, intrinsics[i].name, (Value){VALUE_INTRINSIC, .intrinsic = &intrinsics[i]});
    /* A type, and when called, the maker of others. */
    define(lower, "int", (Value){VALUE_TYPE, .type = types->integer, .intrinsic = &intrinsics[0]});

    define_c_integer(lower, "char", 1, 1, target->char_is_signed);
    define_c_integer(lower, "short", 2, 2, true);
    define_c_integer(lower, "unsigned", 4, 4, false);
    define_c_integer(lower, "char32_t", 4, 4, false);
    define_c_integer(lower, "long", target->long_size, host->long_size, true);
    define_c_integer(lower, "long_long", 8, 8, true);
    define_c_integer(lower, "size_t", target->pointer_size, host->pointer_size, false);
    define_c_integer(lower, "intptr_t", target->pointer_size, host->pointer_size, true);
    define_c_integer(lower, "uintptr_t", target->pointer_size, host->pointer_size, false);
    lower->type_handle = type_pointer(types, type_named(types, "v_type"), 0);
    lower->syntax_handle = type_pointer(types, type_named(types, "v_syntax#"), 0);
    lower->type_of_types = type_named(types, "type#");
    define(lower, "v_syntax", value_of_type(lower->syntax_handle, nowhere));
    define(lower, "type", value_of_type(lower->type_of_types, nowhere));
    define(lower, "void", value_of_type(types->nothing, nowhere));
    define(lower, "bool", value_of_type(types->boolean, nowhere));
    define(lower, "double", value_of_type(types->float64, nowhere));
    define(lower, "v_type_ptr", value_of_type(lower->type_handle, nowhere));
    define(lower, "v_va_list", value_of_type(types->va_list, nowhere));
    define(lower, "false", value_of_number(lower, types->boolean, false, nowhere));
    define(lower, "true", value_of_number(lower, types->boolean, true, nowhere));
    define(lower, "undef", (Value){.kind = VALUE_UNDEF});

    /* Code generation defines it. */
    const Type *action = type_function(types, types->nothing, NULL, 0, false);
    MirGlobal *run_units = mir_global_public(lower->module, MIR_RUN_UNITS, action, nowhere);
    define(lower, MIR_RUN_UNITS, place_of_global(lower, run_units, action, 0));
}
