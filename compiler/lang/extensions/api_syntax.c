/* The API's functions that define extensions, and that read and write syntax. */
#include "compiler/lang/extensions/expand.h"
#include "compiler/lang/extensions/template.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/literal.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/syntax/spelling.h"
#include "compiler/lang/units/api.h"
#include "compiler/lang/units/host_value.h"

#include <inttypes.h>
#include <string.h>

static void add_extension(Name *name, ExtensionKind kind, unsigned precedence,
                          v_expander expander) {
    Lowering *lower = api_lowering();
    MirGlobal *function = expander ? host_global_at(lower->module, (const void *)expander) : NULL;
    if (!function || !function->code.count)
        api_fail("an extension is a function that is written in Lang");
    if (name->keyword) api_fail("`%s` is a keyword", name->text);
    api_define(name,
               (Value){VALUE_EXTENSION, .extension = &(Extension){kind, .precedence = precedence,
                                                                  .expander = function}});
}

void v_add_intrinsic(v_text name, v_expander expander) {
    add_extension(api_name(name), EXTENSION_INTRINSIC, 0, expander);
}

void v_add_statement(v_text name, v_expander expander) {
    add_extension(api_name(name), EXTENSION_STATEMENT, 0, expander);
}

void v_add_operator(v_text symbol, unsigned precedence, v_expander expander) {
    enum { HIGHEST = 120 };
    if (!is_user_operator(api_text(symbol)))
        api_fail("`%s` cannot be an operator: it is two to eight of the built-in ones, or `?`, "
                 "joined, such as `<=>` or `**`",
                 symbol);
    if (precedence < 1 || precedence > HIGHEST)
        api_fail("a precedence is from 1 to 120; that of `||` is 10, and of `*` 100");
    add_extension(name_of_text(&api_lowering()->names, symbol), EXTENSION_OPERATOR, precedence,
                  expander);
}

static Expanding *expanding(void) {
    Expanding *running = api_lowering()->expanding;
    if (!running) api_fail("only an extension has syntax to work on");
    return running;
}

static const Node *checked(v_syntax syntax) {
    if (!pointer_map_get(&expanding()->syntax, syntax))
        api_fail("this call was given something that is not syntax of this use");
    return syntax;
}

static v_syntax handed_out(const Node *node) {
    pointer_map_set(api_lowering()->scratch, &expanding()->syntax, node, node);
    return node;
}

static const Expanding *of_use(v_syntax use) {
    if (use != expanding()->use) api_fail("only the use that an extension gets has parts");
    return expanding();
}

unsigned v_syntax_count(v_syntax use) {
    return (unsigned)of_use(use)->parts.count;
}

v_syntax v_syntax_part(v_syntax use, unsigned index) {
    const Expanding *running = of_use(use);
    if (index < running->parts.count) return handed_out(running->parts.items[index]);
    error_at(api_lowering()->context, use->span, "`%s` needs more arguments than this",
             running->extension->name);
    api_abandon();
}

v_text v_syntax_text(v_syntax syntax) {
    if (checked(syntax)->kind == NODE_NAME) return syntax->name->text;
    return spelling_of(api_lowering()->arena, context_text(api_lowering()->context, syntax->span));
}

static Value meaning_of(v_syntax syntax) {
    Lowering *lower = api_lowering();
    Expanding *running = expanding();
    checked(syntax);
    lower->expanding = NULL;
    Value value = lower_unevaluated(
        lower, syntax,
        syntax->flags & NODE_IS_LITERAL ? literal_natural_type(lower, syntax) : NULL);
    lower->expanding = running;
    if (value.kind != VALUE_TYPE && value.kind != VALUE_PLAIN) value = as_operand(lower, value);
    if (!value.kind) api_abandon();
    const Constant *known = value.kind == VALUE_PLACE && value.constant
                                ? constant_at(lower->module, value.constant)
                                : NULL;
    return known ? value_of_constant(known, value.span) : value;
}

