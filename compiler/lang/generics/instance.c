#include "compiler/lang/generics/instance.h"

#include "compiler/lang/lower/attribute.h"
#include "compiler/lang/lower/body.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/function.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

#include <string.h>

enum { EXPANSION_DEPTH_LIMIT = 128, EXPANSION_LIMIT = 500000 };

bool expansion_begin(Lowering *lower, const char *name, Span use, bool is_instance) {
    Context *context = lower->context;
    Expansion *expansion = ARENA_NEW(context->arena, Expansion);
    *expansion =
        (Expansion){text_copy(context->arena, name), use, is_instance,
                    context->expansion ? context->expansion->depth + 1 : 1, context->expansion};
    if (expansion->depth > EXPANSION_DEPTH_LIMIT)
        error_at(context, use,
                 "instances and extensions nest more than 128 deep here, which is the limit");
    else if (++lower->expansion_count > EXPANSION_LIMIT)
        error_at(context, use, "this passes the limit of 500,000 instances and uses of extensions");
    else context->expansion = expansion;
    lower->has_stopped |= context->expansion != expansion;
    return context->expansion == expansion;
}

/* The generic's own surroundings, with its parameters as local names. */
typedef struct {
    Site outer;
    Body body;
    Scope scope;
} Frame;

static void frame_enter(Lowering *lower, Frame *frame, const Generic *generic,
                        const Value *arguments) {
    frame->outer = lower->site;
    lower->site = generic->site;
    lower->site.frame = ++lower->serial;
    lower->site.user = &frame->outer;
    body_begin(lower, &frame->body, lower->types->nothing);
    frame->body.deferring = 0;
    scope_begin(lower, &frame->scope);
    for (size_t i = 0; i < generic->count; i++) {
        const Node *field = generic->parameters[i].field;
        if (generic->parameters[i].kind != PARAMETER_VALUE)
            symbol_define(lower, NULL, field->name, field->span, arguments[i]);
    }
}

static void frame_leave(Lowering *lower, Frame *frame) {
    scope_end(lower, (Span){0});
    body_end(lower, NULL, (Span){0});
    lower->site = frame->outer;
}

Value generic_evaluate(Lowering *lower, const Generic *generic, const Value *arguments,
                       const Node *node) {
    Frame frame;
    frame_enter(lower, &frame, generic, arguments);
    Value value = lower_expression(lower, node, NULL);
    frame_leave(lower, &frame);
    return value;
}

void struct_note_origin(Lowering *lower, const Type *type, StructOrigin origin) {
    StructOrigin *kept = ARENA_NEW(lower->arena, StructOrigin);
    *kept = origin;
    pointer_map_set(lower->arena, &lower->struct_origins, type, kept);
}

const StructOrigin *struct_origin(const Lowering *lower, const Type *type) {
    return pointer_map_get(&lower->struct_origins, type);
}

/* Two objects share an instance only if the same files went into it. */
static void instance_depends_on(Lowering *lower, MirGlobal *instance, const MirFile *file) {
    FOR_EACH (known, instance->sources)
        if (*known == file) return;
    VECTOR_PUSH(lower->module->arena, &instance->sources, file);
}

/* False if the type's text and files do not tell it from every other. `budget` bounds the walk. */
static bool depend_on_type(Lowering *lower, MirGlobal *instance, const Type *type,
                           unsigned *budget) {
    if (!*budget) return false;
    --*budget;
    if (!type->name) {
        for (uint32_t i = 0; i < type->field_count; i++)
            if (!depend_on_type(lower, instance, type->fields[i].type, budget)) return false;
        return !type->element || depend_on_type(lower, instance, type->element, budget);
    }
    const StructOrigin *origin = struct_origin(lower, type);
    if (!origin || (!origin->generic && strchr(type->name, '#'))) return false;
    instance_depends_on(lower, instance, origin->file);
    for (size_t i = 0; origin->generic && i < origin->generic->count; i++)
        if (!depend_on_type(lower, instance, origin->arguments[i].type, budget)) return false;
    return true;
}

static void set_linkage(Lowering *lower, MirGlobal *instance, const Generic *generic,
                        const Value *arguments) {
    unsigned budget = 100;
    bool is_shared = !strstr(instance->name, "...");
    instance_depends_on(lower, instance, generic->site.file->mir);
    for (size_t i = 0; i < generic->count; i++)
        if (generic->parameters[i].kind != PARAMETER_VALUE)
            is_shared &= depend_on_type(lower, instance, arguments[i].type, &budget);
    instance->linkage = is_shared ? LINKAGE_INSTANCE : LINKAGE_LOCAL;
    instance->ordinal = generic->ordinal;
}

