#include "compiler/lang/lower/global.h"

#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/definition.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/overload.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

static const Type *object_type(const Type *declared) {
    return declared->kind == TYPE_REFERENCE ? declared->element : declared;
}

static Value place_of_declared(Lowering *lower, MirGlobal *global, const Type *declared) {
    unsigned qualifiers = declared->kind == TYPE_REFERENCE  ? declared->qualifiers
                          : declared->kind == TYPE_FUNCTION ? 0
                                                            : QUALIFIER_CONST;
    return place_of_global(lower, global, object_type(declared), qualifiers);
}

/* The declaration or definition that this one repeats. */
static const Symbol *earlier_symbol(Lowering *lower, const Node *node, const Type *type) {
    if (!(node->flags & NODE_IS_SPECIAL)) {
        const Symbol *symbol = symbol_beside(lower, node->name);
        return symbol && symbol->global ? symbol : NULL;
    }
    const Name *key = overload_key(lower, node->name, type, node->span);
    const Symbol *symbol = key ? symbol_next(lower, key, NULL) : NULL;
    while (symbol &&
           !(symbol->global && symbol->global->type == type && symbol->file == lower->site.file))
        symbol = symbol_next(lower, key, symbol);
    return symbol;
}

static bool are_compatible(const Type *earlier, const Type *later) {
    return earlier == later ||
           (earlier->kind == TYPE_ARRAY && later->kind == TYPE_ARRAY &&
            earlier->element == later->element && !(earlier->is_complete && later->is_complete));
}

static bool agrees(Lowering *lower, const Node *node, const Symbol *earlier, const Type *type) {
    if (are_compatible(type_of(earlier->value), object_type(type))) return true;
    error_at(lower->context, node->span, "`%s` is `%s` here, but was `%s`", node->name->text,
             describe(lower, object_type(type)), describe(lower, type_of(earlier->value)));
    note_at(lower->context, earlier->span, "it is declared here");
    return false;
}

static void make_private(Lowering *lower, MirGlobal *global) {
    /* One inside a generic has a number that depends on the order of the instances. */
    bool is_nested = global->type->kind == TYPE_FUNCTION && lower->body->scope;
    global->linkage = is_nested ? LINKAGE_LOCAL : LINKAGE_FILE;
    global->ordinal = ++lower->site.file->ordinals;
    VECTOR_PUSH(lower->arena, &lower->site.file->promised, global);
}

static const char *symbol_name(Lowering *lower, const Node *node, const Attributes *attributes) {
    if (attributes->symbol) return attributes->symbol;
    return lower->body->scope ? node->name->text : qualified_name(lower, node->name);
}

/* A public `free` of the user's would get the calls that the bundled library means for C's. */
static bool check_alias(Lowering *lower, const Node *node, MirGlobal *global, const Type *type,
                        bool is_alias) {
    bool is_definition = node->kind != NODE_DECLARATION;
    if (is_alias && !is_definition) global->alias_type = type;
    const Type *defined = is_definition ? type : global->file ? global->type : NULL;
    if (!defined || !global->alias_type || are_compatible(defined, global->alias_type)) return true;
    error_at(lower->context, is_definition ? node->span : global->span,
             "this is the `%s` of the whole program, which other code uses as `%s`", global->name,
             describe(lower, global->alias_type));
    note_at(lower->context, is_definition ? global->span : node->span, "it is declared here");
    help(lower->context, "make it `private`, or put it in a namespace");
    return false;
}

