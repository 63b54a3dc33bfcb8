#include "compiler/pipeline/xml/tree.h"

#include "compiler/pipeline/syntax.h"
#include "compiler/pipeline/xml/writer.h"

typedef enum { LINK_NONE, LINK_FIRST, LINK_SECOND, LINK_THIRD, LINK_LIST } Link;

typedef enum { SHOWS_NOTHING, SHOWS_TEXT, SHOWS_NAME, SHOWS_OPERATOR } Detail;

enum { MOST_LINKS = 4 };

/* A kind of node as an element, with its children in the order of the source. */
typedef struct {
    const char *element;
    Detail detail;
    struct {
        Link link;
        const char *role;
    } children[MOST_LINKS];
} Shape;

/* clang-format off */
#define FIRST(role) {LINK_FIRST, role}
#define SECOND(role) {LINK_SECOND, role}
#define THIRD(role) {LINK_THIRD, role}
#define LIST(role) {LINK_LIST, role}

static const Shape shapes[] = {
    [NODE_NAME] = {"name", .detail = SHOWS_TEXT},
    [NODE_INTEGER] = {"integer", .detail = SHOWS_TEXT},
    [NODE_FLOAT] = {"float", .detail = SHOWS_TEXT},
    [NODE_CHARACTER] = {"character", .detail = SHOWS_TEXT},
    [NODE_STRING] = {"string", .detail = SHOWS_TEXT},
    [NODE_GROUP] = {"group", SHOWS_NOTHING, {FIRST("value")}},
    [NODE_PREFIX] = {"prefix", SHOWS_OPERATOR, {SECOND("address-space"), FIRST("operand")}},
    [NODE_POSTFIX] = {"postfix", SHOWS_OPERATOR, {FIRST("operand")}},
    [NODE_BINARY] = {"binary", SHOWS_OPERATOR, {FIRST("left"), SECOND("right")}},
    [NODE_OPERATOR] = {"user-operator", SHOWS_NAME, {SECOND("right")}},
    [NODE_CHAIN] = {"chain", SHOWS_NOTHING, {FIRST("left"), LIST("step")}},
    [NODE_CALL] = {"call", SHOWS_NOTHING, {FIRST("callee"), LIST("argument")}},
    [NODE_INDEX] = {"index", SHOWS_NOTHING, {FIRST("whole"), SECOND("index")}},
    [NODE_MEMBER] = {"member", SHOWS_NAME, {FIRST("whole")}},
    [NODE_CAST] = {"cast", SHOWS_NOTHING, {FIRST("value"), SECOND("type")}},
    [NODE_AGGREGATE] = {"aggregate", SHOWS_NOTHING, {LIST("part")}},
    [NODE_QUERY] = {"query", SHOWS_NAME, {FIRST("operand")}},
    [NODE_FUNCTION_TYPE] = {"function-type", SHOWS_NOTHING, {LIST("parameter"), FIRST("result")}},
    [NODE_STRUCT] = {"struct", SHOWS_NAME, {THIRD("attribute"), FIRST("parameters"), LIST("field")}},
    [NODE_TAG] = {"tag", .detail = SHOWS_NAME},
    [NODE_FIELD] = {"field", SHOWS_NAME, {FIRST("type")}},

    [NODE_EMPTY] = {"empty", .detail = SHOWS_NOTHING},
    [NODE_BLOCK] = {"block", SHOWS_NOTHING, {LIST(NULL)}},
    [NODE_ASSIGN] = {"assign", SHOWS_OPERATOR, {FIRST("place"), SECOND("value")}},
    [NODE_IF] = {"if", SHOWS_NOTHING, {LIST("setup"), FIRST("condition"), SECOND("then"), THIRD("else")}},
    [NODE_WHILE] = {"while", SHOWS_NOTHING, {LIST("setup"), FIRST("condition"), SECOND("body")}},
    [NODE_FOR] = {"for", SHOWS_NOTHING, {LIST("setup"), FIRST("condition"), THIRD("steps"), SECOND("body")}},
    [NODE_SWITCH] = {"switch", SHOWS_NOTHING, {LIST("setup"), FIRST("subject"), SECOND("body")}},
    [NODE_CASE] = {"case", SHOWS_NOTHING, {FIRST("value"), LIST(NULL)}},
    [NODE_BREAK] = {"break", .detail = SHOWS_NOTHING},
    [NODE_CONTINUE] = {"continue", .detail = SHOWS_NOTHING},
    [NODE_RETURN] = {"return", SHOWS_NOTHING, {FIRST("value")}},
    [NODE_DEFER] = {"defer", SHOWS_NOTHING, {FIRST("body")}},
    [NODE_STATEMENT] = {"user-statement", SHOWS_NOTHING, {FIRST("header"), SECOND("body")}},

    [NODE_BINDING] = {"binding", SHOWS_NAME, {THIRD("attribute"), FIRST("type"), SECOND("value")}},
    [NODE_VARIABLE] = {"variable", SHOWS_NAME, {THIRD("attribute"), FIRST("type"), SECOND("value")}},
    [NODE_DECLARATION] = {"declaration", SHOWS_NAME, {THIRD("attribute"), FIRST("type")}},
    [NODE_FUNCTION] = {"function", SHOWS_NAME, {THIRD("attribute"), FIRST("type"), SECOND("body")}},
    [NODE_USING] = {"using", SHOWS_NOTHING, {FIRST("path")}},
    [NODE_NAMESPACE] = {"namespace", SHOWS_NOTHING, {FIRST("path"), LIST(NULL)}},
    [NODE_IMPORT] = {"import", SHOWS_NOTHING, {FIRST("path")}},
    [NODE_UNIT] = {"unit", SHOWS_NOTHING, {FIRST("body")}},
    [NODE_ATTRIBUTE] = {"attribute", SHOWS_NAME, {FIRST("argument")}},
};
/* clang-format on */