/* With `is_key`, text that no other list of arguments has. */
static const char *text_of_use(Lowering *lower, const Generic *generic, const Value *arguments,
                               bool is_key) {
    Arena *arena = lower->scratch;
    Strings words = {0};
    for (size_t i = 0; i < generic->count; i++) {
        const Value *argument = &arguments[i];
        if (generic->parameters[i].kind == PARAMETER_VALUE) continue;
        if (is_key) strings_add(arena, &words, text_format(arena, "%u", argument->type->id));
        if (argument->kind == VALUE_TYPE && !is_key)
            strings_add(arena, &words, describe(lower, argument->type));
        else if (argument->kind != VALUE_TYPE)
            strings_add(arena, &words,
                        argument->type->kind == TYPE_FLOAT
                            ? real_text(arena, argument->constant->real, argument->type->bits)
                            : integer_text(arena, argument->constant->integer));
    }
    return text_format(arena, "%s(%s)",
                       is_key ? text_format(arena, "%u", generic->id) : generic->name,
                       strings_join(arena, words, ", "));
}

static void make_struct(Lowering *lower, const Generic *generic, const Value *arguments,
                        const char *name, Value *result) {
    const Type *type =
        type_named(lower->types, text_format(lower->scratch, "%s#%u", name, ++lower->serial));
    size_t size = generic->count * sizeof(Value);
    struct_note_origin(lower, type,
                       (StructOrigin){generic->site.file->mir, generic,
                                      memcpy(arena_allocate(lower->arena, size), arguments, size)});
    *result = value_of_type(type, generic->node->span);
    if (!lower_struct_body(lower, generic->node, type)) *result = NO_VALUE;
}

static void make_function(Lowering *lower, const Generic *generic, const Value *arguments,
                          const char *name, Value *result) {
    const Node *node = generic->node;
    Node signature = *node->first;
    Node **tail = &signature.list;
    for (size_t i = 0; i < generic->count; i++) {
        if (generic->parameters[i].kind != PARAMETER_VALUE) continue;
        *tail = ARENA_NEW(lower->scratch, Node);
        **tail = *generic->parameters[i].field;
        tail = &(*tail)->next;
    }
    *tail = NULL;
    const Type *type = lower_type(lower, &signature);
    MirAttributes attributes = lower_attributes(lower, node, SUBJECT_INSTANCE).mir;
    if (!type || !check_signature(lower, node, type)) return;
    MirGlobal *function = mir_global_new(lower->module, type, node->span);
    function->name = text_copy(lower->module->arena, name);
    function->file = generic->site.file->mir;
    function->attributes = attributes;
    function->expansion = lower->context->expansion;
    set_linkage(lower, function, generic, arguments);
    *result = place_of_global(lower, function, type, 0);
    lower->site.instance = function;
    lower_function_body(lower, function, signature.list, node->second);
}

static const File *outermost_user(const Lowering *lower) {
    const Site *site = &lower->site;
    while (site->user) site = site->user;
    return site->file;
}

void instance_uses(Lowering *lower, const Symbol *symbol) {
    MirGlobal *instance = lower->site.instance;
    instance_depends_on(lower, instance, symbol->file->mir);
    if (symbol->file == outermost_user(lower))
        pointer_map_set(lower->arena, &lower->instance_overloads, instance, symbol);
}

/* One that took an overload from its first user is not for a file that cannot see it. */
static bool suits_user(const Lowering *lower, const Value *made) {
    const Symbol *overload = made->kind == VALUE_PLACE ? pointer_map_get(&lower->instance_overloads,
                                                                         made->constant->global)
                                                       : NULL;
    const File *user = outermost_user(lower);
    return !overload || overload->file == user ||
           (!overload->is_private && file_sees(user, overload->file));
}

static void inherit_dependencies(Lowering *lower, MirGlobal *user, const MirGlobal *used) {
    FOR_EACH (file, used->sources) instance_depends_on(lower, user, *file);
    const Symbol *overload = pointer_map_get(&lower->instance_overloads, used);
    if (overload) pointer_map_set(lower->arena, &lower->instance_overloads, user, overload);
}

Value instance_of(Lowering *lower, const Generic *generic, const Value *arguments, Span use) {
    const char *key = text_of_use(lower, generic, arguments, true);
    Value *result = (Value *)map_get(&lower->instances, key);
    if (result && !suits_user(lower, result)) {
        key = text_format(lower->scratch, "%s for %u", key, outermost_user(lower)->index);
        result = (Value *)map_get(&lower->instances, key);
    }
    if (!result) {
        /* Set before the body is lowered, which may use it. */
        result = ARENA_NEW(lower->arena, Value);
        map_set(lower->arena, &lower->instances, text_copy(lower->arena, key), result);
        const char *name = text_of_use(lower, generic, arguments, false);
        if (!expansion_begin(lower, name, use, true)) return NO_VALUE;
        Frame frame;
        frame_enter(lower, &frame, generic, arguments);
        (generic_is_struct(generic) ? make_struct : make_function)(lower, generic, arguments, name,
                                                                   result);
        frame_leave(lower, &frame);
        lower->context->expansion = lower->context->expansion->outer;
    }
    MirGlobal *user = lower->site.instance;
    if (user && result->kind == VALUE_PLACE && result->constant->global != user)
        inherit_dependencies(lower, user, result->constant->global);
    lower->body->is_broken |= !result->kind;
    Value value = *result;
    value.span = use;
    return value;
}
