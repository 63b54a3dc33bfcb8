#include "compiler/mir/closure.h"

#include "compiler/mir/identity.h"
#include "support/digest.h"

#include <string.h>

typedef struct {
    Closure *closure;
    MirModule *module;
    Digest digest;
    const SourceFile *source; /* of the last position */
    PointerMap sources;
} Hasher;

size_t closure_number(const Closure *closure, const void *member) {
    return (uintptr_t)pointer_map_get(&closure->numbers, member);
}

static void give_number(Closure *closure, const void *member, size_t number) {
    pointer_map_set(closure->arena, &closure->numbers, member,
                    (const void *)number); // NOLINT(performance-no-int-to-ptr)
}

void closure_add(Closure *closure, const MirGlobal *global) {
    if (closure_number(closure, global)) return;
    VECTOR_PUSH(closure->arena, &closure->globals, global);
    give_number(closure, global, closure->globals.count);
}

#define ADD(hasher, ...) \
    digest_add(&(hasher)->digest, (Bytes){(const char *)(uint64_t[]){__VA_ARGS__}, \
                                          sizeof((uint64_t[]){__VA_ARGS__})})

static void add_bytes(Hasher *hasher, const void *data, size_t size) {
    ADD(hasher, size);
    digest_add(&hasher->digest, (Bytes){data, size});
}

static void add_text(Hasher *hasher, const char *text) {
    add_bytes(hasher, text ? text : "", text ? strlen(text) + 1 : 0);
}

static uint32_t type_number(Hasher *hasher, const Type *type) {
    Closure *closure = hasher->closure;
    size_t number = type ? closure_number(closure, type) : 0;
    if (number || !type) return (uint32_t)number;
    VECTOR_PUSH(closure->arena, &closure->types, type);
    give_number(closure, type, closure->types.count);
    return (uint32_t)closure->types.count;
}

static void add_use(Hasher *hasher, const MirGlobal *global) {
    if (global) closure_add(hasher->closure, global);
    ADD(hasher, global ? closure_number(hasher->closure, global) : 0);
}

/* From the start of its file, which is added when that changes. */
static uint32_t offset_of(Hasher *hasher, Position position) {
    if (!position || !hasher->closure->is_for_object) return 0;
    const SourceFile *source = hasher->source;
    if (source && position - source->base <= source->text.size) return position - source->base + 1;
    source = hasher->source = context_file_at(hasher->module->context, position);
    const char *digest = pointer_map_get(&hasher->sources, source);
    if (!digest) digest = digest_of_labelled(hasher->closure->arena, source->path, source->text);
    pointer_map_set(hasher->closure->arena, &hasher->sources, source, digest);
    add_text(hasher, digest);
    return position - source->base + 1;
}

static void add_constant(Hasher *hasher, const Constant *constant) {
    hasher->closure->size++;
    ADD(hasher, ((uint64_t)type_number(hasher, constant->type) << 8) | constant->kind);
    switch (constant->kind) {
    case CONSTANT_INTEGER: {
        Integer number = constant->integer;
        size_t count = (size_t)(number.size < 0 ? -number.size : number.size);
        ADD(hasher, (uint64_t)number.size);
        digest_add(&hasher->digest, (Bytes){(const char *)(count > 1 ? number.words : &number.word),
                                            count * sizeof number.word});
        break;
    }
    case CONSTANT_FLOAT: add_bytes(hasher, &constant->real, sizeof constant->real); break;
    case CONSTANT_ZERO: break;
    case CONSTANT_BYTES: add_bytes(hasher, constant->bytes.data, constant->bytes.size); break;
    case CONSTANT_AGGREGATE:
        ADD(hasher, constant->count);
        for (size_t i = 0; i < constant->count; i++) add_constant(hasher, constant->parts[i]);
        break;
    case CONSTANT_GLOBAL: add_use(hasher, constant->global); break;
    case CONSTANT_PART:
        ADD(hasher, type_number(hasher, constant->within), (uint64_t)constant->index,
            constant->is_field);
        add_constant(hasher, constant->base);
        break;
    case CONSTANT_TYPE: ADD(hasher, type_number(hasher, constant->meaning)); break;
    }
}

