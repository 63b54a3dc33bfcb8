/* Instances of generics: one for each list of arguments.
 *
 * `arguments` has a slot for every parameter. Those of types and constants hold them, and an error
 * value while they are not known. */
#ifndef LANGC_COMPILER_LANG_GENERICS_INSTANCE_H
#define LANGC_COMPILER_LANG_GENERICS_INSTANCE_H

#include "compiler/lang/generics/generic.h"

/* The struct type, or the function. */
Value instance_of(Lowering *lower, const Generic *generic, const Value *arguments, Span use);
/* An expression of the generic's own, with the parameters that are known. It leaves no code. */
Value generic_evaluate(Lowering *lower, const Generic *generic, const Value *arguments,
                       const Node *node);

/* Where a named struct with a body came from. */
typedef struct {
    const MirFile *file;
    const Generic *generic; /* NULL unless it is an instance */
    const Value *arguments;
} StructOrigin;

void struct_note_origin(Lowering *lower, const Type *type, StructOrigin origin);
/* NULL for any other type, and for one that the compiler API or a C header made. */
const StructOrigin *struct_origin(const Lowering *lower, const Type *type);
/* Notes that the instance being made uses a definition that its generic's file does not see. */
void instance_uses(Lowering *lower, const Symbol *symbol);

/* Adds a step to the chain that errors show; the caller puts the outer one back. False, and the
 * lowering has stopped, if that passes a limit. */
bool expansion_begin(Lowering *lower, const char *name, Span use, bool is_instance);

#endif
