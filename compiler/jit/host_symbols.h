/* What code in the JIT can use of this process: the C library, with its mathematics and the
 * compiler's runtime. */
#ifndef LANGC_COMPILER_JIT_HOST_SYMBOLS_H
#define LANGC_COMPILER_JIT_HOST_SYMBOLS_H

/* NULL if there is no such symbol. */
void *host_symbol(const char *name);

#endif