static void add_instruction(Hasher *hasher, const MirInstruction *instruction) {
    uint64_t offset = offset_of(hasher, instruction->span.start);
    ADD(hasher,
        ((uint64_t)instruction->a << 32) | ((uint32_t)instruction->flags << 8) |
            instruction->operation,
        (offset << 32) | type_number(hasher, instruction->type));
    switch ((MirOperation)instruction->operation) {
    case MIR_CONSTANT: add_constant(hasher, instruction->constant); break;
    case MIR_NAME:
        add_text(hasher, instruction->name->text);
        ADD(hasher, instruction->name->kind, instruction->name->parameter,
            instruction->name->shadows);
        break;
    case MIR_CALL:
    case MIR_ASSEMBLY:
        hasher->closure->has_included_files |=
            instruction->call->text && strcasestr(instruction->call->text, ".inc");
        add_text(hasher, instruction->call->text);
        add_text(hasher, instruction->call->constraints);
        ADD(hasher, instruction->call->count);
        for (uint32_t i = 0; i < instruction->call->count; i++)
            ADD(hasher, ((uint64_t)instruction->call->arguments[i].value << 1) |
                            instruction->call->arguments[i].is_copy);
        break;
    case MIR_SWITCH:
        ADD(hasher, instruction->choice->otherwise, instruction->choice->cases.count);
        FOR_EACH (one, instruction->choice->cases) {
            ADD(hasher, one->label);
            add_constant(hasher, one->value);
        }
        break;
    default: ADD(hasher, ((uint64_t)instruction->b << 32) | instruction->c);
    }
}

static void add_global(Hasher *hasher, const MirGlobal *global) {
    Closure *closure = hasher->closure;
    const MirAttributes *attributes = &global->attributes;
    bool is_inside =
        global->file && (!closure->is_inside || closure->is_inside(closure->context, global));
    closure->has_c_parts |= global->c_declaration != NULL;

    add_text(hasher, global->name);
    ADD(hasher, type_number(hasher, global->type), global->linkage, global->file != NULL, is_inside,
        global->differs_on_host);
    if (!is_inside) return;
    ADD(hasher, offset_of(hasher, global->span.start), global->ordinal, global->is_constant,
        global->is_immutable, global->measured != NULL, attributes->alignment, attributes->is_naked,
        attributes->is_inline, attributes->is_never_inline, global->value != NULL,
        global->code.count, global->sources.count);
    add_text(hasher, attributes->section);
    if (closure->is_for_object && global->linkage != LINKAGE_LOCAL)
        add_text(hasher, file_identity(hasher->module, global->file));
    if (closure->is_for_object)
        FOR_EACH (file, global->sources) add_text(hasher, file_identity(hasher->module, *file));
    else add_use(hasher, global->initialiser);
    if (global->value) add_constant(hasher, global->value);
    FOR_EACH (instruction, global->code) add_instruction(hasher, instruction);
    closure->size += global->code.count;
}

static void add_type(Hasher *hasher, const Type *type) {
    hasher->closure->has_c_parts |= type->c_type != NULL;
    hasher->closure->size += 1 + type->field_count;
    ADD(hasher, type->kind, type->is_complete, type->is_signed, type->is_scalable, type->is_union,
        type->is_packed, type->is_variadic, type->is_stdcall, type->qualifiers, type->bits,
        type->address_space, type->length, type_number(hasher, type->element), type->field_count,
        type->size[VIEW_TARGET], type->alignment[VIEW_TARGET]);
    add_bytes(hasher, type->name ? type->name : "", type->name ? strcspn(type->name, "#") : 0);
    for (uint32_t i = 0; i < type->field_count; i++) {
        add_text(hasher, type->fields[i].name);
        ADD(hasher, type_number(hasher, type->fields[i].type), type->fields[i].offset[VIEW_TARGET]);
    }
}

const char *closure_digest(Closure *closure, MirModule *module) {
    Hasher hasher = {.closure = closure, .module = module};
    digest_start(&hasher.digest);
    ADD(&hasher, closure->globals.count);
    for (size_t i = 0; i < closure->globals.count; i++)
        add_global(&hasher, closure->globals.items[i]);
    for (size_t i = 0; i < closure->types.count; i++) add_type(&hasher, closure->types.items[i]);
    return digest_end(closure->arena, &hasher.digest);
}
