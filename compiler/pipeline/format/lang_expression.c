/* The style of Lang's expressions and types. */
#include "compiler/pipeline/format/lang_rules.h"

void add_word(Document *document) {
    add_token(document);
    add_space(document);
}

void add_tokens_before(Document *document, Position end) {
    while (document->next.span.start < end) add_token(document);
}

void add_parts(Document *document, const Node *parts, Rule *rule, TokenKind close) {
    FOR_NODES (part, parts) {
        rule(document, part);
        if (next_is(document, close)) return;
        add_token(document);
        if (!next_is(document, close)) add_space_or_break(document, BREAK_FILL);
    }
}

static void open_list(Document *document) {
    group_open(document, GROUP_LIST);
    add_token(document);
    add_break(document, BREAK_OPENING);
}

static void close_list(Document *document) {
    add_token(document);
    group_close(document);
}

/* A list in parentheses or brackets. */
static void add_list(Document *document, const Node *parts, Rule *rule) {
    TokenKind close = document->next.kind + 1;
    /* `int(8)` and `[i]` read as part of the word before them. */
    bool is_word = !parts || (!parts->next && parts->kind <= NODE_CHARACTER);
    if (is_word) add_token(document);
    else open_list(document);
    add_parts(document, parts, rule, close);
    if (next_is(document, TOKEN_ELLIPSIS)) add_token(document);
    if (is_word) add_token(document);
    else close_list(document);
}

void add_arguments(Document *document, const Node *node) {
    add_list(document, node, add_expression);
}

void add_attributes(Document *document, const Node *node) {
    FOR_NODES (attribute, node) {
        add_token(document);
        add_token(document);
        if (attribute->first) add_arguments(document, attribute->first);
        add_space(document);
    }
}

static void add_field(Document *document, const Node *field) {
    if (field->flags & (NODE_IS_PRIVATE | NODE_IS_COMPTIME)) add_word(document);
    if (field->name) {
        add_token(document);
        add_word(document);
    }
    add_expression(document, field->first);
}

static void add_struct_field(Document *document, const Node *field) {
    add_field(document, field);
    add_token(document);
}

void add_struct(Document *document, const Node *node) {
    add_word(document);
    if (node->name) add_token(document);
    if (node->first) add_list(document, node->first->list, add_field);
    if (node->flags & NODE_IS_OPAQUE) return;
    add_space_or_break(document, BREAK_NEVER_LEVEL);
    add_braced(document, node->name ? GROUP_BLOCK : GROUP_INDENTED, node->list, add_struct_field);
}

static bool has_trailing_comma(const Document *document, const Node *aggregate) {
    const Node *last = aggregate->list;
    while (last->next) last = last->next;
    TokenStream after = document->stream;
    after.next += last->span.end - after.position;
    after.position = last->span.end;
    return tokens_next_significant(&after).kind == TOKEN_COMMA;
}

/* With a comma after its last part it is a table, whose rows mean something to their author. */
static void add_aggregate(Document *document, const Node *node) {
    bool is_table = node->list && has_trailing_comma(document, node);
    Group group = group_open(document, GROUP_INDENTED);
    document->pieces.items[group.piece].is_forced = is_table;
    add_token(document);
    if (node->list) add_break(document, BREAK_FIRST);
    FOR_NODES (part, node->list) {
        add_expression(document, part);
        if (next_is(document, TOKEN_COMMA)) add_token(document);
        bool ends_row = is_table && document->next_line != document->previous_line;
        if (part->next) add_space_or_break(document, ends_row ? BREAK_ALWAYS : BREAK_FILL);
    }
    if (node->list || next_follows_comment(document)) add_break(document, BREAK_CLOSING);
    close_list(document);
}

static void add_cast(Document *document, const Node *node) {
    open_list(document);
    add_expression(document, node->first);
    add_space(document);
    add_token(document);
    add_space_or_break(document, node->second->kind == NODE_NAME ? BREAK_NEVER : BREAK_FILL);
    add_expression(document, node->second);
    close_list(document);
}

static void add_prefix(Document *document, const Node *node) {
    add_token(document);
    while (node->token == TOKEN_STAR || node->token == TOKEN_AMPERSAND) {
        bool is_address_space = next_is_word(document, "addrspace");
        if (!is_address_space && !next_is_word(document, "const") &&
            !next_is_word(document, "volatile"))
            break;
        add_token(document);
        if (is_address_space) add_arguments(document, node->second);
        add_space(document);
    }
    add_expression(document, node->first);
}

