/* Lang's syntax tree. Each definition or unit has its own, which is dropped once it is lowered. */
#ifndef LANGC_COMPILER_LANG_SYNTAX_TREE_H
#define LANGC_COMPILER_LANG_SYNTAX_TREE_H

#include "compiler/context/token.h"
#include "compiler/lang/syntax/names.h"

/* The comments name a node's `first`, `second` and `third`, then in brackets its `list`. */
typedef enum {
    NODE_ERROR, /* reported already; `name` is what it tried to define, if anything */

    NODE_NAME,
    NODE_INTEGER,
    NODE_FLOAT,
    NODE_CHARACTER,
    NODE_STRING,
    NODE_GROUP,    /* what is in the parentheses */
    NODE_PREFIX,   /* operand, address space */
    NODE_POSTFIX,  /* operand */
    NODE_BINARY,   /* left, right */
    NODE_OPERATOR, /* left, right; `name` is a user's operator */
    /* The first operand [NODE_BINARY and NODE_OPERATOR, with only a `second`]. With a user's
     * operator in it, an expression stays flat: the parser does not know its precedence. */
    NODE_CHAIN,
    NODE_CALL,          /* callee [arguments] */
    NODE_INDEX,         /* whole, index? */
    NODE_MEMBER,        /* whole */
    NODE_CAST,          /* value, type */
    NODE_AGGREGATE,     /* [parts] */
    NODE_QUERY,         /* operand; `name` is sizeof, alignof or typeof */
    NODE_FUNCTION_TYPE, /* result [NODE_FIELD] */
    NODE_STRUCT, /* NODE_BLOCK of generic parameters? [NODE_FIELD]; with a `name`, a definition */
    NODE_TAG,    /* `struct name`, for a C struct whose name is also a function's */
    NODE_FIELD,  /* type */

    /* These two come only from extensions. */
    NODE_VALUE,    /* `value` */
    NODE_SEQUENCE, /* the expression that gives its value? [statements] */

    NODE_EMPTY,
    NODE_BLOCK,  /* [statements] */
    NODE_ASSIGN, /* place, value */
    NODE_IF,     /* condition, then, else? [definitions] */
    NODE_WHILE,  /* condition?, body [definitions]; `loop` has no condition */
    NODE_FOR,    /* condition?, body, NODE_BLOCK of steps [definitions] */
    NODE_SWITCH, /* subject, NODE_BLOCK of NODE_CASE [definitions] */
    NODE_CASE,   /* value? [statements] */
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_RETURN,    /* value? */
    NODE_DEFER,     /* statement */
    NODE_STATEMENT, /* a user's: NODE_CALL, block */

    NODE_BINDING,     /* type?, value */
    NODE_VARIABLE,    /* type, value */
    NODE_DECLARATION, /* type */
    NODE_FUNCTION,    /* type, body */
    NODE_USING,       /* namespace */
    NODE_NAMESPACE,   /* path [items] */
    NODE_IMPORT,      /* string */
    NODE_UNIT,        /* body */
    NODE_ATTRIBUTE,   /* argument?; a definition's `third` is the first of its attributes */
} NodeKind;

typedef enum {
    /* Made of number literals, sizeof and alignof alone, so that its type is still open. */
    NODE_IS_LITERAL = 1 << 0,
    NODE_HAS_FLOAT = 1 << 1,
    NODE_HAS_SIZE = 1 << 2,
    NODE_IS_CONST = 1 << 4,
    NODE_IS_VOLATILE = 1 << 5,
    NODE_IS_VARIADIC = 1 << 6,
    NODE_IS_UNION = 1 << 7,
    NODE_IS_OPAQUE = 1 << 8,
    NODE_IS_PRIVATE = 1 << 9,
    NODE_IS_COMPTIME = 1 << 10,
    NODE_IS_RESULT = 1 << 11, /* the end of a template, with no semicolon */
    NODE_IS_SPECIAL = 1 << 3, /* its name is a special identifier, such as "(_+_)" */
} NodeFlag;

typedef struct Node Node;
struct Node {
    uint8_t kind;
    uint8_t token; /* of an operator */
    uint16_t flags;
    uint8_t precedence; /* of an operator in a chain */
    /* Where an error about it points: all of an expression, the name of a definition, the keyword
     * of a statement. */
    Span span;
    union {
        Name *name; /* also the text of a number that is in no file */
        const struct Value *value;
    };
    Node *first, *second, *third, *list;
    Node *next;
};

#define FOR_NODES(item, head) for (const Node *item = (head); item; (item) = (item)->next)

static inline const Node *node_ungrouped(const Node *node) {
    while (node->kind == NODE_GROUP) node = node->first;
    return node;
}

static inline size_t nodes_count(const Node *head) {
    size_t count = 0;
    FOR_NODES (node, head) count++;
    return count;
}

/* Sets the flags that say whether a group or an operator is a literal, from its operands'. */
void node_derive_flags(Node *node);
/* The tree for a chain whose operators all have their precedence. Changes them. */
Node *node_of_chain(Node *first, Node *operators);
/* A copy of the node and all below it, but not of its `next`. `visit`, if set, gets each copy
 * before its children are copied, and returns whether they are to be. */
Node *node_copy(Arena *arena, const Node *node, bool (*visit)(void *context, Node *copy),
                void *context);

static inline Span span_join(Span first, Span last) {
    return (Span){first.start, last.end};
}

#endif