static const struct {
    NodeFlag flag;
    const char *attribute;
} shown_flags[] = {
    {NODE_IS_CONST, "const"},       {NODE_IS_VOLATILE, "volatile"}, {NODE_IS_VARIADIC, "variadic"},
    {NODE_IS_UNION, "union"},       {NODE_IS_OPAQUE, "opaque"},     {NODE_IS_PRIVATE, "private"},
    {NODE_IS_COMPTIME, "comptime"},
};

/* What is left to write: a node and the rest of its list, or the end of a node's element. */
typedef struct {
    const Node *node;
    const char *role;
    bool is_end;
} Task;

static void start_node(XmlWriter *writer, const Node *node, const char *role) {
    const Shape *shape = &shapes[node->kind];
    xml_start(writer, shape->element, node->span);
    if (role) xml_attribute(writer, "role", role);
    if (shape->detail == SHOWS_NAME && node->name) xml_attribute(writer, "name", node->name->text);
    if (shape->detail == SHOWS_OPERATOR || node->kind == NODE_MEMBER)
        xml_attribute(writer, "operator", token_kind_text(node->token));
    for (size_t i = 0; i < COUNT_OF(shown_flags); i++)
        if (node->flags & shown_flags[i].flag)
            xml_attribute(writer, shown_flags[i].attribute, "true");
    if (shape->detail == SHOWS_TEXT) xml_text(writer, node->span);
}

/* Not by recursion: a chain of operators or of `else if` can be very deep. */
static void write_nodes(XmlWriter *writer, Arena *arena, const Node *items) {
    VECTOR(Task) tasks = {0};
    VECTOR_PUSH(arena, &tasks, (Task){.node = items});
    while (tasks.count) {
        Task task = tasks.items[--tasks.count];
        const Node *node = task.node;
        if (!node) continue;
        const Shape *shape = &shapes[node->kind];
        if (task.is_end) {
            xml_end(writer, shape->element, node->span);
            continue;
        }
        start_node(writer, node, task.role);
        VECTOR_PUSH(arena, &tasks, (Task){.node = node->next, .role = task.role});
        VECTOR_PUSH(arena, &tasks, (Task){.node = node, .is_end = true});
        const Node *links[] = {NULL, node->first, node->second, node->third, node->list};
        for (size_t i = MOST_LINKS; i-- > 0;)
            VECTOR_PUSH(arena, &tasks,
                        (Task){links[shape->children[i].link], shape->children[i].role, false});
    }
}

static void write_forms(XmlWriter *writer, Form *forms) {
    static const char *const elements[] = {[FORM_NUMBER] = "number",
                                           [FORM_STRING] = "string",
                                           [FORM_NAME] = "name",
                                           [FORM_LIST] = "list",
                                           [FORM_VECTOR] = "vector"};
    FOR_FORMS (form, forms) {
        xml_start(writer, elements[form->shape], form->span);
        if (form->shape < FORM_LIST) xml_text(writer, form->span);
        write_forms(writer, form->parts);
        xml_end(writer, elements[form->shape], form->span);
    }
}

bool pipeline_print_tree(Context *context, const SourceFile *file, const char *language,
                         FILE *output) {
    Arena arena = {0};
    FileSyntax syntax;
    bool is_read = syntax_read(context, &arena, file, language, &syntax);
    if (is_read) {
        XmlWriter writer;
        xml_open(&writer, &arena, file, syntax.scan, language, output);
        if (syntax.forms) write_forms(&writer, syntax.forms);
        else write_nodes(&writer, &arena, syntax.items);
        xml_close(&writer);
    }
    arena_release(&arena);
    return is_read;
}