static MirGlobal *global_for(Lowering *lower, const Node *node, const Type *type,
                             const Attributes *attributes) {
    bool is_definition = node->kind != NODE_DECLARATION;
    bool is_constant = type->kind != TYPE_FUNCTION && type->kind != TYPE_REFERENCE;
    /* What a private declaration names, C can still define. */
    bool is_private = (node->flags & NODE_IS_SPECIAL) || is_constant ||
                      (is_definition && ((node->flags & NODE_IS_PRIVATE) || lower->body->scope));
    const Symbol *earlier = earlier_symbol(lower, node, type);
    bool is_own = earlier && earlier->file == lower->site.file;
    if (earlier && !is_own &&
        (is_private || earlier->global->linkage != LINKAGE_PUBLIC || !earlier->span.start))
        earlier = NULL;
    if (earlier && earlier->global->is_immutable != is_constant) earlier = NULL;
    if (earlier && !agrees(lower, node, earlier, type)) return NULL;
    is_private |= earlier && earlier->is_private && is_definition;
    const char *name = symbol_name(lower, node, attributes);
    if (text_starts_with(name, "llvm."))
        return error_at(lower->context, node->span, "names that start with `llvm.` are reserved"),
               NULL;
    MirGlobal *global = earlier && !attributes->symbol ? earlier->global
                        : is_private
                            ? mir_global_new(lower->module, object_type(type), node->span)
                            : mir_global_public(lower->module, name, object_type(type), node->span);
    if (!global->name) global->name = name;
    if ((global->type->kind == TYPE_FUNCTION) != (type->kind == TYPE_FUNCTION)) {
        error_at(lower->context, node->span, "`%s` is both a function and a variable", name);
        note_at(lower->context, global->span, "the other is here");
        return NULL;
    }
    if (!check_alias(lower, node, global, object_type(type), attributes->symbol)) return NULL;
    global->is_immutable = is_constant;
    if (is_private && !global->file && !global->ordinal) make_private(lower, global);
    return global;
}

static MirGlobal *bind_global(Lowering *lower, const Node *node, const Type *type,
                              MirGlobal *global) {
    bind_definition(lower, node, global ? place_of_declared(lower, global, type) : NO_VALUE)
        ->global = global;
    return global;
}

static bool check_declared_type(Lowering *lower, const Node *node, const Type *type) {
    if (type->kind == TYPE_FUNCTION) return true;
    const char *problem = NULL;
    if (type->address_space && type->kind == TYPE_REFERENCE)
        problem = "a global is in address space 0";
    else if (object_type(type)->is_scalable) problem = "a global cannot be a scalable vector";
    else if (object_type(type)->kind == TYPE_FUNCTION)
        problem = "a function is declared without `&`";
    else if (type->kind == TYPE_REFERENCE) return true;
    else if (lower->body->scope) problem = "a local value needs `= value`";
    else return require_size(lower, type, node->first->span);
    error_at(lower->context, node->first->span, "%s", problem);
    return false;
}

void lower_declaration(Lowering *lower, const Node *node) {
    Value written = lower_expression(lower, node->first, NULL);
    const Type *type = as_type(lower, written);
    Attributes attributes = lower_attributes(lower, node, SUBJECT_DECLARATION);
    if (attributes.is_stdcall && type && type->kind == TYPE_FUNCTION)
        type = type_stdcall(lower->types, type);
    bool is_usable = type && check_declared_type(lower, node, type);
    MirGlobal *global = bind_global(lower, node, type,
                                    is_usable ? global_for(lower, node, type, &attributes) : NULL);
    if (global) global->differs_on_host |= (written.flags & VALUE_DIFFERS_ON_HOST) != 0;
}

MirGlobal *global_to_define(Lowering *lower, const Node *node, const Type *type,
                            const Attributes *attributes) {
    MirGlobal *global =
        check_declared_type(lower, node, type) ? global_for(lower, node, type, attributes) : NULL;
    bool is_ours = global && (global->host_address && global->needs_compiler && !global->file);
    if (global && (global->file || is_ours || text_equal(global->name, MIR_RUN_UNITS))) {
        error_at(lower->context, node->span, "`%s` is defined already%s", global->name,
                 global->file ? "" : ", by langc");
        note_at(lower->context, global->span, "it is defined here");
        if (global->file && global->file != lower->site.file->mir)
            help(lower->context, "make one of them `private`, or put it in a namespace");
        global = NULL;
    }
    if (!bind_global(lower, node, type, global)) return NULL;
    global->type = object_type(type);
    global->file = lower->site.file->mir;
    global->span = node->span;
    global->attributes = attributes->mir;
    global->host_address = NULL; /* a unit may have taken the declaration for the host's */
    return global;
}

