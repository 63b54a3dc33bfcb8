/* Definitions of generic functions and structs. They stay syntax, and are lowered once for each
 * list of arguments that they are used with. */
#ifndef LANGC_COMPILER_LANG_GENERICS_GENERIC_H
#define LANGC_COMPILER_LANG_GENERICS_GENERIC_H

#include "compiler/lang/lower/lowering.h"

typedef enum { PARAMETER_VALUE, PARAMETER_TYPE, PARAMETER_CONSTANT } ParameterKind;

typedef struct {
    const Node *field;
    ParameterKind kind;
} Parameter;

struct Generic {
    uint32_t id;
    uint32_t ordinal; /* among those of its file */
    const char *name;
    const Node *node;
    Site site;
    Parameter *parameters;
    size_t count, value_count;
};

/* Whether a parameter is a `type`, is marked `comptime`, or is needed to say a later type. */
bool is_generic_function(Lowering *lower, const Node *node);
void define_generic(Lowering *lower, const Node *node);
/* The index of the type or constant parameter that a node names, or -1. */
int generic_parameter_named(const Generic *generic, const Node *node);
/* Whether `name` is anywhere in the tree, outside `typeof`. */
bool node_mentions(Lowering *lower, const Node *node, const Name *name);

static inline bool generic_is_struct(const Generic *generic) {
    return generic->node->kind == NODE_STRUCT;
}

#endif
