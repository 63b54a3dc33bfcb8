/* Types as people read them. */
#include "compiler/mir/type.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A tuple of two tuples, each of two tuples and so on, would take exponential space. */
enum { TEXT_LIMIT = 400 };

typedef struct {
    char text[TEXT_LIMIT + sizeof "..."];
    size_t size;
} Writer;

__attribute__((format(printf, 2, 3))) static void put(Writer *writer, const char *format, ...) {
    if (writer->size >= TEXT_LIMIT) return;
    va_list arguments;
    va_start(arguments, format);
    writer->size += (size_t)vsnprintf(writer->text + writer->size, TEXT_LIMIT + 1 - writer->size,
                                      format, arguments);
    va_end(arguments);
    if (writer->size >= TEXT_LIMIT) memcpy(writer->text + TEXT_LIMIT, "...", sizeof "...");
}

static void put_type(Writer *writer, const Type *type);

static void put_operand(Writer *writer, const Type *type, bool needs_parentheses) {
    put(writer, "%s", needs_parentheses ? "(" : "");
    put_type(writer, type);
    put(writer, "%s", needs_parentheses ? ")" : "");
}

static void put_address(Writer *writer, const Type *type) {
    put(writer, "%c%s%s", type->kind == TYPE_POINTER ? '*' : '&',
        type->qualifiers & QUALIFIER_CONST ? "const " : "",
        type->qualifiers & QUALIFIER_VOLATILE ? "volatile " : "");
    if (type->address_space) put(writer, "addrspace(%" PRIu32 ") ", type->address_space);
    put_operand(writer, type->element, type->element->kind == TYPE_FUNCTION);
}

static void put_tuple(Writer *writer, const Type *type) {
    put(writer, "%s%s { ", type->is_packed ? "@packed " : "", type->is_union ? "union" : "struct");
    for (uint32_t i = 0; i < type->field_count && writer->size < TEXT_LIMIT; i++) {
        if (type->fields[i].name) put(writer, "%s: ", type->fields[i].name);
        put_type(writer, type->fields[i].type);
        put(writer, "; ");
    }
    put(writer, "}");
}

static void put_function(Writer *writer, const Type *type) {
    put(writer, "%s(", type->is_stdcall ? "@stdcall " : "");
    for (uint32_t i = 0; i < type->field_count; i++) {
        put(writer, "%s", i ? ", " : "");
        put_type(writer, type->fields[i].type);
    }
    put(writer, "%s) ~> ", !type->is_variadic ? "" : type->field_count ? ", ..." : "...");
    put_type(writer, type->element);
}

static void put_integer(Writer *writer, const Type *type) {
    if (type->bits == 1 && !type->is_signed) put(writer, "bool");
    else if (type->bits == 32 && type->is_signed) put(writer, "int");
    else put(writer, "%s(%" PRIu32 ")", type->is_signed ? "int" : "uint", type->bits);
}

static void put_type(Writer *writer, const Type *type) {
    if (writer->size >= TEXT_LIMIT) return;
    switch (type->kind) {
    case TYPE_VOID: put(writer, "void"); break;
    case TYPE_INTEGER: put_integer(writer, type); break;
    case TYPE_FLOAT: put(writer, "float(%" PRIu32 ")", type->bits); break;
    case TYPE_POINTER:
    case TYPE_REFERENCE: put_address(writer, type); break;
    case TYPE_ARRAY:
        put_operand(writer, type->element, type_is_address(type->element));
        if (type->is_complete) put(writer, "[%" PRIu64 "]", type->length);
        else put(writer, "[]");
        break;
    case TYPE_VECTOR:
        put(writer, "%s(", type->is_scalable ? "svec" : "vec");
        put_type(writer, type->element);
        put(writer, ", %" PRIu64 ")", type->length);
        break;
    case TYPE_STRUCT:
        /* What follows a # only keeps private and local structs apart. */
        if (type->name) put(writer, "%.*s", (int)strcspn(type->name, "#"), type->name);
        else put_tuple(writer, type);
        break;
    case TYPE_FUNCTION: put_function(writer, type); break;
    }
}

const char *type_text(Arena *arena, const Type *type) {
    Writer writer = {0};
    put_type(&writer, type);
    return text_copy(arena, writer.text);
}
