#include "compiler/tisp/lower.h"

#include "compiler/context/diagnostics.h"
#include "compiler/context/quoted.h"
#include "compiler/mir/builder.h"
#include "compiler/mir/constant.h"

#include <string.h>

typedef struct {
    MirModule *module;
    Types *types;
    MirFile *file;
    Arena *arena;
    MirBuilder builder;
    Span span; /* of the instructions being written */
    bool has_runtime_checks;
    const Type *number, *string, *vector;
    const Constant *number_format, *string_format;
} Lowering;

static MirValue lower_form(Lowering *lower, const Form *form);

static MirValue emit(Lowering *lower, MirOperation operation, const Type *type, MirValue a,
                     uint32_t b) {
    return mir_emit(&lower->builder, lower->span, operation, type, a, b);
}

static const Type *type_of(const Lowering *lower, Kind *kind) {
    KindTag tag = kind_resolved(kind)->tag;
    return tag == KIND_STRING ? lower->string : tag == KIND_VECTOR ? lower->vector : lower->number;
}

static MirValue constant(Lowering *lower, const Constant *value) {
    return mir_constant(&lower->builder, lower->span, value);
}

static MirValue number(Lowering *lower, Real value) {
    return constant(lower, constant_float(lower->module, lower->number, value));
}

static const Constant *static_address(Lowering *lower, const Type *pointer, const Constant *value) {
    return constant_address(lower->module, pointer,
                            constant_storage(lower->module, lower->file, value, lower->span));
}

static const Constant *string_of(Lowering *lower, Bytes text) {
    return static_address(lower, lower->string, constant_string(lower->module, text));
}

/* What a variable holds before its `let`, and what an `if` with no else gives. */
static const Constant *empty_of(Lowering *lower, const Type *type) {
    if (type == lower->string) return string_of(lower, text_bytes(""));
    const Constant *zero = constant_zero(lower->module, lower->number);
    return type == lower->vector ? static_address(lower, type, zero) : zero;
}

static MirValue load(Lowering *lower, MirValue place) {
    return emit(lower, MIR_LOAD, mir_type_of(&lower->builder, place)->element, place, 0);
}

static MirValue local_new(Lowering *lower, MirValue value) {
    MirValue place = mir_local(&lower->builder, lower->span, mir_type_of(&lower->builder, value));
    emit(lower, MIR_STORE, NULL, place, value);
    return place;
}

static MirValue address_of(Lowering *lower, MirGlobal *global, const Type *type) {
    return constant(lower,
                    constant_address(lower->module, type_reference(lower->types, type, 0), global));
}

static MirValue place_of(Lowering *lower, const Variable *variable) {
    return variable->is_global ? address_of(lower, variable->global, variable->global->type)
                               : variable->place;
}

/* A C function with one parameter, and after it `rest` if that is not 0. */
static MirValue call_library(Lowering *lower, const char *name, const Type *result, MirValue first,
                             MirValue rest) {
    Field parameter = {.type = mir_type_of(&lower->builder, first)};
    const Type *type = type_function(lower->types, result, &parameter, 1, rest);
    MirCall *call = mir_call_new(&lower->builder, rest ? 2 : 1);
    call->arguments[0].value = first;
    if (rest) call->arguments[1].value = rest;
    return mir_call(
        &lower->builder, lower->span,
        address_of(lower, mir_global_public(lower->module, name, type, lower->span), type), call);
}

static MirValue compare(Lowering *lower, MirOperation operation, MirValue left, MirValue right) {
    return emit(lower, operation, lower->types->boolean, left, right);
}

static MirValue length_of(Lowering *lower, MirValue vector) {
    return load(lower,
                emit(lower, MIR_CONVERT,
                     type_reference(lower->types, lower->number, QUALIFIER_CONST), vector, 0));
}

