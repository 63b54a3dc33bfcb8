#include "compiler/lang/syntax/tree.h"

void node_derive_flags(Node *node) {
    enum { LITERAL_FLAGS = NODE_IS_LITERAL | NODE_HAS_FLOAT | NODE_HAS_SIZE };
    TokenKind token = node->token;
    bool is_binary = node->kind == NODE_BINARY && token <= TOKEN_SHIFT_RIGHT;
    bool is_sign = node->kind == NODE_PREFIX &&
                   (token == TOKEN_PLUS || token == TOKEN_MINUS || token == TOKEN_TILDE);
    if (!is_binary && !is_sign && node->kind != NODE_GROUP) return;
    const Node *second = is_binary ? node->second : node->first;
    if (node->first && (node->first->flags & second->flags & NODE_IS_LITERAL))
        node->flags |= (node->first->flags | second->flags) & LITERAL_FLAGS;
}

/* Takes operators from the front of the list while they bind more tightly than `floor`. */
static Node *climb(Node *left, Node **operators, unsigned floor) {
    while (*operators && (*operators)->precedence > floor) {
        Node *node = *operators;
        *operators = node->next;
        node->next = NULL;
        node->first = left;
        node->second = climb(node->second, operators, node->precedence);
        /* An extension may have put pieces from different places together. */
        if (left->span.start <= node->span.start && node->span.end <= node->second->span.end)
            node->span = span_join(left->span, node->second->span);
        node_derive_flags(node);
        left = node;
    }
    return left;
}

Node *node_of_chain(Node *first, Node *operators) {
    return climb(first, &operators, 0);
}

/* Not by recursion: a chain of operators or of `else if` can be very deep. */
Node *node_copy(Arena *arena, const Node *node, bool (*visit)(void *context, Node *copy),
                void *context) {
    Node *root = (Node *)node;
    Arena lists = {0};
    VECTOR(Node **) slots = {0};
    VECTOR_PUSH(&lists, &slots, &root);
    for (size_t i = 0; i < slots.count; i++) {
        Node *copy = ARENA_NEW(arena, Node);
        *copy = **slots.items[i];
        *slots.items[i] = copy;
        Node *next = i ? copy->next : NULL;
        bool goes_on = !visit || visit(context, copy);
        copy->next = next;
        Node **links[] = {&copy->next, &copy->first, &copy->second, &copy->third, &copy->list};
        for (size_t link = 0; link < (goes_on ? COUNT_OF(links) : 1); link++)
            if (*links[link]) VECTOR_PUSH(&lists, &slots, links[link]);
    }
    for (size_t i = slots.count; visit && i-- > 0;) node_derive_flags(*slots.items[i]);
    arena_release(&lists);
    return root;
}
