/* Function types as the target's C passes them. Every function of ours follows that ABI. */
#ifndef LANGC_COMPILER_CODEGEN_SIGNATURE_H
#define LANGC_COMPILER_CODEGEN_SIGNATURE_H

#include "compiler/codegen/generator.h"

typedef struct {
    unsigned index;
    LLVMAttributeRef attribute;
} PlacedAttribute;

typedef struct Signature Signature;
struct Signature {
    const Type *function;
    int fixed;
    Signature *next; /* of the same type, with another `fixed` */

    LLVMTypeRef type;
    unsigned convention;
    Passing *result, *parameters;
    unsigned *first_argument; /* LLVM's number for each parameter's first */
    unsigned argument_count;
    VECTOR(PlacedAttribute) attributes;
};

/* For a variadic call, `function` has all the arguments as parameters, and `fixed` says how many
 * come before the `...`. Otherwise it is negative. */
const Signature *signature_of(Generator *generator, const Type *function, int fixed);
CType c_type_of(Generator *generator, const Type *type);

#endif