/* A space on each side keeps `a * *b` and `a ** b` apart. */
static void add_right_side(Document *document, const Node *node) {
    add_space(document);
    add_token(document);
    if (node->kind == NODE_OPERATOR) add_tokens_before(document, node->span.end);
    add_space_or_break(document, BREAK_FILL);
    add_expression(document, node->second);
}

static void add_flat_chain(Document *document, const Node *node) {
    group_open(document, GROUP_CHAIN);
    add_expression(document, node->first);
    FOR_NODES (step, node->list) add_right_side(document, step);
    group_close(document);
}

/* A chain is a tree that is deep on the left, too deep for recursion. These are its nodes in the
 * order of the source. */
typedef struct {
    const Node **items;
    size_t count;
} Steps;

static bool is_postfix(const Node *node) {
    return node->kind == NODE_CALL || node->kind == NODE_INDEX || node->kind == NODE_MEMBER ||
           node->kind == NODE_POSTFIX;
}

static bool continues_chain(const Node *last, const Node *node) {
    if (last->kind != NODE_BINARY) return is_postfix(node);
    return node->kind == NODE_BINARY && node->precedence == last->precedence;
}

static Steps steps_of(const Document *document, const Node *last) {
    Steps steps = {.count = 1};
    for (const Node *node = last->first; continues_chain(last, node); node = node->first)
        steps.count++;
    steps.items = (const Node **)arena_allocate(document->arena, steps.count * sizeof(Node *));
    for (size_t i = steps.count; i-- > 0; last = last->first) steps.items[i] = last;
    return steps;
}

static void add_binary_chain(Document *document, const Node *node) {
    Steps steps = steps_of(document, node);
    group_open(document, GROUP_CHAIN);
    add_expression(document, steps.items[0]->first);
    FOR_EACH (step, steps) add_right_side(document, *step);
    group_close(document);
}

/* A line breaks between two calls of methods, and elsewhere only in a chain that is very long. */
static bool may_break_before(Steps steps, size_t index) {
    enum { LONG_CHAIN = 12 };
    if (!index) return false;
    NodeKind kind = steps.items[index]->kind;
    NodeKind before = steps.items[index - 1]->kind;
    if (steps.count > LONG_CHAIN) return kind != NODE_CALL || before != NODE_MEMBER;
    return before == NODE_CALL && kind == NODE_MEMBER && index + 1 < steps.count &&
           steps.items[index + 1]->kind == NODE_CALL;
}

static void add_postfix_chain(Document *document, const Node *node) {
    Steps steps = steps_of(document, node);
    group_open(document, GROUP_INDENTED);
    add_expression(document, steps.items[0]->first);
    for (size_t i = 0; i < steps.count; i++) {
        const Node *step = steps.items[i];
        if (may_break_before(steps, i)) add_break(document, BREAK_FILL);
        if (step->kind == NODE_CALL) add_arguments(document, step->list);
        else if (step->kind == NODE_INDEX) add_arguments(document, step->second);
        else add_tokens_before(document, step->span.end);
    }
    group_close(document);
}

void add_expression(Document *document, const Node *node) {
    switch (node->kind) {
    case NODE_GROUP: add_arguments(document, node->first); break;
    case NODE_PREFIX: add_prefix(document, node); break;
    case NODE_BINARY: add_binary_chain(document, node); break;
    case NODE_CHAIN: add_flat_chain(document, node); break;
    case NODE_POSTFIX:
    case NODE_CALL:
    case NODE_INDEX:
    case NODE_MEMBER: add_postfix_chain(document, node); break;
    case NODE_CAST: add_cast(document, node); break;
    case NODE_AGGREGATE: add_aggregate(document, node); break;
    case NODE_QUERY:
        add_token(document);
        add_arguments(document, node->first);
        break;
    case NODE_FUNCTION_TYPE:
        add_list(document, node->list, add_field);
        add_space(document);
        add_word(document);
        add_expression(document, node->first);
        break;
    case NODE_STRUCT:
        add_attributes(document, node->third);
        add_struct(document, node);
        break;
    case NODE_TAG:
        add_word(document);
        add_token(document);
        break;
    default: add_token(document); break;
    }
}
