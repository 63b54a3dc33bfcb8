/* Reading the sections of an object file. */
#ifndef LANGC_COMPILER_CODEGEN_SECTIONS_H
#define LANGC_COMPILER_CODEGEN_SECTIONS_H

#include "support/text.h"

/* The contents of the section with that name, inside `object`; no data if there is none. */
Bytes object_section(Bytes object, const char *name);

#endif