static MirValue element_place(Lowering *lower, MirValue vector, MirValue index, const Type *type) {
    MirValue first =
        emit(lower, MIR_OFFSET, lower->vector, vector,
             constant(lower, constant_integer(lower->module, lower->types->size, integer_of(1))));
    first = emit(lower, MIR_CONVERT, type_pointer(lower->types, type, 0), first, 0);
    MirValue element = emit(lower, MIR_OFFSET, type_pointer(lower->types, type, 0), first, index);
    return emit(lower, MIR_CONVERT, type_reference(lower->types, type, 0), element, 0);
}

static const Constant *known_value(Lowering *lower, const Form *form);

static const Constant *known_vector(Lowering *lower, const Form *form) {
    MirModule *module = lower->module;
    const Constant **elements =
        (const Constant **)arena_allocate(module->arena, (form->part_count + 2) * sizeof *elements);
    size_t count = 0;
    FOR_FORMS (part, form->parts) elements[count++] = known_value(lower, part);
    const Constant **parts = elements + count;
    Field fields[] = {
        {.type = lower->number},
        {.type =
             type_array(lower->types, type_of(lower, kind_resolved(form->kind)->element), count)}};
    parts[0] = constant_float(module, lower->number, count);
    parts[1] = constant_aggregate(module, fields[1].type, elements, count);
    const Constant *whole =
        parts[1] ? constant_aggregate(
                       module, type_tuple(lower->types, (StructBody){.fields = fields, .count = 2}),
                       parts, 2)
                 : NULL;
    if (!whole) error_at(module->context, form->span, "a vector has at most 16,777,215 elements");
    return whole ? static_address(lower, lower->vector, whole) : empty_of(lower, lower->vector);
}

static bool is_known(const Form *form) {
    if (form->shape != FORM_VECTOR) return form->shape <= FORM_STRING;
    FOR_FORMS (part, form->parts)
        if (!is_known(part)) return false;
    return true;
}

static const Constant *known_value(Lowering *lower, const Form *form) {
    if (form->shape == FORM_NUMBER)
        return constant_float(lower->module, lower->number, form->number);
    if (form->shape == FORM_VECTOR) return known_vector(lower, form);
    return string_of(lower, quoted_read(lower->module->context, lower->module->arena, form->span));
}

static MirValue size_constant(Lowering *lower, uint64_t size) {
    return constant(lower, constant_integer(lower->module, lower->types->size, integer_of(size)));
}

/* It is never freed: nothing knows when its last use has been. */
static MirValue lower_vector(Lowering *lower, const Form *form) {
    const Type *element = type_of(lower, kind_resolved(form->kind)->element);
    MirValue size =
        size_constant(lower, sizeof(double) + (form->part_count * element->size[VIEW_TARGET]));
    MirValue vector = call_library(lower, "malloc", lower->vector, size, 0);
    emit(lower, MIR_CHECK, NULL,
         compare(lower, MIR_NOT_EQUAL, vector,
                 constant(lower, constant_zero(lower->module, lower->vector))),
         FAULT_MEMORY);
    MirValue length =
        emit(lower, MIR_CONVERT, type_reference(lower->types, lower->number, 0), vector, 0);
    emit(lower, MIR_STORE, NULL, length, number(lower, form->part_count));
    uint64_t index = 0;
    FOR_FORMS (part, form->parts) {
        MirValue value = lower_form(lower, part);
        emit(lower, MIR_STORE, NULL,
             element_place(lower, vector, size_constant(lower, index++), element), value);
    }
    return vector;
}

static MirValue lower_nth(Lowering *lower, const Form *form, const Form *arguments) {
    MirValue vector = lower_form(lower, arguments);
    MirValue index = lower_form(lower, arguments->next);
    if (lower->has_runtime_checks) {
        MirValue is_below = compare(lower, MIR_LESS, index, length_of(lower, vector));
        MirValue is_above = compare(lower, MIR_GREATER_EQUAL, index, number(lower, 0));
        emit(lower, MIR_CHECK, NULL,
             emit(lower, MIR_AND, lower->types->boolean, is_below, is_above), FAULT_BOUNDS);
    }
    MirValue whole = emit(lower, MIR_CONVERT, lower->types->offset, index, 0);
    if (lower->has_runtime_checks)
        emit(lower, MIR_CHECK, NULL,
             compare(lower, MIR_EQUAL, emit(lower, MIR_CONVERT, lower->number, whole, 0), index),
             FAULT_FRACTION);
    return load(lower, element_place(lower, vector, whole, type_of(lower, form->kind)));
}

