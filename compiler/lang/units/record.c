#include "compiler/lang/units/record.h"

#include "compiler/lang/extensions/expand.h"

#include "compiler/lang/lower/value.h"
#include "compiler/lang/units/import.h"
#include "compiler/lang/units/unit.h"
#include "support/digest.h"
#include "support/file.h"

#include <string.h>

/* Beside the kinds of value. */
enum { ENTRY_MAINLINE = 100, ENTRY_FILE };

static void put(Record *record, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        VECTOR_PUSH(record->arena, &record->bytes, (char)(number | 0x80));
    VECTOR_PUSH(record->arena, &record->bytes, (char)number);
}

static void put_bytes(Record *record, Bytes bytes) {
    put(record, bytes.size);
    for (size_t i = 0; i < bytes.size; i++)
        VECTOR_PUSH(record->arena, &record->bytes, bytes.data[i]);
}

static void put_type(Record *record, const Type *type) {
    enum { SIZE_LIMIT = 1 << 28 };
    size_t number = closure_number(record->closure, type);
    put(record, number);
    record->is_spoilt |=
        !number && (type->name || type->field_names.count || record->bytes.count > SIZE_LIMIT);
    if (number || record->is_spoilt) return;
    uint64_t numbers[] = {type->kind,
                          type->bits + type->address_space,
                          type->length + type->field_count,
                          type->qualifiers,
                          type->is_signed || type->is_scalable || type->is_packed ||
                              type->is_variadic,
                          type->element != NULL};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) put(record, numbers[i]);
    if (type->element) put_type(record, type->element);
    for (uint32_t i = 0; i < type->field_count; i++) put_type(record, type->fields[i].type);
}

static void put_constant(Record *record, const Constant *constant) {
    put(record, constant->kind);
    put_type(record, constant->type);
    size_t number =
        constant->kind == CONSTANT_GLOBAL ? closure_number(record->closure, constant->global) : 0;
    switch (constant->kind) {
    case CONSTANT_INTEGER: {
        size_t size = constant->type->size[VIEW_HOST];
        uint64_t word;
        char *bytes = size > sizeof word ? arena_allocate(record->arena, size) : (char *)&word;
        integer_to_bytes(constant->integer, bytes, size);
        put_bytes(record, (Bytes){bytes, size});
        break;
    }
    case CONSTANT_FLOAT:
        put_bytes(record, (Bytes){(const char *)&constant->real, sizeof constant->real});
        break;
    case CONSTANT_ZERO: break;
    case CONSTANT_BYTES: put_bytes(record, constant->bytes); break;
    case CONSTANT_AGGREGATE:
        put(record, constant->count);
        for (size_t i = 0; i < constant->count; i++) put_constant(record, constant->parts[i]);
        break;
    case CONSTANT_GLOBAL:
        put(record, number);
        /* A string that the unit made. */
        if (!number && !constant->global->name && constant->global->is_constant)
            put_constant(record, constant->global->value);
        else record->is_spoilt |= !number;
        break;
    case CONSTANT_PART:
        put(record, ((uint64_t)constant->index << 1) | constant->is_field);
        put_type(record, constant->within);
        put_constant(record, constant->base);
        break;
    case CONSTANT_TYPE: put_type(record, constant->meaning); break;
    }
}

void record_definition(Record *record, const Name *name, Value value) {
    put(record, value.kind);
    put_bytes(record, text_bytes(name->text));
    if (value.kind == VALUE_PLAIN) {
        put_constant(record, value.constant);
    } else if (value.kind == VALUE_EXTENSION) {
        size_t number = closure_number(record->closure, value.extension->expander);
        record->is_spoilt |= !number;
        put(record, number);
        put(record, value.extension->kind);
        put(record, value.extension->precedence);
    } else {
        const MirGlobal *global = value.kind == VALUE_PLACE ? value.constant->global : NULL;
        record->is_spoilt |=
            global && (global->linkage != LINKAGE_PUBLIC || !text_equal(global->name, name->text));
        put_type(record, value.type);
    }
}

void record_mainline(Record *record) {
    put(record, ENTRY_MAINLINE);
}

void record_file(Record *record, const char *name, const char *digest) {
    put(record, ENTRY_FILE);
    put_bytes(record, text_bytes(name));
    put_bytes(record, text_bytes(digest));
}

/* The cache has checked that these are the bytes that this same build of langc wrote. */
typedef struct {
    Lowering *lower;
    const Closure *closure;
    Arena *arena;
    const char *next;
} Reader;

static uint64_t get(Reader *reader) {
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        unsigned char byte = (unsigned char)*reader->next++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return number;
    }
}

static Bytes get_bytes(Reader *reader) {
    size_t size = get(reader);
    reader->next += size;
    return (Bytes){reader->next - size, size};
}

static const char *get_text(Reader *reader, Arena *arena) {
    Bytes bytes = get_bytes(reader);
    return text_slice(arena, bytes.data, bytes.size);
}

