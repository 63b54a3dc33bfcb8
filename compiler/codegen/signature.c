#include "compiler/codegen/signature.h"

#include "compiler/codegen/memory.h"

#include <string.h>

static CType c_struct_around(Generator *generator, CType part) {
    return bridge_type_struct(generator->session, &part, 1, false, false);
}

static CType c_integer(Generator *generator, const Type *type) {
    uint64_t size = size_of(generator, type);
    if (size <= 8 || (!type_is_wide(type) && generator->facts.pointer_size == 8) ||
        (!type_is_wide(type) && format_of(generator) == FORMAT_WASM))
        return bridge_type_integer(generator->session,
                                   type == generator->mir->types.boolean ? 1 : (unsigned)size * 8,
                                   type->is_signed);
    return c_struct_around(
        generator, bridge_type_array(generator->session,
                                     bridge_type_integer(generator->session, 64, false), size / 8));
}

static CType make_c_type(Generator *generator, const Type *type) {
    ClangSession *session = generator->session;
    if (type == generator->mir->types.va_list) return bridge_type_va_list(session);
    if (type->c_type && generator->view == VIEW_TARGET) return type->c_type;
    switch (type->kind) {
    case TYPE_VOID: return bridge_type_void(session);
    case TYPE_INTEGER: return c_integer(generator, type);
    case TYPE_FLOAT: return bridge_type_float(session, type->bits);
    case TYPE_ARRAY:
        return bridge_type_array(session, c_type_of(generator, type->element), type->length);
    case TYPE_VECTOR:
        return bridge_type_vector(session,
                                  type->element->bits == 1 ? bridge_type_integer(session, 8, false)
                                                           : c_type_of(generator, type->element),
                                  (unsigned)type->length);
    case TYPE_STRUCT: {
        CType *fields =
            (CType *)arena_allocate(generator->arena, type->field_count * sizeof *fields);
        for (uint32_t i = 0; i < type->field_count; i++)
            fields[i] = c_type_of(generator, type->fields[i].type);
        return bridge_type_struct(session, fields, type->field_count, type->is_union,
                                  type->is_packed);
    }
    default: return bridge_type_pointer(session);
    }
}

CType c_type_of(Generator *generator, const Type *type) {
    CType known = pointer_map_get(&generator->c_types, type);
    if (!known) known = make_c_type(generator, type);
    pointer_map_set(generator->arena, &generator->c_types, type, known);
    return known;
}

static bool is_array_in_c(const Generator *generator, const Type *type) {
    return type->kind == TYPE_ARRAY ||
           (type == generator->mir->types.va_list && generator->facts.va_list_is_array);
}

/* C has no word for these, so clang is asked about a pointer and the answer is then put right. */
static bool is_stood_in_for(const Generator *generator, const Type *type, bool is_result) {
    return type->is_scalable || (type->kind != TYPE_VOID && !type->is_complete) ||
           (type_is_address(type) && type->address_space) ||
           (!is_result && type->kind != TYPE_ARRAY && is_array_in_c(generator, type));
}

static CType c_type_passed(Generator *generator, const Type *type, bool is_result) {
    if (is_stood_in_for(generator, type, is_result)) return bridge_type_pointer(generator->session);
    /* C cannot pass an array either, but it can a struct that holds one. */
    return is_array_in_c(generator, type) ? c_struct_around(generator, c_type_of(generator, type))
                                          : c_type_of(generator, type);
}

static void put_right(Generator *generator, const Type *type, Passing *passing) {
    if (type_lives_in_memory(type))
        *passing = (Passing){.kind = PASS_ADDRESS, .alignment = alignment_of(generator, type)};
    else passing->whole = passing->pieces.items[0].type = value_type(generator, type);
}

typedef VECTOR(LLVMTypeRef) ArgumentTypes;

static void add_attribute(Generator *generator, Signature *signature, size_t index,
                          LLVMAttributeRef attribute) {
    VECTOR_PUSH(generator->arena, &signature->attributes, {(unsigned)index, attribute});
}

