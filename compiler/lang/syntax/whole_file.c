#include "compiler/lang/syntax/whole_file.h"

#include "compiler/lang/syntax/rules.h"

/* Any use counts, as a unit may call the function by another name. `first` is followed in a loop,
 * because a chain of calls can be very deep. */
static bool uses_name(const Node *node, const Name *name) {
    for (; node; node = node->first) {
        if ((node->kind == NODE_NAME && node->name == name) || uses_name(node->second, name))
            return true;
        FOR_NODES (part, node->list)
            if (uses_name(part, name)) return true;
    }
    return false;
}

const Node *parse_whole_file(Context *context, Arena *arena, const SourceFile *file,
                             bool is_mainline) {
    Names names;
    names_open(&names, arena, arena);
    const Name *enabler = name_of_text(&names, "v_enable_mainline");
    Parser parser;
    parser_open(&parser, context, &names, file);
    parser.arena = arena;
    parser.is_mainline = is_mainline;
    Node *items = NULL;
    Node **tail = &items;
    for (Node *item = parse_item(&parser); item; item = parse_item(&parser)) {
        nodes_append(&tail, item);
        parser.is_mainline = parser.is_mainline || uses_name(item, enabler);
    }
    return items;
}