v_text v_syntax_kind(v_syntax syntax) {
    if (checked(syntax)->kind >= NODE_EMPTY) return "statement";
    Value value = meaning_of(syntax);
    return value.kind == VALUE_TYPE    ? "type"
           : is_known(value)           ? "constant"
           : value.kind == VALUE_PLACE ? "place"
                                       : "value";
}

v_type_ptr v_syntax_type(v_syntax syntax) {
    return type_of(meaning_of(syntax));
}

static const Constant *constant_of(v_syntax syntax, ConstantKind kind) {
    Value value = meaning_of(syntax);
    if (is_known(value) && value.constant->kind == kind) return value.constant;
    v_error_at(syntax, kind == CONSTANT_BYTES
                           ? "expected a string that is known at compile time"
                           : "expected an integer that is known at compile time");
    api_abandon();
}

int64_t v_syntax_integer(v_syntax syntax) {
    Integer number = constant_of(syntax, CONSTANT_INTEGER)->integer;
    if (!integer_fits(number, 64, number.size < 0))
        v_error_at(syntax, "this does not fit in 64 bits");
    int64_t result;
    integer_to_bytes(number, &result, sizeof result);
    return result;
}

v_text v_syntax_string(v_syntax syntax) {
    return constant_of(syntax, CONSTANT_BYTES)->bytes.data;
}

void v_error_at(v_syntax syntax, v_text message) {
    error_at(api_lowering()->context, checked(syntax)->span, "%s", api_text(message));
    api_abandon();
}

v_syntax v_code(v_text text, ...) {
    Lowering *lower = api_lowering();
    const Template *template = template_of(lower, api_text(text));
    if (!template) api_fail("the text that this gives `v_code` has that error");
    const Node *holes[TEMPLATE_HOLE_LIMIT];
    va_list arguments;
    va_start(arguments, text);
    for (size_t i = 0; i < template->hole_count; i++) holes[i] = va_arg(arguments, v_syntax);
    va_end(arguments);
    for (size_t i = 0; i < template->hole_count; i++) checked(holes[i]);
    const Node *filled = template_fill(lower, template, expanding(), holes);
    if (!filled) api_abandon();
    return handed_out(filled);
}

static v_syntax node_new(NodeKind kind, Node node) {
    Node *kept = ARENA_NEW(api_lowering()->scratch, Node);
    *kept = node;
    kept->kind = (uint8_t)kind;
    kept->span = expanding()->use->span;
    return handed_out(kept);
}

static v_syntax node_of_value(Value value) {
    Value *kept = ARENA_NEW(api_lowering()->arena, Value);
    *kept = value;
    return node_new(NODE_VALUE, (Node){.value = kept});
}

v_syntax v_code_name(v_text name) {
    return node_new(NODE_NAME, (Node){.name = api_name(name)});
}

v_syntax v_code_type(v_type_ptr type) {
    return node_of_value(value_of_type(api_type(type), (Span){0}));
}

v_syntax v_code_integer(int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    v_syntax magnitude = node_new(
        NODE_INTEGER, (Node){.flags = NODE_IS_LITERAL,
                             .name = name_of_text(&api_lowering()->names, digits + (number < 0))});
    return number < 0 ? node_new(NODE_PREFIX, (Node){.token = TOKEN_MINUS,
                                                     .flags = NODE_IS_LITERAL,
                                                     .first = (Node *)magnitude})
                      : magnitude;
}

v_syntax v_code_string(v_text text) {
    MirModule *module = api_lowering()->module;
    return node_of_value(value_of_constant(
        constant_string(module, text_bytes(text_copy(module->arena, api_text(text)))), (Span){0}));
}

v_syntax v_code_constant(v_type_ptr type, v_address value) {
    return node_of_value(value_of_constant(api_constant(type, value), (Span){0}));
}
