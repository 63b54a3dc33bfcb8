#include "compiler/lang/extensions/template.h"

#include "compiler/lang/lower/literal.h"
#include "compiler/lang/syntax/lexer.h"

#include <stdlib.h>
#include <string.h>

bool is_user_operator(const char *symbol) {
    enum { MOST_TOKENS = 8 };
    unsigned count = 0;
    for (const char *rest = symbol; *rest; count++) {
        TokenKind kind = *rest & 0x80 ? TOKEN_INVALID : lang_scan(rest, &rest);
        bool can_start = kind >= TOKEN_PLUS && (kind < TOKEN_PLUS_ASSIGN || kind > TOKEN_ASSIGN) &&
                         kind != TOKEN_INCREMENT && kind != TOKEN_DECREMENT;
        if (count ? kind < TOKEN_BIND : !can_start) return false;
    }
    return count >= 2 && count <= MOST_TOKENS;
}

static bool has_name(const Node *node) {
    return node->kind != NODE_VALUE && node->name;
}

static bool is_hole(const Node *node) {
    return has_name(node) && *node->name->text == '$';
}

typedef struct {
    Lowering *lower;
    Template *template;
} Preparing;

/* Its nodes will have the position of the use, so literals take their text along. */
static bool prepare(void *context, Node *node) {
    Lowering *lower = ((Preparing *)context)->lower;
    Template *template = ((Preparing *)context)->template;
    if (node->kind == NODE_INTEGER || node->kind == NODE_FLOAT) {
        node->name = name_of(&lower->names, context_text(lower->context, node->span));
    } else if (node->kind == NODE_STRING || node->kind == NODE_CHARACTER) {
        Value *value = ARENA_NEW(lower->arena, Value);
        *value = (node->kind == NODE_STRING ? lower_string : lower_character)(lower, node);
        node->kind = NODE_VALUE;
        node->value = value;
    } else if (is_hole(node)) {
        size_t index = strtoul(node->name->text + 1, NULL, 10);
        if (index >= TEMPLATE_HOLE_LIMIT)
            error_at(lower->context, node->span, "the last hole is `$31`");
        else if (index >= template->hole_count) template->hole_count = index + 1;
    }
    return true;
}

const Template *template_of(Lowering *lower, const char *text) {
    Template *template = (Template *)map_get(&lower->templates, text);
    if (template) return template;
    Context *context = lower->context;
    unsigned errors = context->error_count;
    text = text_copy(context->arena, text);
    const SourceFile *file = context_add_file(context, "<v_code>", text_bytes(text));
    if (!file) return NULL;
    Parser parser;
    parser_open_template(&parser, context, &lower->names, file);
    parser.arena = lower->scratch;
    template = ARENA_NEW(lower->arena, Template);
    template->tree =
        node_copy(lower->arena, parse_template(&parser), prepare, &(Preparing){lower, template});
    if (context->error_count != errors) return NULL;
    map_set(lower->arena, &lower->templates, text, template);
    return template;
}

typedef struct {
    Lowering *lower;
    Expanding *expanding;
    const Node *const *holes;
    bool has_failed;
} Filling;

static Name *own_name(Filling *filling, Name *plain) {
    Lowering *lower = filling->lower;
    Name *name = pointer_map_get(&filling->expanding->names, plain);
    if (name) return name;
    name = ARENA_NEW(lower->arena, Name);
    *name = (Name){.text = plain->text,
                   .size = plain->size,
                   .plain = plain,
                   .home = &filling->expanding->extension->site};
    pointer_map_set(lower->scratch, &filling->expanding->names, plain, name);
    return name;
}

static bool is_bound_or_looked_up(const Node *node) {
    return node->kind == NODE_NAME || node->kind == NODE_OPERATOR || node->kind == NODE_FIELD ||
           node->kind == NODE_STRUCT || (node->kind >= NODE_BINDING && node->kind <= NODE_FUNCTION);
}

static bool fill(void *context, Node *node) {
    Filling *filling = context;
    node->span = filling->expanding->use->span;
    if (!is_hole(node)) {
        if (has_name(node) && is_bound_or_looked_up(node))
            node->name = own_name(filling, node->name);
        /* Even a public one of these is for this use alone. */
        if (has_name(node) && node->kind >= NODE_BINDING && node->kind <= NODE_FUNCTION &&
            node->kind != NODE_DECLARATION && !(node->flags & NODE_IS_SPECIAL))
            node->flags |= NODE_IS_PRIVATE;
        if (has_name(node) && node->kind == NODE_STRUCT) node->flags |= NODE_IS_PRIVATE;
        return true;
    }
    const Node *given = filling->holes[strtoul(node->name->text + 1, NULL, 10)];
    if (node->kind == NODE_NAME) {
        *node = *given;
        return false;
    }
    if (given->kind != NODE_NAME) {
        error_at(filling->lower->context, given->span, "`%s` needs a name here",
                 filling->expanding->extension->name);
        filling->has_failed = true;
        return false;
    }
    node->name =
        node->kind == NODE_MEMBER && given->name->plain ? (Name *)given->name->plain : given->name;
    if (node->kind != NODE_MEMBER) node->span = given->span;
    return true;
}

const Node *template_fill(Lowering *lower, const Template *template, Expanding *expanding,
                          const Node *const *holes) {
    Filling filling = {lower, expanding, holes, false};
    const Node *filled = node_copy(lower->scratch, template->tree, fill, &filling);
    return filling.has_failed ? NULL : filled;
}
