/* Declaring the API to Lang, and its functions that act on the file being compiled. */
#include "compiler/lang/units/api.h"

#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/syntax/lexer.h"
#include "compiler/lang/units/host_value.h"
#include "compiler/lang/units/import.h"
#include "compiler/lang/units/memo.h"
#include "compiler/lang/units/unit.h"
#include "support/digest.h"
#include "support/file.h"

#include <errno.h>
#include <string.h>

/* The API's functions have no parameter for it. */
static Lowering *current;

Lowering *api_lowering(void) {
    return current;
}

static void note_unit(void) {
    Context *context = current->context;
    Span unit = context->running_unit;
    if (current->expanding) note_at(context, unit, "in the extension that is used here");
    else if (context->running_call.start < unit.start ||
             context_file_at(context, context->running_call.start) !=
                 context_file_at(context, unit.start))
        note_at(context, unit, "called from this compile-time unit");
}

void api_abandon(void) {
    current->settings->runner->abandon(current->settings->runner);
}

void api_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_at(current->context, current->context->running_call, "%s",
             text_format_list(current->scratch, format, arguments));
    va_end(arguments);
    note_unit();
    api_abandon();
}

const Type *api_type(v_type_ptr type) {
    if (!types_contain(current->types, type))
        api_fail("this call was given something that is not a type");
    return type;
}

const char *api_text(v_text text) {
    if (!text) api_fail("this call was given a null pointer for a string");
    return text;
}

Name *api_name(v_text text) {
    const char *end;
    if (!*api_text(text) || (*text & 0x80) || lang_scan(text, &end) != TOKEN_NAME || *end)
        api_fail("`%s` is not a name", text);
    return name_of_text(&current->names, text);
}

void api_define(Name *name, Value value) {
    if (current->expanding) api_fail("an extension defines names by writing definitions");
    if (memo_note_definition(current, name, value))
        define_for_unit(current, name, value, current->context->running_unit);
}

const Constant *api_constant(v_type_ptr type, v_address value) {
    if (!api_type(type)->is_complete || type->kind == TYPE_REFERENCE)
        api_fail("no constant is `%s`", describe(current, type));
    if (!value) api_fail("this call takes the address of the value, but was given a null pointer");
    return host_value_read(current, type, value);
}

void v_add_symbol(v_text name, v_type_ptr type, v_address address) {
    Name *bound = api_name(name);
    bool is_reference = api_type(type)->kind == TYPE_REFERENCE;
    const Type *object = is_reference ? type->element : type;
    if (object->kind == TYPE_VOID || object->is_scalable || (is_reference && type->address_space))
        api_fail("no symbol is `%s`", describe(current, type));
    Span span = current->context->running_call;
    MirGlobal *global = address ? host_global_at(current->module, address)
                                : mir_global_public(current->module, bound->text, object, span);
    if (address && (!global || global->host_address != address)) {
        /* Memory of the compiler's own process. */
        global = mir_global_new(current->module, object, span);
        global->name = bound->text;
        global->host_address = (void *)address;
        global->needs_compiler = true;
    }
    if ((global->type->kind == TYPE_FUNCTION) != (object->kind == TYPE_FUNCTION))
        api_fail("`%s` is both a function and a variable", name);
    api_define(bound,
               place_of_global(current, global, object, is_reference ? type->qualifiers : 0));
}

void v_add_type(v_text name, v_type_ptr type) {
    api_define(api_name(name), value_of_type(api_type(type), (Span){0}));
}

void v_add_constant(v_text name, v_type_ptr type, v_address value) {
    api_define(api_name(name), value_of_constant(api_constant(type, value), (Span){0}));
}

void v_import(v_text file) {
    if (current->expanding) api_fail("an extension cannot import");
    Span call = current->context->running_call;
    if (!import_file(current, api_text(file), call) || lowering_has_stopped(current)) api_abandon();
}

void v_enable_mainline(void) {
    if (memo_note_mainline(current) && current->site.file->parser)
        current->site.file->parser->is_mainline = true;
}

