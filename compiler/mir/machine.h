/* What a front end needs to know about a target: the sizes that its C compiler would use. */
#ifndef LANGC_COMPILER_MIR_MACHINE_H
#define LANGC_COMPILER_MIR_MACHINE_H

#include "targets/target.h"

/* Compile-time units run on the host with the target's types, so memory has two layouts. */
typedef enum { VIEW_TARGET, VIEW_HOST, VIEW_COUNT } View;

/* Sizes and alignments are in bytes. */
typedef struct {
    const Target *target;
    unsigned pointer_size, long_size;
    bool char_is_signed;
    unsigned int64_alignment, int128_alignment, float64_alignment, float128_alignment;
    unsigned vector_alignment_limit; /* 0 if there is none */
    unsigned va_list_size, va_list_alignment;
    bool has_float16, has_float128, has_scalable_vectors;
} Machine;

/* The machine that langc itself was built for. */
Machine machine_of_host(void);

#endif