/* `kind` is sret, byval or NULL. */
static void add_address(Generator *generator, Signature *signature, ArgumentTypes *arguments,
                        const Passing *passing, const Type *type, const char *kind) {
    VECTOR_PUSH(generator->arena, arguments, generator->pointer);
    size_t index = arguments->count;
    if (passing->is_in_register)
        add_attribute(generator, signature, index, attribute_named(generator, "inreg", 0));
    if (!kind) return;
    add_attribute(generator, signature, index,
                  attribute_named(generator, "align", passing->alignment));
    /* In a struct, because PowerPC's back end ignores the alignment of a bare array. */
    LLVMTypeRef bytes = LLVMArrayType2(generator->byte, size_of(generator, type));
    add_attribute(generator, signature, index,
                  LLVMCreateTypeAttribute(
                      generator->context, LLVMGetEnumAttributeKindForName(kind, strlen(kind)),
                      LLVMStructTypeInContext(generator->context, &bytes, 1, false)));
}

static void add_piece_attributes(Generator *generator, Signature *signature, size_t index,
                                 const Passing *passing) {
    if (passing->extension)
        add_attribute(generator, signature, index,
                      attribute_named(generator, passing->extension, 0));
    if (passing->is_in_register)
        add_attribute(generator, signature, index, attribute_named(generator, "inreg", 0));
    if (index && passing->alignment)
        add_attribute(generator, signature, index,
                      attribute_named(generator, "alignstack", passing->alignment));
}

static void lay_out_arguments(Generator *generator, Signature *signature) {
    const Type *function = signature->function;
    const Passing *result = signature->result;
    ArgumentTypes arguments = {0};
    if (result->kind == PASS_ADDRESS)
        add_address(generator, signature, &arguments, result, function->element, "sret");
    else add_piece_attributes(generator, signature, 0, result);
    size_t fixed_count = arguments.count;
    for (uint32_t i = 0; i < function->field_count; i++) {
        const Passing *passing = &signature->parameters[i];
        if (passing->padding) VECTOR_PUSH(generator->arena, &arguments, passing->padding);
        signature->first_argument[i] = (unsigned)arguments.count;
        if (passing->kind == PASS_ADDRESS || passing->kind == PASS_ON_STACK)
            add_address(generator, signature, &arguments, passing, function->fields[i].type,
                        passing->kind == PASS_ON_STACK ? "byval" : NULL);
        FOR_EACH (piece, passing->pieces) {
            VECTOR_PUSH(generator->arena, &arguments, piece->type);
            add_piece_attributes(generator, signature, arguments.count, passing);
        }
        if (signature->fixed < 0 || i < (uint32_t)signature->fixed) fixed_count = arguments.count;
    }
    signature->argument_count = (unsigned)arguments.count;
    signature->type =
        LLVMFunctionType(result->kind == PASS_PIECES ? result->whole : generator->nothing,
                         arguments.items, (unsigned)fixed_count, signature->fixed >= 0);
}

static void arrange(Generator *generator, Signature *signature) {
    Arena *arena = generator->arena;
    const Type *function = signature->function;
    size_t count = function->field_count + 1;
    CType *types = (CType *)arena_allocate(arena, count * sizeof *types);
    for (size_t i = 0; i < count; i++)
        types[i] =
            c_type_passed(generator, i ? function->fields[i - 1].type : function->element, !i);
    signature->result = arena_allocate(arena, count * sizeof(Passing));
    signature->parameters = signature->result + 1;
    signature->first_argument = arena_allocate(arena, count * sizeof(unsigned));
    signature->convention = bridge_arrange_call(
        arena, generator->session, types, count, signature->fixed,
        function->is_stdcall && generator->view == VIEW_TARGET, signature->result);
    for (size_t i = 0; i < count; i++) {
        const Type *type = i ? function->fields[i - 1].type : function->element;
        if (is_stood_in_for(generator, type, !i)) put_right(generator, type, &signature->result[i]);
    }
    lay_out_arguments(generator, signature);
}

const Signature *signature_of(Generator *generator, const Type *function, int fixed) {
    Signature *first = pointer_map_get(&generator->signatures, function);
    for (Signature *known = first; known; known = known->next)
        if (known->fixed == fixed) return known;
    Signature *signature = ARENA_NEW(generator->arena, Signature);
    *signature = (Signature){.function = function, .fixed = fixed, .next = first};
    arrange(generator, signature);
    pointer_map_set(generator->arena, &generator->signatures, function, signature);
    return signature;
}