/* Goes on inside a loop if `condition` holds. Returns the label after the loop. */
static MirLabel enter_if(Lowering *lower, MirValue condition) {
    MirLabel inside = mir_label_new(&lower->builder);
    MirLabel after = mir_label_new(&lower->builder);
    mir_branch(&lower->builder, lower->span, condition, inside, after);
    mir_label(&lower->builder, lower->span, inside);
    return after;
}

static MirLabel label_here(Lowering *lower) {
    MirLabel label = mir_label_new(&lower->builder);
    mir_label(&lower->builder, lower->span, label);
    return label;
}

static void go_round(Lowering *lower, MirLabel top, MirLabel after) {
    mir_jump(&lower->builder, lower->span, top);
    mir_label(&lower->builder, lower->span, after);
}

static void print_value(Lowering *lower, MirValue value, Kind *kind, unsigned depth) {
    kind = kind_resolved(kind);
    if (kind->tag != KIND_VECTOR) {
        MirValue format =
            constant(lower, kind->tag == KIND_STRING ? lower->string_format : lower->number_format);
        call_library(lower, "printf", lower->types->integer, format, value);
        return;
    }
    if (depth == VECTOR_DEPTH_LIMIT) {
        error_at(lower->module->context, lower->span, "vectors nest at most 50 deep");
        return;
    }
    const Type *size = lower->types->size;
    MirValue count = emit(lower, MIR_CONVERT, size, length_of(lower, value), 0);
    MirValue counter = local_new(lower, size_constant(lower, 0));
    MirLabel top = label_here(lower);
    MirValue index = load(lower, counter);
    MirLabel after = enter_if(lower, compare(lower, MIR_LESS, index, count));
    print_value(lower,
                load(lower, element_place(lower, value, index, type_of(lower, kind->element))),
                kind->element, depth + 1);
    emit(lower, MIR_STORE, NULL, counter,
         emit(lower, MIR_ADD, size, index, size_constant(lower, 1)));
    go_round(lower, top, after);
}

/* As in other Lisps, (- x) negates and (/ x) inverts. */
static MirValue lower_arithmetic(Lowering *lower, MirOperation operation, const Form *arguments) {
    if (!arguments) return number(lower, operation == MIR_MULTIPLY);
    MirValue result = lower_form(lower, arguments);
    if (!arguments->next && operation == MIR_SUBTRACT)
        return emit(lower, MIR_SUBTRACT, lower->number, number(lower, 0), result);
    if (!arguments->next && operation == MIR_DIVIDE)
        return emit(lower, MIR_DIVIDE, lower->number, number(lower, 1), result);
    FOR_FORMS (argument, arguments->next)
        result = emit(lower, operation, lower->number, result, lower_form(lower, argument));
    return result;
}

static MirValue lower_comparison(Lowering *lower, MirOperation operation, const Form *arguments) {
    MirValue left = lower_form(lower, arguments);
    MirValue all = 0;
    FOR_FORMS (argument, arguments->next) {
        MirValue right = lower_form(lower, argument);
        MirValue holds = compare(lower, operation, left, right);
        all = all ? emit(lower, MIR_AND, lower->types->boolean, all, holds) : holds;
        left = right;
    }
    return all;
}

static MirValue lower_condition(Lowering *lower, const Form *form) {
    if (form->builtin && form->builtin->action == DO_COMPARISON)
        return lower_comparison(lower, form->builtin->operation, form->parts->next);
    MirValue value = lower_form(lower, form);
    return compare(lower, MIR_NOT_EQUAL, value, number(lower, 0));
}