static const Type *get_type(Reader *reader) {
    size_t number = get(reader);
    if (number) return reader->closure->types.items[number - 1];
    Types *types = reader->lower->types;
    TypeKind kind = (TypeKind)get(reader);
    uint64_t bits = get(reader);
    uint64_t length = get(reader);
    unsigned qualifiers = (unsigned)get(reader);
    bool flag = get(reader);
    const Type *element = get(reader) ? get_type(reader) : NULL;
    size_t count = kind == TYPE_STRUCT || kind == TYPE_FUNCTION ? length : 0;
    Field *fields = arena_allocate(reader->arena, count * sizeof(Field));
    for (size_t i = 0; i < count; i++) fields[i].type = get_type(reader);
    switch (kind) {
    case TYPE_VOID: return types->nothing;
    case TYPE_INTEGER: return type_integer(types, bits, flag);
    case TYPE_FLOAT: return type_float(types, bits);
    case TYPE_ARRAY: return type_array(types, element, length);
    case TYPE_VECTOR: return type_vector(types, element, length, flag);
    case TYPE_STRUCT: return type_tuple(types, (StructBody){fields, count, .is_packed = flag});
    case TYPE_FUNCTION: return type_function(types, element, fields, count, flag);
    default: return type_address(types, kind, element, qualifiers, bits);
    }
}

static MirGlobal *global_numbered(const Reader *reader, size_t number) {
    return (MirGlobal *)reader->closure->globals.items[number - 1];
}

static const Constant *get_constant(Reader *reader) {
    MirModule *module = reader->lower->module;
    ConstantKind kind = (ConstantKind)get(reader);
    const Type *type = get_type(reader);
    if (kind == CONSTANT_ZERO) return constant_zero(module, type);
    if (kind == CONSTANT_TYPE) return constant_of_type(module, type, get_type(reader));
    if (kind == CONSTANT_INTEGER || kind == CONSTANT_FLOAT || kind == CONSTANT_BYTES) {
        Bytes bytes = get_bytes(reader);
        if (kind == CONSTANT_FLOAT)
            return constant_float(module, type, real_from_bytes(bytes.data, 128));
        if (kind == CONSTANT_BYTES)
            return constant_bytes(
                module, type,
                (Bytes){text_slice(module->arena, bytes.data, bytes.size), bytes.size});
        return constant_integer(module, type,
                                integer_from_bytes(module->arena, bytes.data,
                                                   (uint32_t)bytes.size * 8, type->is_signed));
    }
    uint64_t number = get(reader);
    if (kind == CONSTANT_GLOBAL)
        return constant_address(module, type,
                                number ? global_numbered(reader, number)
                                       : constant_storage(module, reader->lower->site.file->mir,
                                                          get_constant(reader), (Span){0}));
    if (kind == CONSTANT_PART) {
        const Type *within = type_pointer(&module->types, get_type(reader), 0);
        const Constant *base = get_constant(reader);
        return constant_retyped(
            module, type,
            number & 1 ? constant_field_address(module, type, base, (uint32_t)(number >> 1))
                       : constant_element_address(module, within, base, (int64_t)(number >> 1)));
    }
    const Constant **parts =
        (const Constant **)arena_allocate(module->arena, number * sizeof *parts);
    for (size_t i = 0; i < number; i++) parts[i] = get_constant(reader);
    return constant_aggregate(module, type, parts, number);
}

/* An error value if it can no longer be defined. */
static Value get_value(Reader *reader, ValueKind kind, const Name *name, Span unit) {
    if (kind == VALUE_PLAIN) return value_of_constant(get_constant(reader), unit);
    if (kind == VALUE_EXTENSION) {
        Extension *extension = ARENA_NEW(reader->arena, Extension);
        extension->expander = global_numbered(reader, get(reader));
        extension->kind = (ExtensionKind)get(reader);
        extension->precedence = (unsigned)get(reader);
        return (Value){VALUE_EXTENSION, .extension = extension};
    }
    const Type *type = get_type(reader);
    if (kind == VALUE_TYPE) return value_of_type(type, unit);
    MirGlobal *global = mir_global_public(reader->lower->module, name->text, type->element, unit);
    if ((global->type->kind == TYPE_FUNCTION) != (type->element->kind == TYPE_FUNCTION))
        return NO_VALUE;
    return place_of_global(reader->lower, global, type->element, type->qualifiers);
}

static bool file_is_unchanged(Reader *reader, Strings *paths, Strings *digests) {
    const char *path = path_beside_file(reader->lower, get_text(reader, reader->arena));
    const char *digest = get_text(reader, reader->arena);
    Bytes contents;
    strings_add(reader->arena, paths, path);
    strings_add(reader->arena, digests, digest);
    return file_is_regular(path) && file_read(reader->arena, path, &contents) &&
           text_equal(digest, digest_of_labelled(reader->arena, "", contents));
}

bool record_replay(const Record *record, Bytes bytes, Span unit) {
    Lowering *lower = record->lower;
    Reader reader = {lower, record->closure, record->arena, bytes.data};
    VECTOR(Symbol) definitions = {0};
    Strings paths = {0};
    Strings digests = {0};
    bool enables_mainline = false;
    while (reader.next < bytes.data + bytes.size) {
        uint64_t kind = get(&reader);
        enables_mainline |= kind == ENTRY_MAINLINE;
        if (kind == ENTRY_FILE && !file_is_unchanged(&reader, &paths, &digests)) return false;
        if (kind >= ENTRY_MAINLINE) continue;
        Name *name = name_of(&lower->names, get_bytes(&reader));
        Value value = get_value(&reader, (ValueKind)kind, name, unit);
        if (!value.kind) return false;
        VECTOR_PUSH(record->arena, &definitions, {.name = name, .value = value});
    }
    FOR_EACH (definition, definitions)
        define_for_unit(lower, definition->name, definition->value, unit);
    for (size_t i = 0; i < paths.count; i++)
        file_depends_on_data(lower, paths.items[i], digests.items[i]);
    lower->site.file->parser->is_mainline |= enables_mainline;
    return true;
}
