#include "compiler/codegen/debug_types.h"

#include <string.h>

enum { TAG_REFERENCE = 0x10, TAG_STRUCT = 0x13, TAG_CONST = 0x26, TAG_VOLATILE = 0x35 };
enum { ENCODING_BOOLEAN = 2, ENCODING_FLOAT = 4, ENCODING_SIGNED = 5, ENCODING_UNSIGNED = 7 };

static LLVMMetadataRef *nodes_new(Generator *generator, size_t count) {
    return (LLVMMetadataRef *)arena_allocate(&generator->state.arena,
                                             count * sizeof(LLVMMetadataRef));
}

static LLVMMetadataRef describe_array(Generator *generator, const Type *type, const Type *element,
                                      uint64_t length) {
    LLVMDIBuilderRef builder = generator->debug->builder;
    LLVMMetadataRef range = LLVMDIBuilderGetOrCreateSubrange(builder, 0, (int64_t)length);
    return LLVMDIBuilderCreateArrayType(builder, size_of(generator, type) * 8, 0,
                                        debug_type(generator, element), &range, 1);
}

static LLVMMetadataRef describe_number(Generator *generator, const Type *type) {
    Types *types = &generator->mir->types;
    if (type_is_wide(type))
        return describe_array(generator, type, type_integer(types, 32, false),
                              size_of(generator, type) / 4);
    const char *name = type_text(&generator->state.arena, type);
    unsigned encoding = type->kind == TYPE_FLOAT ? ENCODING_FLOAT
                        : type->is_signed        ? ENCODING_SIGNED
                                                 : ENCODING_UNSIGNED;
    if (type == types->boolean) encoding = ENCODING_BOOLEAN;
    if (type == types->character) name = "char", encoding++;
    /* gdb tells the format of a 16-byte float by its name. */
    if (type->kind == TYPE_FLOAT && type->bits == 128) name = "_Float128";
    return LLVMDIBuilderCreateBasicType(generator->debug->builder, name, strlen(name),
                                        size_of(generator, type) * 8, encoding, LLVMDIFlagZero);
}

static LLVMMetadataRef describe_address(Generator *generator, const Type *type) {
    LLVMDIBuilderRef builder = generator->debug->builder;
    LLVMMetadataRef element = debug_type(generator, type->element);
    if (type->qualifiers & QUALIFIER_CONST)
        element = LLVMDIBuilderCreateQualifiedType(builder, TAG_CONST, element);
    if (type->qualifiers & QUALIFIER_VOLATILE)
        element = LLVMDIBuilderCreateQualifiedType(builder, TAG_VOLATILE, element);
    if (type->kind == TYPE_REFERENCE)
        return LLVMDIBuilderCreateReferenceType(builder, TAG_REFERENCE, element);
    return LLVMDIBuilderCreatePointerType(builder, element, size_of(generator, type) * 8, 0, 0, "",
                                          0);
}

static LLVMMetadataRef describe_function(Generator *generator, const Type *type) {
    LLVMMetadataRef *parts = nodes_new(generator, type->field_count + 2);
    parts[0] = debug_type(generator, type->element);
    for (uint32_t i = 0; i < type->field_count; i++)
        parts[i + 1] = debug_type(generator, type->fields[i].type);
    return LLVMDIBuilderCreateSubroutineType(generator->debug->builder, NULL, parts,
                                             type->field_count + 1 + type->is_variadic,
                                             LLVMDIFlagZero);
}

/* `scope` stands for the struct while its members are made. */
static LLVMMetadataRef describe_struct(Generator *generator, const Type *type,
                                       LLVMMetadataRef scope) {
    DebugInfo *debug = generator->debug;
    const char *name = type->name ? type_text(&generator->state.arena, type) : "";
    if (!type->is_complete)
        return LLVMDIBuilderCreateForwardDecl(debug->builder, TAG_STRUCT, name, strlen(name), NULL,
                                              debug->main_file, 0, 0, 0, 0, "", 0);
    LLVMMetadataRef *members = nodes_new(generator, type->field_count);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = &type->fields[i];
        const char *member =
            field->name ? field->name : text_format(&generator->state.arena, "_%u", i);
        members[i] = LLVMDIBuilderCreateMemberType(
            debug->builder, scope, member, strlen(member), debug->main_file, 0,
            size_of(generator, field->type) * 8, 0, field->offset[generator->view] * 8,
            LLVMDIFlagZero, debug_type(generator, field->type));
    }
    uint64_t bits = size_of(generator, type) * 8;
    if (type->is_union)
        return LLVMDIBuilderCreateUnionType(debug->builder, NULL, name, strlen(name),
                                            debug->main_file, 0, bits, 0, LLVMDIFlagZero, members,
                                            type->field_count, 0, "", 0);
    return LLVMDIBuilderCreateStructType(debug->builder, NULL, name, strlen(name), debug->main_file,
                                         0, bits, 0, LLVMDIFlagZero, NULL, members,
                                         type->field_count, 0, NULL, "", 0);
}

static LLVMMetadataRef describe_later(Generator *generator, const Type *type) {
    DebugInfo *debug = generator->debug;
    LLVMMetadataRef placeholder = LLVMDIBuilderCreateReplaceableCompositeType(
        debug->builder, TAG_STRUCT, "", 0, NULL, debug->main_file, 0, 0, 0, 0, LLVMDIFlagZero, "",
        0);
    VECTOR_PUSH(&generator->state.arena, &debug->unfinished, {type, placeholder});
    return placeholder;
}

static LLVMMetadataRef describe(Generator *generator, const Type *type) {
    switch (type->kind) {
    case TYPE_VOID: return NULL;
    case TYPE_INTEGER:
    case TYPE_FLOAT: return describe_number(generator, type);
    case TYPE_POINTER:
    case TYPE_REFERENCE: return describe_address(generator, type);
    case TYPE_FUNCTION: return describe_function(generator, type);
    case TYPE_STRUCT: return describe_later(generator, type);
    default: return describe_array(generator, type, type->element, type->length);
    }
}

LLVMMetadataRef debug_type(Generator *generator, const Type *type) {
    LLVMMetadataRef node = pointer_map_get(&generator->debug->types, type);
    if (!node) node = describe(generator, type);
    pointer_map_set(&generator->state.arena, &generator->debug->types, type, node);
    return node;
}

void debug_finish_types(Generator *generator) {
    DebugInfo *debug = generator->debug;
    VECTOR(LLVMValueRef) described = {0};
    /* Replacing a placeholder may replace the nodes that hold it too; a value keeps track of one.
     */
    for (size_t i = 0; i < debug->unfinished.count; i++) {
        Unfinished next = debug->unfinished.items[i];
        VECTOR_PUSH(&generator->state.arena, &described,
                    LLVMMetadataAsValue(generator->context,
                                        describe_struct(generator, next.type, next.placeholder)));
    }
    for (size_t i = 0; i < described.count; i++)
        LLVMMetadataReplaceAllUsesWith(debug->unfinished.items[i].placeholder,
                                       LLVMValueAsMetadata(described.items[i]));
}