static MirValue lower_sequence(Lowering *lower, Form *forms) {
    MirValue last = 0;
    FOR_FORMS (form, forms) last = lower_form(lower, form);
    return last ? last : number(lower, 0);
}

static MirValue lower_if(Lowering *lower, const Form *form, const Form *condition) {
    MirValue result =
        form->has_value
            ? local_new(lower, constant(lower, empty_of(lower, type_of(lower, form->kind))))
            : 0;
    MirLabel end = mir_label_new(&lower->builder);
    MirLabel otherwise = enter_if(lower, lower_condition(lower, condition));
    FOR_FORMS (branch, condition->next) {
        MirValue value = lower_form(lower, branch);
        if (result) emit(lower, MIR_STORE, NULL, result, value);
        if (branch == condition->next) go_round(lower, end, otherwise);
    }
    mir_label(&lower->builder, lower->span, end);
    return result ? load(lower, result) : number(lower, 0);
}

static MirValue lower_builtin(Lowering *lower, const Form *form, Form *arguments) {
    const Builtin *builtin = form->builtin;
    switch (builtin->action) {
    case DO_ARITHMETIC: return lower_arithmetic(lower, builtin->operation, arguments);
    case DO_COMPARISON:
        return emit(lower, MIR_CONVERT, lower->number, lower_condition(lower, form), 0);
    case DO_IF: return lower_if(lower, form, arguments);
    case DO_SEQUENCE: return lower_sequence(lower, arguments);
    case DO_NTH: return lower_nth(lower, form, arguments);
    case DO_LEN: return length_of(lower, lower_form(lower, arguments));
    case DO_LET: {
        MirValue value = arguments->next ? lower_form(lower, arguments->next) : number(lower, 0);
        emit(lower, MIR_STORE, NULL, place_of(lower, form->variable), value);
        return value;
    }
    case DO_WHILE: {
        MirLabel top = label_here(lower);
        MirLabel after = enter_if(lower, lower_condition(lower, arguments));
        lower_sequence(lower, arguments->next);
        go_round(lower, top, after);
        break;
    }
    default:
        FOR_FORMS (argument, arguments)
            print_value(lower, lower_form(lower, argument), argument->kind, 0);
    }
    return number(lower, 0);
}

static MirValue lower_call(Lowering *lower, const Form *form) {
    MirCall *call = mir_call_new(&lower->builder, form->part_count - 1);
    MirArgument *next = call->arguments;
    FOR_FORMS (argument, form->parts->next) next++->value = lower_form(lower, argument);
    MirGlobal *function = form->defun->global;
    return mir_call(&lower->builder, lower->span, address_of(lower, function, function->type),
                    call);
}

static MirValue lower_form(Lowering *lower, const Form *form) {
    Span outer = lower->span;
    lower->span = form->span;
    MirValue value = is_known(form)               ? constant(lower, known_value(lower, form))
                     : form->shape == FORM_NAME   ? load(lower, place_of(lower, form->variable))
                     : form->shape == FORM_VECTOR ? lower_vector(lower, form)
                     : form->builtin              ? lower_builtin(lower, form, form->parts->next)
                                                  : lower_call(lower, form);
    lower->span = outer;
    return value;
}

static void finish(Lowering *lower, MirGlobal *function, MirValue result) {
    emit(lower, MIR_RETURN, NULL, result, 0);
    function->file = lower->file;
    mir_finish(&lower->builder, function);
}

