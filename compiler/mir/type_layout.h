/* Sizes, alignments and offsets, by the rules of the machine's C. */
#ifndef LANGC_COMPILER_MIR_TYPE_LAYOUT_H
#define LANGC_COMPILER_MIR_TYPE_LAYOUT_H

#include "compiler/mir/type.h"

/* Sets them for both views, in `type` and its `fields`. False if the type is too large. */
bool type_lay_out(const Machine machines[VIEW_COUNT], Type *type, Field *fields);

#endif
