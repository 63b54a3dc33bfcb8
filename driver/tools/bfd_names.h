/* What binutils calls file formats and architectures. */
#ifndef LANGC_DRIVER_TOOLS_BFD_NAMES_H
#define LANGC_DRIVER_TOOLS_BFD_NAMES_H

#include "support/arena.h"
#include "targets/architecture.h"

typedef struct {
    const Architecture *architecture;
    const char *name;
    const char *elf;
    const char *coff; /* follows "pe-" for an object and "pei-" for an image; or NULL */
} BfdNames;

/* Each returns NULL if there is no such row. */
const BfdNames *bfd_names_of(const Architecture *architecture);
const BfdNames *bfd_names_with_elf(const char *format);
const BfdNames *bfd_names_with_coff(const char *format);
/* For messages. */
const char *bfd_elf_formats(Arena *arena);

#endif
