#include "compiler/headers/reader.h"

#include "compiler/context/diagnostics.h"
#include "compiler/headers/types.h"
#include "compiler/mir/constant.h"
#include "support/file.h"

#include <string.h>

typedef struct {
    HeaderReader interface;
    Translator translator;
    Map known;
    Map included; /* so that one with no guard can be imported by several files */
} Reader;

static bool include(HeaderReader *interface, const char *path, bool is_found) {
    Reader *reader = (Reader *)interface;
    Translator *translator = &reader->translator;
    Arena *arena = translator->module->arena;
    const char *identity = is_found ? file_real_path(arena, path) : text_copy(arena, path);
    if (identity && map_get(&reader->included, identity)) return true;
    bool is_read =
        bridge_parse_c(translator->session,
                       text_format(arena, is_found ? "#include \"%s\"" : "#include <%s>", path));
    if (is_read && identity) map_set(arena, &reader->included, identity, reader);
    reader->known = (Map){0}; /* it may have changed a macro */

    if (is_read) translate_completed_structs(translator);
    return is_read;
}

static Foreign refusal(const char *why) {
    return (Foreign){FOREIGN_REFUSED, .why = why};
}

static const Constant *number_of(MirModule *module, const Type *type, Bytes bytes) {
    if (type->kind == TYPE_FLOAT)
        return constant_float(module, type, real_from_bytes(bytes.data, 128));
    return constant_integer(module, type,
                            integer_from_bytes(module->arena, bytes.data, 128, false));
}

static const Constant *string_of(MirModule *module, const Type *type, Bytes bytes) {
    size_t unit = type->element->size[VIEW_TARGET];
    if (unit == 1) return constant_bytes(module, type, bytes);
    const Constant **parts =
        (const Constant **)arena_allocate(module->arena, bytes.size / unit * sizeof *parts);
    for (size_t i = 0; i < bytes.size / unit; i++)
        parts[i] = constant_integer(
            module, type->element,
            integer_from_bytes(module->arena, bytes.data + (i * unit), (uint32_t)unit * 8, false));
    return constant_aggregate(module, type, parts, bytes.size / unit);
}

static Foreign global_of(Translator *translator, const char *name, CMeaning meaning,
                         const Type *type) {
    MirModule *module = translator->module;
    CTypeFacts facts = bridge_c_type(module->arena, translator->session, meaning.type);
    Foreign foreign = {FOREIGN_GLOBAL, .type = type};
    if (type->kind != TYPE_FUNCTION) foreign.qualifiers = qualifiers_of(&facts);
    if (meaning.kind == C_EXTERNAL) {
        foreign.global = mir_global_public(module, meaning.symbol, type, (Span){0});
        if ((foreign.global->type->kind == TYPE_FUNCTION) != (type->kind == TYPE_FUNCTION))
            return refusal("Lang has a function and C a variable of this name, or the reverse");
    } else {
        foreign.global = mir_global_new(module, type, (Span){0});
        foreign.global->name = text_copy(module->arena, name);
        foreign.global->c_declaration = meaning.declaration;
    }
    foreign.global->never_returns |= meaning.never_returns;
    foreign.global->differs_on_host |= differs_on_host(translator, meaning.type);
    if (meaning.kind >= C_VALUE_MACRO)
        foreign.kind = meaning.kind == C_VALUE_MACRO ? FOREIGN_VALUE_GETTER : FOREIGN_PLACE_GETTER;
    return foreign;
}

static Foreign translate(Translator *translator, const char *name, bool is_tag) {
    MirModule *module = translator->module;
    CMeaning meaning = bridge_c_meaning(module->arena, translator->session, name, is_tag);
    if (meaning.kind == C_NOTHING) return (Foreign){0};

    if (meaning.kind == C_FUNCTION_MACRO) return refusal("it is a macro with parameters");
    if (meaning.kind == C_OTHER_MACRO)
        return refusal("it is a macro that is neither a value nor a type");
    const Type *type = translate_type(translator, meaning.type);
    if (!type) return refusal(translator->why);
    if (meaning.kind == C_TYPE) return (Foreign){FOREIGN_TYPE, .type = type};
    if (meaning.kind != C_NUMBER && meaning.kind != C_STRING)
        return global_of(translator, name, meaning, type);
    return (Foreign){FOREIGN_CONSTANT,
                     .constant = (meaning.kind == C_NUMBER ? number_of : string_of)(module, type,
                                                                                    meaning.bytes)};
}

static Foreign find(HeaderReader *interface, const char *name, bool is_tag) {
    Reader *reader = (Reader *)interface;
    if (is_tag) return translate(&reader->translator, name, true);
    Foreign *known = (Foreign *)map_get(&reader->known, name);
    if (!known) {
        Arena *arena = reader->translator.module->arena;
        known = ARENA_NEW(arena, Foreign);
        *known = translate(&reader->translator, name, false);
        map_set(arena, &reader->known, name, known);
    }
    return *known;
}

static void consider(void *suggestion, const char *name) {
    suggestion_consider(suggestion, name);
}

static void suggest(HeaderReader *interface, Suggestion *suggestion) {
    bridge_visit_c_names(((Reader *)interface)->translator.session, consider, suggestion);
}

HeaderReader *header_reader_open(MirModule *module, ClangSession *session) {
    Reader *reader = ARENA_NEW(module->arena, Reader);
    *reader = (Reader){.interface = {include, find, suggest},
                       .translator = {.module = module, .session = session}};
    return &reader->interface;
}