static void lower_defun(Lowering *lower, const Defun *defun) {
    lower->builder = mir_begin(lower->module);
    lower->span = defun->name->span;
    for (uint32_t i = 0; i < defun->variables.count; i++) {
        Variable *variable = defun->variables.items[i];
        const Type *type = type_of(lower, variable->kind);
        bool is_parameter = i < defun->parameter_count;
        MirValue first = is_parameter ? emit(lower, MIR_PARAMETER, type, 0, i)
                                      : constant(lower, empty_of(lower, type));
        MirName name = {text_copy(lower->module->arena, variable->name), NAME_STORAGE,
                        .parameter = (uint16_t)(is_parameter ? i + 1 : 0)};
        variable->place = mir_name(&lower->builder, variable->span, local_new(lower, first), name);
    }
    finish(lower, defun->global, lower_sequence(lower, defun->body));
}

/* A function has its own name for C to call, unless that would replace one that Tisp itself needs.
 */
static void declare_defun(Lowering *lower, Defun *defun) {
    Field *parameters = arena_allocate(lower->arena, defun->parameter_count * sizeof(Field));
    for (size_t i = 0; i < defun->parameter_count; i++)
        parameters[i].type = type_of(lower, defun->variables.items[i]->kind);
    const Type *type = type_function(lower->types, type_of(lower, defun->result), parameters,
                                     defun->parameter_count, false);
    const char *name = text_copy(lower->module->arena, defun->name->name);
    bool is_needed =
        *name == '_' || strchr(name, '.') || text_starts_with(name, "v_") ||
        text_is_one_of(name, "main printf fprintf vfprintf fflush fwrite putchar puts stderr "
                             "stdout stdin abort exit write "
                             "writev malloc calloc realloc free memcpy memmove memset strlen");
    defun->global = is_needed ? mir_global_new(lower->module, type, defun->name->span)
                              : mir_global_public(lower->module, name, type, defun->name->span);
    defun->global->name = is_needed ? text_format(lower->module->arena, "tisp.%s", name) : name;
}

static void define_global(Lowering *lower, Variable *variable, uint32_t ordinal) {
    MirGlobal *global = variable->global =
        mir_global_new(lower->module, type_of(lower, variable->kind), variable->span);
    global->name = text_copy(lower->module->arena, variable->name);
    global->file = lower->file;
    global->linkage = LINKAGE_FILE;
    global->ordinal = ordinal;
    global->value = empty_of(lower, global->type);
    mir_note_uses(lower->module, global, global->value);
}

/* Each run of forms between functions is a unit. */
static Form *lower_unit(Lowering *lower, Form *form) {
    MirGlobal *unit = mir_global_new(
        lower->module, type_function(lower->types, lower->types->nothing, NULL, 0, false),
        form->span);
    unit->name = "unit";
    lower->builder = mir_begin(lower->module);
    for (; form && form->kind; form = form->next) {
        lower->span = form->span;
        lower_form(lower, form);
    }
    finish(lower, unit, 0);
    VECTOR_PUSH(lower->module->arena, &lower->file->start_up, unit);
    return form;
}

void lower_script(MirModule *module, Arena *arena, const SourceFile *file, const Script *script,
                  const FrontEndSettings *settings) {
    Types *types = &module->types;
    Lowering *lower = ARENA_NEW(arena, Lowering);
    *lower = (Lowering){.module = module,
                        .types = types,
                        .arena = arena,
                        .file = mir_file_new(module, file),
                        .has_runtime_checks = settings->has_runtime_checks,
                        .number = types->float64,
                        .string = type_pointer(types, types->character, QUALIFIER_CONST),
                        .vector = type_pointer(types, types->float64, QUALIFIER_CONST)};
    VECTOR_PUSH(module->arena, &module->files, lower->file);
    lower->number_format = string_of(lower, text_bytes("%f "));
    lower->string_format = string_of(lower, text_bytes("%s"));
    for (uint32_t i = 0; i < script->globals.count; i++)
        define_global(lower, script->globals.items[i], i + 1);
    FOR_EACH (defun, script->defuns) declare_defun(lower, *defun);
    FOR_EACH (defun, script->defuns) lower_defun(lower, *defun);
    for (Form *form = script->forms; form;)
        form = form->kind ? lower_unit(lower, form) : form->next;
}