/* Returns the global if that takes code. */
static MirGlobal *initialise(Lowering *lower, MirGlobal *global, Value value) {
    if (value.kind == VALUE_UNDEF) return NULL;
    if (value.kind == VALUE_PLACE && global->type->kind != TYPE_REFERENCE && value.constant &&
        constant_at(lower->module, value.constant))
        value = load(lower, value);
    global->is_broken = !value.kind;
    if (!is_known(value)) {
        store(lower, place_of_global(lower, global, global->type, 0), value);
        return global;
    }
    global->value = value.constant;
    global->is_constant = global->is_immutable;
    mir_note_uses(lower->module, global, value.constant);
    return NULL;
}

MirGlobal *define_global_variable(Lowering *lower, const Node *node, const Type *reference,
                                  Value value) {
    Attributes attributes = lower_attributes(lower, node, SUBJECT_GLOBAL);
    MirGlobal *global = global_to_define(lower, node, reference, &attributes);
    return global ? initialise(lower, global, value) : NULL;
}

/* Storage for a value that was declared, has attributes, or is only known at start-up. */
static MirGlobal *storage_for(Lowering *lower, const Node *node, MirGlobal *declared,
                              const Type *type) {
    MirGlobal *global =
        declared ? declared
                 : file_variable_new(lower, qualified_name(lower, node->name), type, node->span);
    global->file = lower->site.file->mir;
    global->is_immutable = true;
    global->attributes = lower_attributes(lower, node, SUBJECT_CONSTANT).mir;
    return global;
}

static bool is_in_returned_reference(Lowering *lower, MirValue address) {
    const MirInstruction *code = builder_of(lower)->code.items;
    while (address && code[address].type && code[address].type->kind == TYPE_REFERENCE) {
        if (code[address].operation == MIR_CALL) {
            return code[code[address].a].type->element->element->kind == TYPE_REFERENCE;
        }
        address = mir_operand_count(code[address].operation) ? code[address].a : 0;
    }
    return false;
}

/* What a name at the top of a file cannot stand for. */
static Value check_global_value(Lowering *lower, const Node *node, const MirGlobal *declared,
                                Value value) {
    if (value.kind != VALUE_PLAIN && value.kind != VALUE_PLACE) return value;
    if (type_of(value)->is_scalable)
        return LOWER_ERROR(lower, node->span, "a global cannot be a scalable vector");
    if (value.constant) return value;
    if (declared && declared->users.count)
        return LOWER_ERROR(lower, value.span, "`%s` is used before this, so it must be a constant",
                           node->name->text);
    if (value.kind != VALUE_PLACE) return value;
    if (value.flags & VALUE_IS_UNALIGNED)
        return LOWER_ERROR(lower, value.span, "a global cannot borrow a field of a packed struct");
    if (!is_in_returned_reference(lower, value.id)) return value;
    error_at(lower->context, value.span, "a global cannot keep a reference that a call returns");
    return LOWER_HELP(lower, "`%s: %s = ...` makes a copy", node->name->text,
                      describe(lower, type_of(value)));
}

MirGlobal *define_global_value(Lowering *lower, const Node *node, Value value) {
    const Symbol *earlier = symbol_beside(lower, node->name);
    MirGlobal *declared = earlier && earlier->file == lower->site.file ? earlier->global : NULL;
    if (declared && (!declared->is_immutable || declared->file)) declared = NULL;
    if (declared) value = load(lower, convert(lower, value, declared->type));
    value = check_global_value(lower, node, declared, value);
    bool is_dynamic = (value.kind == VALUE_PLAIN || value.kind == VALUE_PLACE) && !value.constant;
    if (!declared && !is_dynamic && !(node->third && value.kind == VALUE_PLAIN)) {
        lower_attributes(lower, node, SUBJECT_NONE);
        bind_definition(lower, node, value);
        return NULL;
    }
    MirGlobal *global = storage_for(lower, node, declared, value.type);
    Value place = place_of_global(lower, global, global->type, QUALIFIER_CONST);

    bind_definition(lower, node, value.kind ? place : value)->is_indirect =
        value.kind == VALUE_PLACE;
    return initialise(lower, global, value);
}