void v_comptime(void) {}

void v_error(v_text message) {
    api_fail("%s", api_text(message));
}

void v_warning(v_text message) {
    warning_at(current->context, current->context->running_call, "%s", api_text(message));
    note_unit();
}

static Bytes read_file(v_text path) {
    Bytes contents;
    const char *full = path_beside_file(current, api_text(path));
    if (!file_is_regular(full) || !file_read(current->arena, full, &contents))
        api_fail("cannot read %s: %s", full,
                 file_exists(full) && !file_is_regular(full) ? "it is not a regular file"
                                                             : strerror(errno));
    memo_note_file(current, path, digest_of_labelled(current->arena, "", contents));
    return contents;
}

v_text v_read_file(v_text path) {
    return read_file(path).data;
}

uint64_t v_file_size(v_text path) {
    return read_file(path).size;
}

static const Machine *target_machine(void) {
    return &current->types->machines[VIEW_TARGET];
}

v_text v_target_name(void) {
    return target_machine()->target->name;
}

v_text v_target_architecture(void) {
    return target_machine()->target->architecture->name;
}

v_text v_target_system(void) {
    static const char *const names[] = {
        [OS_LINUX] = "linux", [OS_WINDOWS] = "windows", [OS_WASI] = "wasi", [OS_NONE] = "none"};
    return names[target_machine()->target->platform->system];
}

bool v_target_is(v_text word) {
    return text_equal(api_text(word), v_target_name()) ||
           text_equal(word, v_target_architecture()) || text_equal(word, v_target_system()) ||
           text_equal(word, target_machine()->target->platform->libc_name);
}

bool v_target_is_big_endian(void) {
    return target_machine()->target->architecture->big_endian;
}

unsigned v_target_pointer_bits(void) {
    return target_machine()->pointer_size * 8;
}

/* The type that `text` starts with. */
static const Type *type_of_word(Lowering *lower, const char *text) {
    Types *types = lower->types;
    const char *word = text_slice(lower->scratch, text, strcspn(text, " )"));
    if (text_equal(word, "v_type_list"))
        return type_pointer(types, lower->type_handle, QUALIFIER_CONST);
    if (text_equal(word, "v_text")) return type_pointer(types, types->character, QUALIFIER_CONST);
    if (text_equal(word, "v_address")) return type_pointer(types, types->nothing, QUALIFIER_CONST);
    if (text_ends_with(word, "int64_t")) return type_integer(types, 64, *word == 'i');
    if (text_equal(word, "v_expander"))
        return type_pointer(types,
                            type_function(types, lower->syntax_handle,
                                          &(Field){.type = lower->syntax_handle}, 1, false),
                            0);
    return name_of_text(&lower->names, word)->global->value.type;
}

static void declare(Lowering *lower, const char *result, const char *name, const char *parameters,
                    void *address) {
    enum { MOST_PARAMETERS = 4 };
    Field fields[MOST_PARAMETERS] = {0};
    size_t count = 0;
    for (const char *at = parameters; at && !text_equal(at, "(void)") && !text_equal(at, ", ...)");
         at = strchr(at + 1, ','))
        fields[count++].type = type_of_word(lower, at + strspn(at, "(, "));
    const Type *type = type_function(lower->types, type_of_word(lower, result), fields, count,
                                     strstr(parameters, "..."));
    MirGlobal *global = mir_global_public(lower->module, name, type, (Span){0});
    global->is_api = global->needs_compiler = true;
    global->host_address = address;
    /* That one is mainline.void's to declare. */
    if (address != (void *)v_enable_mainline)
        symbol_define(lower, NULL, name_of_text(&lower->names, name), (Span){0},
                      place_of_global(lower, global, type, 0));
}

void api_open(Lowering *lower) {
    current = lower;
#define API_DECLARATION(result, name, parameters) \
    declare(lower, #result, #name, #parameters, (void *)name);
    COMPILER_API(API_DECLARATION)
}
